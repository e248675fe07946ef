// Takes the monkey to each screen in turn.

import { ROUTES } from "../../routes.js";
import { RULES } from "../samples.js";
import { enter, reach, tap } from "./events.js";
import { nextTask } from "./timing.js";
import { waitForTurn, waitForWork } from "./waiting.js";

/** @typedef {import("../random.js").Random} Random */
/** @typedef {(random: Random) => Promise<string>} Visit Says where it went. */

const MASTER_CHANCE = 0.05;
/** How often, and how long, a Lab run or a review is waited for. Otherwise it has only as long as the visit. */
const WAIT_CHANCE = 0.1;
const WAIT_MILLIS = 500;

/** @type {(hash: string, random: Random) => Promise<string>} */
async function go(hash, random) {
  if (location.hash !== hash) {
    location.hash = hash;
    await new Promise((resume) => addEventListener("hashchange", resume, { once: true }));
  }
  await nextTask();
  await waitForTurn();
  if (random.chance(WAIT_CHANCE)) await waitForWork(WAIT_MILLIS);
  return hash;
}

/** @type {Visit} */
function startGame(random) {
  const rules = `${random.pick(RULES)},pieces=${random.pick([1, 2, 2, 3, 7])}`;
  const dark = random.chance(MASTER_CHANCE)
    ? "master"
    : random.pick(["human", "human", "novice", "greedy"]);
  return go(`#/play?rules=${rules}&dark=${dark}&best_of=${random.pick([1, 1, 3])}`, random);
}

/** @param {string} name */
async function pressButton(name) {
  const button = [...document.querySelectorAll("button")].findLast(
    (button) => button.textContent === name,
  );
  if (button) await tap(reach(button), "touch");
  await nextTask();
}

/** @type {Visit} */
async function raceWithTwoPeople(random) {
  await go("#/camels", random);
  await pressButton("New race");
  for (const seat of [0, 1]) {
    const list = /** @type {HTMLSelectElement | undefined} */ (
      document.querySelectorAll("dialog select")[seat]
    );
    if (list) await enter(list, list.options[0].value);
    await nextTask();
  }
  const rules = random.pick(document.querySelectorAll("dialog [type=radio]"));
  if (rules) await tap(reach(rules), "touch");
  await nextTask();
  await pressButton("Start");
  return "#/camels, and a new race with two people";
}

/** @type {Visit} */
async function reviewSavedGame(random) {
  await go("#/games", random);
  const link = random.pick(document.querySelectorAll(".game-list a"));
  return go(link?.getAttribute("href") ?? "#/games", random);
}

/** @type {Visit} */
async function joinAbsentFriend(random) {
  await go("#/invite?rules=finkel,pieces=2", random);
  const link = document.querySelector("[data-invite]")?.getAttribute("data-invite");
  // Once it is deleted, this device is no longer its host.
  await pressButton("Delete the invitation");
  await go(link ? new URL(link).hash : "#/invite", random);
  return "an invitation from a friend who is away";
}

/** @type {Visit[]} */
export const VISITS = [
  ...ROUTES.map((route) => (/** @type {Random} */ random) => go(route, random)),
  ...Array(5).fill(startGame),
  raceWithTwoPeople,
  reviewSavedGame,
  joinAbsentFriend,
];

export const screenPath = () =>
  location.hash.replace(/\?.*/, "").replace(/games\/.+/, "games/ID") || "#/";

/** The screen on show, as the summary names it. */
export function screenName() {
  const path = screenPath();
  const dialog = document.querySelector("dialog[open]");
  return dialog ? `${path} (dialog)` : path;
}
