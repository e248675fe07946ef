import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** @returns {string} The browser that `CHROME` names, or else the first on `PATH`. */
function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found =
    process.env.CHROME ??
    NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error("Chromium is not on PATH. Install it, or set CHROME to its path.");
  return found;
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
