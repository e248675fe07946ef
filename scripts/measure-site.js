// Measures the release build in dist/ against its targets, and exits with an error if it misses one.
// Usage: node scripts/measure-site.js [lighthouse,tasks,memory]
import { execFile } from "node:child_process";
import { promisify } from "node:util";

import { launch } from "./lib/chromium.js";
import { play } from "./lib/player.js";
import { freePort, serve } from "./lib/static-server.js";

/** @typedef {import("playwright-core").Page} Page */
/**
 * @typedef {object} LighthouseResult
 * @property {Record<string, {title: string, score: number, auditRefs: {id: string, weight: number}[]}>} categories
 * @property {Record<string, {id: string, score: number | null, displayValue?: string}>} audits
 */

const PHONE = { viewport: { width: 360, height: 640 } };
const site = await serve("dist", { gzip: true });

/**
 * @param {string} line
 * @param {boolean} isMet
 */
function report(line, isMet) {
  console.log(`${isMet ? "  " : "✖ "}${line}`);
  if (!isMet) process.exitCode = 1;
}

async function scores() {
  const port = await freePort();
  for (const route of ["", "#/play"]) {
    const browser = await launch([`--remote-debugging-port=${port}`]);
    // Fetched when needed: it is large, and depends on unpinned packages that would break `npm ci`.
    const flags = [
      `--port=${port}`,
      "--only-categories=performance,accessibility,best-practices",
      "--output=json",
      "--no-enable-error-reporting",
    ];
    const { stdout } = await promisify(execFile)(
      "npx",
      ["--yes", "lighthouse@12", site.url + route, ...flags],
      { maxBuffer: 1e8 },
    );
    /** @type {LighthouseResult} */
    const result = JSON.parse(stdout);
    for (const { title, score, auditRefs } of Object.values(result.categories)) {
      const audits = auditRefs
        .filter((audit) => audit.weight > 0)
        .map((audit) => result.audits[audit.id]);
      const short = audits
        .filter((audit) => (audit.score ?? 1) < 1)
        .map((audit) => `${audit.id} ${audit.displayValue ?? ""}`);
      const points = Math.round(100 * score);
      report(
        `Lighthouse, mobile, ${route || "first screen"}: ${title} ${points} ${short.join(", ")}`,
        points >= (title === "Performance" ? 95 : 100),
      );
    }
    await browser.close();
  }
}

/**
 * Traces the page while `act` runs, as the browser itself reports only tasks that are already too long.
 * @param {Page} page
 * @param {string} name
 * @param {() => Promise<unknown>} act
 */
async function longestTask(page, name, act) {
  const browser = page.context().browser();
  await browser?.startTracing(page, {
    categories: ["disabled-by-default-devtools.timeline", "__metadata"],
  });
  await act();
  /** @type {{name: string, pid: number, tid: number, dur?: number, tdur?: number, args: {name?: string}}[]} */
  const events = JSON.parse(String(await browser?.stopTracing())).traceEvents;
  const mains = new Set(
    events
      .filter((event) => event.args?.name === "CrRendererMain")
      .map(({ pid, tid }) => `${pid} ${tid}`),
  );
  const tasks = events.filter(
    (event) => event.name === "RunTask" && mains.has(`${event.pid} ${event.tid}`),
  );
  const [clock, processor] = /** @type {const} */ (["dur", "tdur"]).map((key) =>
    tasks.reduce((most, task) => Math.max(most, (task[key] ?? 0) / 1000), 0),
  );
  report(
    `Longest main-thread task ${name}: ${clock.toFixed(0)} ms (${processor.toFixed(0)} ms of processor time), of ${tasks.length}`,
    clock <= 50,
  );
}

async function tasks() {
  const browser = await launch();
  const page = await browser.newPage(PHONE);
  const go = (/** @type {string} */ hash) => page.evaluate((hash) => (location.hash = hash), hash);
  await page.addInitScript(
    () =>
      (localStorage["ur.settings"] =
        '{"version":1,"coach":{"chance":true,"hints":true,"risks":true}}'),
  );
  await page.goto(`${site.url}#/play?dark=master&seed=lapis&speed=instant`);
  await page.locator("[data-action=throw]").waitFor();
  // As long as a person takes to find the dice.
  await page.waitForTimeout(2000);
  await longestTask(page, "in a game against the master, with the coach on", () => play(page));
  await longestTask(page, "in its review", async () => {
    const started = performance.now();
    await page.locator("a[href^='#/games/']").click();
    await page.locator("[data-review=refining], [data-review=done]").waitFor();
    const firstPass = performance.now() - started;
    await page.locator("[data-review=done]").waitFor();
    report(
      `Review of a whole game, from the click: first pass ${firstPass.toFixed(0)} ms, refined ${(performance.now() - started).toFixed(0)} ms`,
      firstPass < 5000,
    );
    await page.getByRole("slider").focus();
    for (let step = 0; step < 40; step++) await page.keyboard.press("ArrowLeft");
  });
  for (const experiment of [
    "duel?bot=random&bot=random&games=1000000",
    "compare?rules=stacks&rules=stacks,dice=four&rules=split&games=300",
  ]) {
    await longestTask(page, `in the Lab's ${experiment.split("?")[0]}`, async () => {
      await go(`#/lab/${experiment}`);
      await page.locator("[data-run=running]").waitFor();
      await page.locator("[data-run=done]").waitFor({ timeout: 300_000 });
    });
  }
  await browser.close();
}

async function memory() {
  const browser = await launch();
  const page = await browser.newPage(PHONE);
  const session = await page.context().newCDPSession(page);
  await page.goto(`${site.url}#/play?rules=blitz&light=greedy&dark=casual&speed=instant`);
  const sample = async () => {
    await session.send("HeapProfiler.collectGarbage");
    const [{ usedSize }, { nodes, jsEventListeners }] = [
      await session.send("Runtime.getHeapUsage"),
      await session.send("Memory.getDOMCounters"),
    ];
    const wasm = await page.evaluate(async () => {
      const module = await import(
        new URL("ur-page.js", document.querySelector("script")?.src).href
      );
      return (await module.default()).memory.buffer.byteLength;
    });
    return {
      "script KB": Math.round(usedSize / 1000),
      "wasm KB": Math.round(wasm / 1000),
      nodes,
      listeners: jsEventListeners,
      workers: page.workers().length,
    };
  };
  const samples = [];
  for (let game = 1; game <= 100; game++) {
    await page.locator("[data-result]").waitFor({ timeout: 120_000 });
    // On the first screen, so that the length of the last game's move list does not count.
    await page.evaluate(() => (location.hash = "#/"));
    await page.locator("main.home").waitFor();
    if (game === 20 || game === 100) samples.push(await sample());
    await page.evaluate(
      () => (location.hash = "#/play?rules=blitz&light=greedy&dark=casual&speed=instant"),
    );
  }
  const [early, late] = samples;
  const isFlat = Object.entries(late).every(
    ([key, value]) => value <= 1.2 * Reflect.get(early, key),
  );
  report(
    `Memory after 20 games ${JSON.stringify(early)}, and after 100 ${JSON.stringify(late)}`,
    isFlat,
  );
  await browser.close();
}

for (const [name, measure] of Object.entries({ lighthouse: scores, tasks, memory })) {
  if (process.argv[2]?.includes(name) ?? true) await measure();
}
site.close();
