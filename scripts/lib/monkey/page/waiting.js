// Waits for the page, and tells if it is stuck.

import { setTimer } from "./timing.js";

const PATIENCE_MILLIS = 25_000;

const TURN_SCREENS = ".play, .camel-status";
const TURN_HOOKS =
  "[data-choice], [data-action], [data-result], [aria-label=Resume], dialog[open], [data-delivery]";

/** @param {string} selector */
const has = (selector) => document.querySelector(selector) !== null;

/**
 * @param {() => boolean} isDone
 * @param {number} millis
 * @returns {Promise<boolean>} Whether it was done in time.
 */
async function waitUntil(isDone, millis) {
  const deadline = performance.now() + millis;
  while (!isDone()) {
    if (performance.now() > deadline) return false;
    await nextChange();
  }
  return true;
}

/** Sleeps until the page changes, or for a moment, so that the worker can have the core. */
function nextChange() {
  return new Promise((resume) => {
    const timer = setTimer(finish, 50);
    const observer = new MutationObserver(finish);
    observer.observe(document.body, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
    function finish() {
      clearTimeout(timer);
      observer.disconnect();
      resume(undefined);
    }
  });
}

function progress() {
  const position = document.querySelector(".play .stage")?.getAttribute("data-position");
  const log = document.querySelector(".play [role=log], .camel-log")?.textContent;
  return `${position} ${log}`;
}

function isCamelRacePaused() {
  const buttons = [...document.querySelectorAll(".camel-side button")];
  return buttons.some((button) => button.textContent === "Resume");
}

function isWaitingForPerson() {
  if (has("#crash[open]")) return true;
  if (!has("main:not([aria-busy])")) return false;
  return !has(TURN_SCREENS) || has(TURN_HOOKS) || isCamelRacePaused();
}

/**
 * Waits until a screen is up, and any game on it asks for something or moves on.
 * @returns {Promise<boolean>} False if it is stuck.
 */
export async function waitForTurn() {
  if (isWaitingForPerson()) return true;
  const before = progress();
  const isLive = () => isWaitingForPerson() || progress() !== before;
  return waitUntil(isLive, PATIENCE_MILLIS);
}

/** Waits for a Lab run or a review to end, but no longer than `millis`. */
export const waitForWork = (/** @type {number} */ millis) =>
  waitUntil(() => !has("[data-run=running], [data-review]:not([data-review=done])"), millis);
