// Whether the page's memory stays flat over a hundred games.
import { launch, PHONE } from "../lib/chromium.js";
import { goTo } from "../lib/player.js";
import { serve } from "../lib/static-server.js";
import { report } from "./report.js";

/** @typedef {import("playwright-core").Page} Page */

const BOT_GAME = "#/play?rules=blitz&light=greedy&dark=casual&speed=instant";
const ALLOWED_GROWTH = 1.2;

/** Runs in the page. Starting the module again gives the instance that is already running. */
async function wasmBytes() {
  const url = new URL("ur-page.js", document.querySelector("script")?.src);
  const module = await import(url.href);
  const instance = await module.default();
  return instance.memory.buffer.byteLength;
}

/**
 * @param {Page} page
 * @returns {Promise<Record<string, number>>}
 */
async function memoryInUse(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  const heap = await session.send("Runtime.getHeapUsage");
  const counters = await session.send("Memory.getDOMCounters");
  return {
    "script KB": Math.round(heap.usedSize / 1000),
    "wasm KB": Math.round((await page.evaluate(wasmBytes)) / 1000),
    nodes: counters.nodes,
    listeners: counters.jsEventListeners,
    workers: page.workers().length,
  };
}

/**
 * Ends on the first screen, so that the length of the last game's move list does not count.
 * @param {Page} page
 * @param {number} count
 */
async function watchGames(page, count) {
  for (let game = 0; game < count; game++) {
    await goTo(page, BOT_GAME);
    await page.locator("[data-result]").waitFor({ timeout: 120_000 });
    await goTo(page, "#/");
    await page.locator("main.home").waitFor();
  }
}

/** @param {string} folder */
export async function measureMemory(folder) {
  const site = await serve(folder, { gzip: true });
  const browser = await launch();
  const page = await browser.newPage(PHONE);
  await page.goto(site.url);
  await page.locator("main.home").waitFor();
  await watchGames(page, 20);
  const early = await memoryInUse(page);
  await watchGames(page, 80);
  const late = await memoryInUse(page);
  const isFlat = Object.keys(late).every((key) => late[key] <= ALLOWED_GROWTH * early[key]);
  report(
    `Memory after 20 games ${JSON.stringify(early)}, and after 100 ${JSON.stringify(late)}`,
    isFlat,
  );
  await browser.close();
  site.close();
}
