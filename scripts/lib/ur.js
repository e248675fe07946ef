// Runs the release build of `ur`, for the benchmarks of the computer's play.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";

/** Solved tables are kept here between runs. */
const TABLES = "target/tables";

export const PROGRAM = "target/release/ur";

export function build() {
  execFileSync("cargo", ["build", "--release", "--locked", "--package", "ur-cli"], {
    stdio: "inherit",
  });
}

/**
 * @param {string[]} args
 * @returns {any} What `ur` prints with `--json`.
 */
export function ur(...args) {
  const output = execFileSync(PROGRAM, [...args, "--json"], { encoding: "utf8", stdio: "pipe" });
  return JSON.parse(output);
}

/**
 * @param {string} rules
 * @returns {string} The path of their table, which is solved if need be.
 */
export function tableOf(rules) {
  const path = join(TABLES, `${rules.replaceAll("/", "-")}.urtable`);
  if (!existsSync(path)) {
    mkdirSync(TABLES, { recursive: true });
    ur("solve", "--rules", rules, "--out", path);
  }
  return path;
}

/**
 * @param {string} rules
 * @param {number} games
 * @returns {{points: number, text: string}} What the master gives up in a game, with no table.
 */
export function lostByMaster(rules, games) {
  const options = [`--table=${tableOf(rules)}`, "--hide-table", `--games=${games}`, "--seed=2"];
  const report = ur("measure", `--rules=${rules}`, "--bot=master", ...options);
  const points = 100 * report.lost;
  const [error, outBy] = [report.standard_error, report.estimate_error].map((share) => 100 * share);
  const lost = `${points.toFixed(4)} ± ${error.toFixed(4)} points a game`;
  return { points, text: `${lost}, with chances out by ${outBy.toFixed(2)}` };
}

/** @param {number} share */
export function percent(share) {
  return (100 * share).toFixed(1);
}

/**
 * Plays each set of dice twice, with the bots changing places.
 * @param {string} rules
 * @param {string[]} bots
 * @param {number} games
 * @param {string[]} more Further arguments for `ur`.
 * @returns {string} The first bot's share of wins, and the throws in a game.
 */
export function duel(rules, bots, games, ...more) {
  const options = [`--bots=${bots}`, `--games=${games}`, "--paired", "--seed=2", ...more];
  const report = ur("simulate", `--rules=${rules}`, ...options);
  const wins = `${percent(report.wins[0] / report.games)}% ± ${percent(report.standard_error)}`;
  return `${bots[0]} ${wins} (${Math.round(report.mean_throws)})`;
}
