// Lighthouse's four scores, as a phone.
import { execFile } from "node:child_process";
import { promisify } from "node:util";

import { launch } from "../lib/chromium.js";
import { freePort, serve } from "../lib/static-server.js";
import { report } from "./report.js";

/** @typedef {{id: string, score: number | null, displayValue?: string}} Audit */
/** @typedef {{title: string, score: number, auditRefs: {id: string, weight: number}[]}} Category */
/** @typedef {{categories: Record<string, Category>, audits: Record<string, Audit>}} Result */

// Fetched when needed: it is large, and depends on unpinned packages that would break `npm ci`.
const LIGHTHOUSE = "lighthouse@12";
const TARGETS = { performance: 95, accessibility: 100, "best-practices": 100, seo: 95 };

/**
 * @param {string} url
 * @returns {Promise<Result>}
 */
async function runLighthouse(url) {
  const port = await freePort();
  const browser = await launch([`--remote-debugging-port=${port}`]);
  const args = [
    "--yes",
    LIGHTHOUSE,
    url,
    `--port=${port}`,
    `--only-categories=${Object.keys(TARGETS).join(",")}`,
    "--output=json",
    "--no-enable-error-reporting",
  ];
  const { stdout } = await promisify(execFile)("npx", args, { maxBuffer: 1e8 });
  await browser.close();
  return JSON.parse(stdout);
}

/** @param {string} folder */
export async function measureLighthouse(folder) {
  const site = await serve(folder, { gzip: true });
  for (const route of ["", "#/play"]) {
    const { categories, audits } = await runLighthouse(site.url + route);
    for (const [id, target] of Object.entries(TARGETS)) {
      const { title, score, auditRefs } = categories[id];
      const points = Math.round(100 * score);
      report(`Lighthouse, ${route || "first screen"}: ${title} ${points}`, points >= target);
      for (const { id, weight } of auditRefs) {
        const audit = audits[id];
        const lostPoints = weight > 0 && audit.score !== null && audit.score < 1;
        if (lostPoints) console.log(`    ${id} ${audit.displayValue ?? ""}`);
      }
    }
  }
  site.close();
}
