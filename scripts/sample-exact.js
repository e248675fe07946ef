// Rewrites the sample against which the tests check the nets. Run it after training or changing the search.
// Usage: node scripts/sample-exact.js FOLDER, which holds RULES.urtable for each rule set that can be solved.
import { execFileSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** @typedef {{move: string, position: string, chance: number}} Move */
/** @typedef {{position: string, throw: number}} Decision */

const RULE_SETS = ["finkel", "bell", "jewels", "stacks", "split", "masters", "blitz", "aseb"];
const DECISIONS = 40;

/**
 * @param {string[]} args
 * @param {Decision[]} decisions
 * @returns {Move[][]}
 */
function analyse(args, decisions) {
  const input = decisions.map((decision) => JSON.stringify(decision)).join("\n");
  const output = execFileSync("target/release/ur", ["analyse", "--json", ...args], {
    input,
    encoding: "utf8",
  });
  return output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).moves);
}

/**
 * Every third real choice of some games between strong players.
 * @param {string} rules
 * @returns {Decision[]}
 */
function sample(rules) {
  const throws = ["bell", "jewels"].includes(rules) ? [0, 1, 1, 4, 5] : [1, 2, 2, 3];
  const start = ["blitz", "aseb"].includes(rules) ? "5::0/5::0 L" : "7::0/7::0 L";
  const found = [];
  let position = start;
  let random = 1;
  while (found.length < 3 * DECISIONS) {
    random = (random * 48271) % 2147483647;
    const decision = { position, throw: throws[random % throws.length] };
    const [moves] = analyse(["--rules", rules, "--bot", "strong"], [decision]);
    if (moves.length > 1) found.push(decision);
    position = moves[0]?.position ?? start;
  }
  return found.filter((_, index) => index % 3 === 2);
}

const lines = [];
for (const rules of RULE_SETS) {
  const decisions = sample(rules);
  const table = join(process.argv[2], `${rules}.urtable`);
  const master = analyse(["--rules", rules, "--bot", "master"], decisions);
  const exact = existsSync(table)
    ? analyse(["--rules", rules, "--bot", "perfect", "--table", table], decisions)
    : [];
  for (const [index, decision] of decisions.entries()) {
    /** @type {Record<string, number>} */
    const chances = {};
    for (const { move, chance } of exact[index] ?? []) chances[move] = Number(chance.toFixed(5));
    const { move, chance } = master[index][0];
    lines.push(
      JSON.stringify({ rules, ...decision, master: move, estimate: chance, exact: chances }),
    );
  }
}
writeFileSync("crates/nets/tests/sample.jsonl", `${lines.join("\n")}\n`);
