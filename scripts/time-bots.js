// Times a bot's answers in headless Chromium, over whole games on the release build in dist/.
// Usage: node scripts/time-bots.js BOT GAMES RULES...
import { launch, PHONE } from "./lib/chromium.js";
import { serve } from "./lib/static-server.js";

/**
 * Runs in the worker, and notes how long it takes over each question. Timed from the page, an answer
 * would also wait for the board to be drawn.
 */
function timeAnswers() {
  /** @type {number[]} */
  const times = [];
  Object.assign(self, { times });
  const post = self.postMessage.bind(self);
  const answer = self.onmessage;
  let asked = NaN;
  Object.assign(self, {
    postMessage(/** @type {Uint8Array} */ message) {
      if (asked) times.push(performance.now() - asked);
      post(message);
    },
  });
  self.onmessage = (event) => {
    asked = performance.now();
    answer?.call(self, event);
  };
}

/**
 * @param {number[]} sorted
 * @param {number} percent
 */
function percentile(sorted, percent) {
  const rank = Math.ceil((percent * sorted.length) / 100);
  return Math.round(sorted[rank - 1]);
}

const [bot, games, ...ruleSets] = process.argv.slice(2);
const site = await serve("dist");
const browser = await launch();
for (const rules of ruleSets) {
  /** @type {number[]} */
  const times = [];
  for (let seed = 0; seed < Number(games); seed++) {
    const page = await browser.newPage(PHONE);
    const started = page.waitForEvent("worker");
    const screen = rules.startsWith("birds") ? "birds" : "play";
    await page.goto(
      `${site.url}#/${screen}?rules=${rules}&light=${bot}&dark=${bot}&seed=${seed}&speed=instant`,
    );
    const worker = await started;
    while (!(await worker.evaluate(() => Boolean(self.onmessage)))) await page.waitForTimeout(5);
    await worker.evaluate(timeAnswers);
    await page.locator("[data-result]").waitFor({ timeout: 600_000 });
    if (await page.locator("[data-fallback]").count())
      throw new Error(`A weaker bot stood in for ${bot}.`);
    times.push(...(await worker.evaluate(() => Reflect.get(self, "times"))));
    await page.close();
  }
  times.sort((a, b) => a - b);
  console.log(
    `${bot}, ${rules}: ${times.length} moves, median ${percentile(times, 50)} ms, ` +
      `95% within ${percentile(times, 95)} ms, slowest ${percentile(times, 100)} ms`,
  );
}
await browser.close();
site.close();
