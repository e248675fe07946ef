// Measures the points that the master gives up in a game under random house rules, with one piece to a square.
// Usage: node scripts/bench-any-rules.js [COUNT [GAMES [SEED]]]
import { spawnSync } from "node:child_process";

import { Random } from "./lib/monkey/random.js";
import { PROGRAM, build, lostByMaster } from "./lib/ur.js";

/** A value that is listed more often is drawn more often. An empty one leaves the option alone. */
const OPTIONS = {
  path: ["bell", "bell", "bell", "masters", "masters", "aseb", "skiriuk", "murray"],
  dice: ["four", "four", "three", "masters", "bell", "d4", "d6"],
  entry: ["any", "any", "five"],
  finish: ["off", "last"],
  safe: ["yes", "no"],
  rosette: ["again", "again", "again-outer", "enter", "none"],
  capture: ["none", "none", "none", "again", "again", "swap"],
  exact: ["", "", "", "no"],
  blockades: ["", "", "", "", "", "yes"],
  rosettes: ["", "", "", "", "A2/B3/B6"],
};
/** Small games are solved on the spot and give up nothing, so they are drawn less often. */
const PIECES = [2, 3, 4, 5, 5, 5, 5, 6, 6, 6, 6, 6, 7, 7, 7, 7, 7, 7];

/**
 * The most pieces whose table takes a few minutes or less. The plain solver is far slower than the tuned one.
 * @param {Record<string, string>} options
 */
function mostPieces({ path, dice, capture, blockades, rosettes, rosette }) {
  if (path === "skiriuk" || path === "murray") return 3;
  const hasOwnEntries = rosettes && rosette === "enter";
  const isPlain = /^d\d/.test(dice) || capture === "swap" || blockades || hasOwnEntries;
  return isPlain ? 4 : 7;
}

/** @param {Random} random */
function drawRules(random) {
  for (;;) {
    const drawn = Object.entries(OPTIONS).map(([key, values]) => [key, random.pick(values)]);
    const pieces = random.pick(PIECES);
    if (pieces > mostPieces(Object.fromEntries(drawn))) continue;
    const changes = drawn.filter(([, value]) => value).map((option) => option.join("="));
    const rules = `finkel,pieces=${pieces},${changes.join(",")}`;
    const trial = ["simulate", `--rules=${rules}`, "--bots=random,random", "--games=2", "--json"];
    const { status, stdout } = spawnSync(PROGRAM, trial, { encoding: "utf8" });
    // Some options do not go together.
    if (status === 0) return JSON.parse(stdout).rules;
  }
}

const [count = 20, games = 10, seed = 1] = process.argv.slice(2).map(Number);
build();
const random = new Random(seed);
const ruleSets = new Set();
while (ruleSets.size < count) ruleSets.add(drawRules(random));
let worst = 0;
for (const rules of ruleSets) {
  const { points, text } = lostByMaster(rules, games);
  worst = Math.max(worst, points);
  console.log(`${rules}: ${text}`);
}
console.log(`The worst is ${worst.toFixed(4)} points a game.`);
