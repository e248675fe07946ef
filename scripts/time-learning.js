// Times a first visit to some house rules, until they are learned, in headless Chromium on the release build in dist/.
// Usage: node scripts/time-learning.js RULES..., each of which has no net and is too big to solve on the spot.
import { launch, PHONE } from "./lib/chromium.js";
import { serve } from "./lib/static-server.js";

const site = await serve("dist");
const browser = await launch();
for (const rules of process.argv.slice(2)) {
  // Each page has storage of its own, so nothing has been learned yet.
  const page = await browser.newPage(PHONE);
  const started = performance.now();
  await page.goto(`${site.url}#/play?rules=${rules}&light=master&dark=master&seed=1&speed=instant`);
  const progress = page.getByRole("progressbar", { name: "Rules learned" });
  await progress.waitFor();
  await progress.waitFor({ state: "detached", timeout: 600_000 });
  console.log(`${rules}: ${((performance.now() - started) / 1000).toFixed(1)} s`);
  await page.close();
}
await browser.close();
site.close();
