// Times random Finkel games: `ur` on one thread and on two, one browser worker, and any baseline.
// Usage: node scripts/bench-lab.js [BASELINE]   after `cargo build --release -p ur-cli` and `scripts/build`.
// BASELINE is a program that takes a number of games.
import { execFileSync } from "node:child_process";

import { launch } from "./lib/chromium.js";
import { serve } from "./lib/static-server.js";

const [GAMES, ROUNDS] = [2_000_000, 3];
const [site, browser] = await Promise.all([serve("dist"), launch()]);

/** @param {number} threads */
const ur = (threads) => () =>
  execFileSync("target/release/ur", [
    "simulate",
    "--bots=random,random",
    `--games=${GAMES}`,
    `--threads=${threads}`,
  ]);

async function inBrowser() {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
  await page.goto(`${site.url}#/lab/duel?bot=random&bot=random&games=${GAMES}&workers=1`);
  await page.locator("[data-run=done]").waitFor({ timeout: 600_000 });
  await page.close();
}

/** @type {Record<string, () => unknown>} */
const runners = {
  "ur, one thread": ur(1),
  "ur, two threads": ur(2),
  "one browser worker, with loading": inBrowser,
};
if (process.argv[2]) runners.baseline = () => execFileSync(process.argv[2], [`${GAMES}`]);

/** @type {Record<string, number>} */
const speeds = {};
for (let round = 0; round < ROUNDS; round++) {
  for (const [name, run] of Object.entries(runners)) {
    const started = performance.now();
    await run();
    speeds[name] = Math.max(speeds[name] ?? 0, (GAMES * 1000) / (performance.now() - started));
  }
}
for (const [name, speed] of Object.entries(speeds)) {
  console.log(
    `${name}: ${Math.round(speed)} games a second, ${(speed / speeds["ur, one thread"]).toFixed(2)} times one thread`,
  );
}
await browser.close();
site.close();
