// Sets a seeded monkey loose on the release build in dist/.
// Usage: node scripts/monkey.js [ACTIONS] [SEED]
import { launch } from "./lib/chromium.js";
import { prepareMonkey, runMonkey } from "./lib/monkey.js";
import { serve } from "./lib/static-server.js";

const [count, seed] = [Number(process.argv[2] ?? 20_000), Number(process.argv[3] ?? 1)];
const [site, browser] = await Promise.all([serve(process.env.DIST ?? "dist"), launch()]);
const page = await browser.newPage({
  viewport: { width: 360, height: 640 },
  acceptDownloads: false,
});
try {
  await prepareMonkey(page, seed);
  await page.goto(site.url);
  console.log(
    `${count} actions, with no panic, stuck turn or lost game. By screen:`,
    await runMonkey(page, seed, count),
  );
} catch (error) {
  await page.screenshot({ path: "screenshots/monkey.png" });
  throw error;
} finally {
  await browser.close();
  site.close();
}
