// Does things at random all over the site, and reports what goes wrong.

import { cp, mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { launch } from "../chromium.js";
import { Relay } from "../relay.js";
import { serve } from "../static-server.js";
import { Round } from "./round.js";
import { Tally } from "./tally.js";

/** Storage is emptied after this many actions, which is enough to visit every screen. */
const ROUND_LENGTH = 6600;

/** @param {string} folder */
async function readMessageIds(folder) {
  const files = await readdir(folder, { recursive: true });
  const english = files.find((file) => file.endsWith(join("locales", "en.ftl")));
  if (!english) throw new Error("The site has no locales/en.ftl. Run scripts/build first.");
  const messages = await readFile(join(folder, english), "utf8");
  return messages.match(/^[a-z][\w-]*(?= *=)/gm) ?? [];
}

/**
 * Runs rounds, each with the next seed. A fault ends its round.
 * @param {object} options
 * @param {string} options.dist The site's folder.
 * @param {number} options.count
 * @param {number} options.seed
 * @param {number} [options.visitLength] How many actions are made before going to the next screen.
 * @param {(tally: Tally, fault?: string) => void} [options.onRound]
 * @returns {Promise<{tally: Tally, faults: string[]}>}
 */
export async function runMonkey({ dist, count, seed, visitLength = 200, onRound }) {
  const messageIds = await readMessageIds(dist);
  // The page runs only scripts from its own site, so a copy of the site is served with the monkey's in it.
  const folder = await mkdtemp(join(tmpdir(), "ur-monkey-"));
  await cp(dist, folder, { recursive: true, dereference: true });
  await cp(new URL("..", import.meta.url), join(folder, "scripts"), { recursive: true });
  const relay = await new Relay().start();
  const site = await serve(folder, { relay: relay.url });
  const browser = await launch();
  const tally = new Tally();
  const faults = [];
  try {
    for (let roundSeed = seed; tally.actions < count; roundSeed++) {
      const page = await browser.newPage({
        hasTouch: true,
        reducedMotion: "reduce",
        acceptDownloads: false,
        serviceWorkers: "block",
      });
      const round = new Round(page, { url: site.url, messageIds }, roundSeed);
      await round.run(Math.min(ROUND_LENGTH, count - tally.actions), visitLength);
      for (const step of round.steps) tally.add(step);
      const fault = round.fault && (await round.report());
      if (fault) faults.push(fault);
      onRound?.(tally, fault);
      await page.close();
      // A page that cannot start would fail in every round.
      if (round.steps.length === 0) break;
    }
  } finally {
    await browser.close();
    site.close();
    await relay.wipe();
    await rm(folder, { recursive: true });
  }
  return { tally, faults };
}
