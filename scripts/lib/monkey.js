// Does things at random all over the site, and throws if the page panics, a turn sticks or a game is lost.

import { goTo } from "./player.js";
import { generator, seededDice } from "./seeded.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {{random: () => number, pick: <T>(all: readonly T[]) => T}} Rng */
/** @typedef {(page: Page, rng: Rng) => Promise<any>} Act */

export const ROUTES = [
  "#/",
  "#/new",
  "#/play",
  "#/games",
  "#/learn",
  "#/learn/strategy",
  "#/learn/history",
  "#/puzzles",
  "#/puzzles?kind=mistakes",
  "#/analysis",
  "#/lab",
  "#/lab/tournament?games=10",
  "#/lab/compare",
  "#/lab/strategy",
  "#/camels",
  "#/camels/odds",
  "#/camels/simulate?games=10",
  "#/settings",
  "#/game?v=1&rules=split&position=5:3,3:0/7::0+L&turns=fQJDBSAB&dark=master",
  "#/nowhere",
];
const RULES = [
  "finkel",
  "bell",
  "jewels",
  "stacks",
  "split",
  "masters",
  "blitz",
  "aseb",
  "finkel,path=murray",
];
const KEYS = [
  "Enter",
  "Enter",
  "Space",
  "Tab",
  "Shift+Tab",
  "ArrowLeft",
  "ArrowRight",
  "ArrowDown",
  "Escape",
  "Home",
  "t",
  "u",
  "u",
  "p",
  "r",
  "m",
];
const TEXTS = [
  "",
  "0",
  "7",
  "-1",
  "<b>&",
  "split,pieces=2",
  "6:3:0/7::0 D",
  "1:blue",
  "+7",
  "é💥",
  "99999999999999999999",
];
const SIZES = [
  [360, 640],
  [844, 390],
  [768, 1024],
  [1024, 680],
  [320, 400],
];
const CONTROLS =
  "a[href^='#'], button, summary, input:not([type=file]), select, textarea, [role=button], .hit";
const PROMPTS = "[data-choice], [data-action], .reply .primary";

/**
 * Gives the page seeded dice, and at each load takes out the pauses.
 * @param {Page} page
 * @param {number} seed
 */
export const prepareMonkey = (page, seed) =>
  page.addInitScript(`if (location.protocol === "http:") {
    localStorage["ur.settings"] = JSON.stringify({ version: 1, sound: false, ...JSON.parse(localStorage["ur.settings"] ?? "{}"), speed: "instant" });
    ${seededDice(seed)}
  }`);

/**
 * Brings one match of `selector` into view, and gives its centre.
 * @param {Page} page
 * @param {string} selector
 * @param {number} share From 0 for the first match to 1 for the last.
 */
function locate(page, selector, share) {
  return page.evaluate(
    ({ selector, share }) => {
      const within = document.querySelector("dialog[open]") ?? document;
      // A solve would take both cores for minutes.
      const matches = [...within.querySelectorAll(selector)].filter(
        (element) => element.checkVisibility() && element.textContent !== "Solve on this device",
      );
      const target = matches[Math.floor(share * matches.length)];
      if (!target) return null;
      target.scrollIntoView({ block: "nearest" });
      const box = target.getBoundingClientRect();
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    },
    { selector, share },
  );
}

/**
 * Clicks a match of `selector`, or any control if there is none.
 * @param {Page} page
 * @param {Rng} rng
 * @param {string} selector
 */
async function click(page, { random }, selector) {
  let at = await locate(page, selector, random());
  at ??= await locate(page, CONTROLS, random());
  if (at) await page.mouse.click(at.x, at.y, { clickCount: random() < 0.1 ? 2 : 1 });
}

/** @type {Act} */
async function typeText(page, rng) {
  await click(page, rng, "input[type=text], textarea");
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(rng.pick(TEXTS));
}

/** @type {Act} */
async function drag(page, { random }) {
  const from = await locate(page, ".hit", random());
  const to = await locate(page, ".hit, .piece", random());
  if (!from || !to) return;
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 2 });
  await page.mouse.up();
}

/** @type {Act} */
function startGame(page, { pick }) {
  const rules = pick(RULES);
  const pieces = pick([1, 2, 3, 7]);
  const opponent = pick(["human", "novice", "master"]);
  const bestOf = pick([1, 1, 3]);
  return goTo(page, `#/play?rules=${rules},pieces=${pieces}&dark=${opponent}&best_of=${bestOf}`);
}

/** @type {Act} */
function resize(page, { pick }) {
  const [width, height] = pick(SIZES);
  return page.setViewportSize({ width, height });
}

