// Redraws the app's icons from static/icons/icon.svg, and its link preview from the release build in dist/.
import { readFile } from "node:fs/promises";

import { launch } from "./lib/chromium.js";
import { serve } from "./lib/static-server.js";

const site = await serve("dist");
const browser = await launch();
const rosette = await readFile("static/icons/icon.svg", "utf8");
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  // The margin keeps the rosette whole when a phone cuts the icon to a circle.
  await page.setContent(
    `<body style="margin: 0; background: #efe1bd"><div style="padding: 13%; line-height: 0">${rosette}</div>`,
  );
  await page.screenshot({ path: `static/icons/icon-${size}.png` });
}
const page = await browser.newPage({
  viewport: { width: 1200, height: 630 },
  colorScheme: "dark",
  bypassCSP: true,
});
await page.goto(site.url);
await page.locator("main").waitFor();
await page.addStyleTag({ content: ".home > :is(nav, .icon-button) { display: none }" });
await page.screenshot({ path: "static/icons/preview.jpg", quality: 80 });
await browser.close();
site.close();
