import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { chromium } from "playwright-core";

export const PHONE = { viewport: { width: 360, height: 640 } };

/** The headless shell comes first, as it spares the cost of the browser's own windows. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
];

/** @returns {string} The browser that `CHROME` names, or else the first on `PATH`. */
function findChromium() {
  if (process.env.CHROME) return process.env.CHROME;
  const folders = (process.env.PATH ?? "").split(delimiter);
  for (const name of NAMES) {
    for (const folder of folders) {
      const path = join(folder, name);
      if (existsSync(path)) return path;
    }
  }
  throw new Error("Chromium is not on PATH. Install it, or set CHROME to its path.");
}

/**
 * @param {string[]} [flags]
 * @returns {Promise<import("playwright-core").Browser>}
 */
export function launch(flags = []) {
  return chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-gpu", "--disable-quic", ...flags],
  });
}
