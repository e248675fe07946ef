// What the monkey does inside the page. Each action says what it did, or gives nothing if the screen has no place for it.

import { CONTROLS, FIELDS, KEYS, PASTES, PROMPTS, TEXTS } from "../samples.js";
import { activeArea, drag, enter, paste, pressKey, reach, tap } from "./events.js";
import { isCostly } from "./limits.js";
import { letPageDraw } from "./timing.js";

/** @typedef {import("../random.js").Random} Random */
/** @typedef {(random: Random) => Promise<string | undefined>} Act */

const TRIES = 6;
/** How often a link is taken once drawn. Most leave the screen, which would then get little of its turn. */
const LINK_CHANCE = 0.04;
const COSTLY_CHANCE = 0.02;

/**
 * A visible match of `selector`, if a few tries find one.
 * @param {Random} random
 * @param {string} selector
 */
export function choose(random, selector) {
  const matches = activeArea().querySelectorAll(selector);
  for (let tries = 0; tries < TRIES && matches.length > 0; tries++) {
    const element = random.pick(matches);
    if (element.matches("a") && !random.chance(LINK_CHANCE)) continue;
    if (isCostly(element) && !random.chance(COSTLY_CHANCE)) continue;
    if (element.checkVisibility()) return element;
  }
  return undefined;
}

/** @param {Element} element */
export function describe(element) {
  const name =
    element.getAttribute("aria-label") ?? (element.closest("label") ?? element).textContent;
  return `${element.localName} "${name?.slice(0, 50)}"`;
}

/** @param {Random} random */
const pointerType = (random) => (random.chance(0.5) ? "mouse" : "touch");

/**
 * @param {string} selector
 * @param {number} clicks
 * @returns {Act}
 */
const press =
  (selector, clicks = 1) =>
  async (random) => {
    const element = choose(random, selector);
    if (!element) return undefined;
    const description = describe(element);
    const at = reach(element);
    const pointer = pointerType(random);
    await tap(at, pointer);
    if (clicks === 2) {
      await letPageDraw();
      await tap(at, pointer, 2);
    }
    return `${description} by ${pointer}`;
  };

/** @type {Act} */
async function pressAnyKey(random) {
  const key = random.pick(KEYS);
  const target = document.activeElement ?? document.body;
  const isSubmit = key === "Enter" && target.matches("form input");
  if ((isSubmit || isCostly(target)) && !random.chance(COSTLY_CHANCE)) return undefined;
  if (key === "Enter" && target.matches("a") && !random.chance(LINK_CHANCE)) return undefined;
  const description = `"${key}" on ${target === document.body ? "body" : describe(target)}`;
  await pressKey(key);
  return description;
}

/** @type {Act} */
async function typeText(random) {
  const field = choose(random, FIELDS);
  if (!field || field.matches("[readonly]")) return undefined;
  const text = random.pick(TEXTS);
  await enter(field, text);
  return `"${text}" in ${describe(field)}`;
}

/** @type {Act} */
async function selectOption(random) {
  const list = choose(random, "select:enabled");
  if (!(list instanceof HTMLSelectElement)) return undefined;
  const option = random.pick(list.options);
  if (option.disabled) return undefined;
  await enter(list, option.value);
  return `"${option.text}" in ${describe(list)}`;
}

/** @type {Act} */
async function slide(random) {
  const slider = choose(random, "[type=range]");
  if (!(slider instanceof HTMLInputElement)) return undefined;
  await enter(slider, `${Math.round(random.next() * Number(slider.max))}`);
  return `${describe(slider)} to ${slider.value}`;
}

/** @type {Act} */
async function dragPiece(random) {
  const from = choose(random, ".target .hit");
  const to = choose(random, ".target .hit");
  if (!from || !to) return undefined;
  const ending = random.chance(0.2) ? "pointercancel" : "pointerup";
  const end = reach(to);
  await drag(reach(from), end, pointerType(random), ending);
  return `${describe(from)} to ${Math.round(end.x)},${Math.round(end.y)}, ending in ${ending}`;
}

/** @type {Act} */
async function pasteGame(random) {
  if (!document.querySelector("[type=file]")) return undefined;
  const text = random.pick(PASTES);
  paste(text);
  return JSON.stringify(text);
}

/** @type {Act} */
async function undoNotice(random) {
  const offers = [...document.querySelectorAll(".notice button")];
  const undo = offers.find((button) => button.textContent === "Undo");
  if (!undo) return undefined;
  const description = describe(undo.parentElement ?? undo);
  await tap(reach(undo), pointerType(random));
  return description;
}

/** @type {{name: string, weight: number, act: Act}[]} */
export const ACTIONS = [
  { name: "play", weight: 90, act: press(PROMPTS) },
  { name: "press", weight: 30, act: press(CONTROLS) },
  { name: "key", weight: 25, act: pressAnyKey },
  { name: "double play", weight: 4, act: press(PROMPTS, 2) },
  { name: "double press", weight: 3, act: press(CONTROLS, 2) },
  { name: "type", weight: 6, act: typeText },
  { name: "select", weight: 5, act: selectOption },
  { name: "slide", weight: 3, act: slide },
  { name: "drag", weight: 5, act: dragPiece },
  { name: "paste", weight: 3, act: pasteGame },
  { name: "undo move", weight: 2, act: press("[aria-label=Undo]:enabled") },
  { name: "undo notice", weight: 2, act: undoNotice },
  { name: "dismiss notice", weight: 2, act: press(".notice button:last-child") },
];
