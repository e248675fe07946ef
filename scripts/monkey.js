// Makes seeded random actions on the release build in dist/.
// Usage: node scripts/monkey.js [ACTIONS] [SEED]
import { launch, PHONE } from "./lib/chromium.js";
import { prepareMonkey, runMonkey } from "./lib/monkey.js";
import { serve } from "./lib/static-server.js";

const count = Number(process.argv[2] ?? 20_000);
const seed = Number(process.argv[3] ?? 1);
const site = await serve(process.env.DIST ?? "dist");
const browser = await launch();
const page = await browser.newPage({ ...PHONE, acceptDownloads: false });
try {
  await prepareMonkey(page, seed);
  await page.goto(site.url);
  const visits = await runMonkey(page, seed, count);
  console.log(`${count} actions, with no panic, stuck turn or lost game. By screen:`, visits);
} catch (error) {
  await page.screenshot({ path: "screenshots/monkey.png" });
  throw error;
} finally {
  await browser.close();
  site.close();
}
