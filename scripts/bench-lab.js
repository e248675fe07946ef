// Times random Finkel games: `ur` on one thread and on two, one browser worker, and any baseline.
// Usage: node scripts/bench-lab.js [BASELINE]   after `cargo build --release -p ur-cli` and `scripts/build`.
// BASELINE is a program that takes a number of games.
import { execFileSync } from "node:child_process";

import { launch, PHONE } from "./lib/chromium.js";
import { serve } from "./lib/static-server.js";

const GAMES = 2_000_000;
const ROUNDS = 3;

const site = await serve("dist");
const browser = await launch();

/** @param {number} threads */
function natively(threads) {
  const args = ["simulate", "--bots=random,random", `--games=${GAMES}`, `--threads=${threads}`];
  execFileSync("target/release/ur", args);
}

async function inBrowser() {
  const page = await browser.newPage(PHONE);
  await page.goto(`${site.url}#/lab/duel?bot=random&bot=random&games=${GAMES}&workers=1`);
  await page.locator("[data-run=done]").waitFor({ timeout: 600_000 });
  await page.close();
}

/** @type {Record<string, () => unknown>} */
const runners = {
  "ur, one thread": () => natively(1),
  "ur, two threads": () => natively(2),
  "one browser worker, with loading": inBrowser,
};
if (process.argv[2]) runners.baseline = () => execFileSync(process.argv[2], [`${GAMES}`]);

/** @type {Record<string, number>} */
const bestSpeeds = {};
for (let round = 0; round < ROUNDS; round++) {
  for (const [name, run] of Object.entries(runners)) {
    const started = performance.now();
    await run();
    const seconds = (performance.now() - started) / 1000;
    bestSpeeds[name] = Math.max(bestSpeeds[name] ?? 0, GAMES / seconds);
  }
}
for (const [name, speed] of Object.entries(bestSpeeds)) {
  const ratio = speed / bestSpeeds["ur, one thread"];
  console.log(`${name}: ${Math.round(speed)} games a second, ${ratio.toFixed(2)} times one thread`);
}
await browser.close();
site.close();
