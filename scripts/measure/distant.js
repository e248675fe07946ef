// How soon a finished turn starts to show on the other screen, through a relay on this machine.
import { launch, PHONE } from "../lib/chromium.js";
import { invitation, playOut } from "../lib/distant.js";
import { Relay } from "../lib/relay.js";
import { seededDice } from "../lib/seeded.js";
import { serve } from "../lib/static-server.js";
import { report } from "./report.js";

const TARGET_MILLIS = 300;
const TARGET_BYTES = 8000;

/** @typedef {{finished: number[], shown: number[]}} Times */

/**
 * Runs in the page. Notes when each press that ends a turn is made, and when the friend's dice start to tumble.
 * @returns {Times}
 */
function noteTimes() {
  /** @type {Times} */
  const times = { finished: [], shown: [] };
  const has = (/** @type {string} */ selector) => document.querySelector(selector) !== null;
  let pressedAt = 0;
  let isFriendThrowing = false;
  addEventListener("pointerup", () => (pressedAt = Date.now()), { capture: true });
  const observer = new MutationObserver(() => {
    if (pressedAt && !has("[data-choice]")) {
      const state = document.querySelector("[data-delivery]")?.textContent;
      if (state !== "To move") times.finished.push(pressedAt);
      pressedAt = 0;
    }
    const isNow = has(".tray.tumbling") && has(".player-card.active .presence");
    if (isNow && !isFriendThrowing) times.shown.push(Date.now());
    isFriendThrowing = isNow;
  });
  observer.observe(document.body, { subtree: true, childList: true, attributes: true });
  return times;
}

/** @param {string} folder */
export async function measureDistant(folder) {
  const relay = await new Relay().start();
  const site = await serve(folder, { relay: relay.url });
  const browser = await launch();
  const pages = [await browser.newPage(PHONE), await browser.newPage(PHONE)];
  let largestEvent = 0;
  for (const [index, page] of pages.entries()) {
    await page.addInitScript(seededDice(index + 1));
    page.on("websocket", (socket) =>
      socket.on("framesent", ({ payload }) => {
        largestEvent = Math.max(largestEvent, payload.length);
      }),
    );
  }
  const [host, guest] = pages;
  await host.goto(`${site.url}#/invite?rules=finkel&speed=fast`);
  await guest.goto(`${site.url}${await invitation(host)}&speed=fast`);
  await guest.locator("[data-action=accept]").click();
  await host.locator("[data-action=throw]").waitFor();
  const handles = await Promise.all(pages.map((page) => page.evaluateHandle(noteTimes)));
  await playOut(host, guest);
  const times = await Promise.all(handles.map((handle) => handle.jsonValue()));
  await browser.close();
  site.close();
  await relay.wipe();

  const delays = [];
  for (const [index, { finished }] of times.entries()) {
    for (const at of finished) {
      const shownAt = times[1 - index].shown.find((shown) => shown >= at);
      if (shownAt) delays.push(shownAt - at);
    }
  }
  delays.sort((a, b) => a - b);
  const median = delays[Math.floor(delays.length / 2)];
  const slowest = delays[delays.length - 1];
  report(
    `A turn shows after ${median} ms, and at worst ${slowest} ms, in ${delays.length} turns`,
    slowest <= TARGET_MILLIS,
  );
  report(`The largest event of the game: ${largestEvent} bytes`, largestEvent <= TARGET_BYTES);
}