/** @type {{name: string, weight: number, act: Act}[]} */
const ACTIONS = [
  { name: "play", weight: 88, act: (page, rng) => click(page, rng, PROMPTS) },
  { name: "click", weight: 44, act: (page, rng) => click(page, rng, CONTROLS) },
  { name: "key", weight: 32, act: (page, { pick }) => page.keyboard.press(pick(KEYS)) },
  { name: "undo", weight: 4, act: (page, rng) => click(page, rng, "[aria-label=Undo]") },
  { name: "type", weight: 6, act: typeText },
  { name: "drag", weight: 8, act: drag },
  { name: "route", weight: 6, act: (page, { pick }) => goTo(page, pick(ROUTES)) },
  { name: "game", weight: 3, act: startGame },
  { name: "reload", weight: 2, act: (page) => page.reload() },
  { name: "back", weight: 3, act: (page) => page.goBack() },
  { name: "forward", weight: 2, act: (page) => page.goForward() },
  { name: "resize", weight: 2, act: resize },
];
const WEIGHTED_ACTIONS = ACTIONS.flatMap((action) => Array(action.weight).fill(action));
const ACTIONS_THAT_CANNOT_UNDO = ["reload", "back", "forward", "resize", "route", "game"];

/** @typedef {Awaited<ReturnType<typeof inspect>>} Inspection */

/** Runs in the page. It waits until a screen is up and any game on it asks for something or moves on. */
async function inspect() {
  const find = (/** @type {string} */ selector) => document.querySelector(selector);

  function progress() {
    const position = find(".play .stage")?.getAttribute("data-position");
    const log = find(".play [role=log]")?.textContent;
    return `${position} ${log}`;
  }
  const firstProgress = progress();

  function isReady() {
    if (!find("main")) return false;
    if (!find(".play")) return true;
    if (find("[data-choice], [data-action], [data-result], [aria-label=Resume]")) return true;
    return progress() !== firstProgress;
  }

  function findFault() {
    const crash = find("#crash[open]");
    if (crash) return crash.textContent;
    if (!isReady()) return "stuck";
    const damage = /could not be (opened|read|saved)[^.]*damaged|is not a legal/;
    return damage.exec(document.body.innerText)?.[0];
  }

  const deadline = performance.now() + 25_000;
  do {
    await new Promise((resume) => setTimeout(resume));
  } while (!isReady() && performance.now() < deadline);

  /** @type {Record<string, number>} */
  const recordLengths = {};
  for (const [key, json] of Object.entries(localStorage)) {
    if (!key.startsWith("ur.game.")) continue;
    recordLengths[key] = 0;
    for (const game of JSON.parse(json).games) recordLengths[key] += game.turns.length;
  }
  return {
    fault: findFault(),
    recordLengths,
    canDelete: Boolean(find(".game-list")),
    screen: location.hash.replace(/\?.*/, "").replace(/games\/.+/, "games/ID"),
  };
}

/**
 * Only undo shortens a record, and a game goes only by Delete, or if nothing has been played in it.
 * @param {Inspection} before
 * @param {Inspection} after
 * @param {string} action
 * @returns {string | undefined}
 */
function findLoss(before, after, action) {
  for (const [key, length] of Object.entries(before.recordLengths)) {
    if (length <= 4) continue;
    const lengthNow = after.recordLengths[key];
    if (lengthNow === undefined && !before.canDelete) return `${key} was lost`;
    if (lengthNow < length && ACTIONS_THAT_CANNOT_UNDO.includes(action)) return `${key} lost moves`;
  }
  return undefined;
}

/**
 * @param {Page} page One that has had `prepareMonkey`, and is on the site.
 * @param {number} seed
 * @param {number} count
 * @returns {Promise<Record<string, number>>} How many actions ended on each screen.
 */
export async function runMonkey(page, seed, count) {
  const random = generator(seed);
  /** @type {Rng} */
  const rng = { random, pick: (all) => all[Math.floor(random() * all.length)] };
  const home = page.url();
  /** @type {Record<string, number>} */
  const visits = {};
  /** @type {string[]} */
  const errors = [];
  const history = [];
  page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
  let last = await page.evaluate(inspect);
  for (let number = 1; number <= count; number++) {
    const { name, act } = rng.pick(WEIGHTED_ACTIONS);
    await act(page, rng);
    if (!page.url().startsWith("http")) await page.goto(home);
    const now = await page.evaluate(inspect);
    history.push(`${name} on ${last.screen}`);
    const fault = errors[0] ?? now.fault ?? findLoss(last, now, name);
    if (fault) {
      const recent = history.slice(-12).join(", ");
      throw new Error(
        `Seed ${seed}, action ${number}, at ${page.url()}: ${fault}\nAfter: ${recent}`,
      );
    }
    visits[now.screen] = (visits[now.screen] ?? 0) + 1;
    last = now;
    if (number % 1000 === 0) console.error(`${number} actions`);
  }
  return visits;
}
