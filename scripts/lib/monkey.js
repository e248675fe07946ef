// Does things at random all over the site, and throws if the page panics, a turn sticks or a game is lost.

import { generator, seededDice } from "./seeded.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {{random: () => number, pick: <T>(all: readonly T[]) => T}} Dice */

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
 * @param {number} share
 */
const aim = (page, selector, share) =>
  page.evaluate(([selector, share]) => {
    const within = document.querySelector("dialog[open]") ?? document;
    // A solve would take both cores for minutes.
    const all = [...within.querySelectorAll(selector)].filter(
      (one) => one.checkVisibility() && one.textContent !== "Solve on this device",
    );
    const target = all[Math.floor(share * all.length)];
    target?.scrollIntoView({ block: "nearest" });
    const box = target?.getBoundingClientRect();
    return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }, /** @type {const} */ ([selector, share]));

/**
 * @param {string} selector
 * @returns {(page: Page, dice: Dice) => Promise<unknown>}
 */
const click =
  (selector) =>
  async (page, { random }) => {
    const at = (await aim(page, selector, random())) ?? (await aim(page, CONTROLS, random()));
    if (at) await page.mouse.click(at.x, at.y, { clickCount: random() < 0.1 ? 2 : 1 });
  };

/** @type {(page: Page, hash: string) => Promise<unknown>} */
const go = (page, hash) => page.evaluate((hash) => (location.hash = hash), hash);

/** @type {[string, number, (page: Page, dice: Dice) => Promise<unknown>][]} Each with its weight. */
const ACTIONS = [
  ["play", 44, click(PROMPTS)],
  ["click", 22, click(CONTROLS)],
  ["key", 16, (page, { pick }) => page.keyboard.press(pick(KEYS))],
  ["undo", 2, click("[aria-label=Undo]")],
  [
    "type",
    3,
    async (page, dice) => {
      await click("input[type=text], textarea")(page, dice);
      await page.keyboard.press("Control+a");
      await page.keyboard.insertText(dice.pick(TEXTS));
    },
  ],
  [
    "drag",
    4,
    async (page, { random }) => {
      const [from, to] = [
        await aim(page, ".hit", random()),
        await aim(page, ".hit, .piece", random()),
      ];
      if (!from || !to) return;
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 2 });
      await page.mouse.up();
    },
  ],
  ["route", 3, (page, { pick }) => go(page, pick(ROUTES))],
  [
    "game",
    1.5,
    (page, { pick }) =>
      go(
        page,
        `#/play?rules=${pick(RULES)},pieces=${pick([1, 2, 3, 7])}&dark=${pick(["human", "novice", "master"])}&best_of=${pick([1, 1, 3])}`,
      ),
  ],
  ["reload", 1, (page) => page.reload()],
  ["back", 1.5, (page) => page.goBack()],
  ["forward", 1, (page) => page.goForward()],
  [
    "resize",
    1,
    (page, { pick }) => {
      const [width, height] = pick(SIZES);
      return page.setViewportSize({ width, height });
    },
  ],
];

/** Runs in the page. It waits until a screen is up and, on the table, until the game asks for something or moves on. */
async function inspect() {
  const find = (/** @type {string} */ selector) => document.querySelector(selector);
  const progress = () =>
    `${find(".table .stage")?.getAttribute("data-position")} ${find(".table [role=log]")?.textContent}`;
  const [deadline, first] = [performance.now() + 25_000, progress()];
  const isAtRest = () =>
    !find(".table") ||
    find("[data-choice], [data-action], [data-result], [aria-label=Resume]") ||
    progress() !== first;
  do await new Promise((resume) => setTimeout(resume));
  while (!(find("main") && isAtRest()) && performance.now() < deadline);
  const games = Object.entries(localStorage).filter(([key]) => key.startsWith("ur.game."));
  return {
    fault:
      find("#crash[open]")?.textContent ??
      (find("main") && isAtRest()
        ? /could not be (opened|read|saved)[^.]*damaged|is not a legal/.exec(
            document.body.innerText,
          )?.[0]
        : "stuck"),
    // The length of each match's record.
    games: Object.fromEntries(
      games.map(([key, json]) => [
        key,
        JSON.parse(json).games.reduce(
          (/** @type {number} */ sum, /** @type {{turns: string}} */ game) =>
            sum + game.turns.length,
          0,
        ),
      ]),
    ),
    canDelete: Boolean(find(".game-list")),
    screen: location.hash.replace(/\?.*/, "").replace(/games\/.+/, "games/ID"),
  };
}

/**
 * @param {Page} page One that has had `prepareMonkey`, and is on the site.
 * @param {number} seed
 * @param {number} count
 * @returns {Promise<Record<string, number>>} How many actions ended on each screen.
 */
export async function runMonkey(page, seed, count) {
  const random = generator(seed);
  /** @type {Dice} */
  const dice = { random, pick: (all) => all[Math.floor(random() * all.length)] };
  const [home, lottery] = [
    page.url(),
    ACTIONS.flatMap((action) => Array(2 * action[1]).fill(action)),
  ];
  /** @type {Record<string, number>} */
  const visits = {};
  /** @type {string[][]} */
  const [errors, trail] = [[], []];
  page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
  let last = await page.evaluate(inspect);
  for (let number = 1; number <= count; number++) {
    const [name, , act] = dice.pick(lottery);
    await act(page, dice);
    if (!page.url().startsWith("http")) await page.goto(home);
    const now = await page.evaluate(inspect);
    trail.push(`${name} on ${last.screen}`);
    // Only undo shortens a record, and a game goes only by Delete, or if nothing has been played in it.
    const mustKeep = ["reload", "back", "forward", "resize", "route", "game"].includes(name);
    const lost = Object.keys(last.games).find(
      (key) =>
        last.games[key] > 4 &&
        (key in now.games ? mustKeep && now.games[key] < last.games[key] : !last.canDelete),
    );
    const fault = errors[0] ?? now.fault ?? (lost && `${lost} was lost`);
    if (fault)
      throw new Error(
        `Seed ${seed}, action ${number}, at ${page.url()}: ${fault}\nAfter: ${trail.slice(-12).join(", ")}`,
      );
    visits[now.screen] = (visits[now.screen] ?? 0) + 1;
    last = now;
    if (number % 1000 === 0) console.error(`${number} actions`);
  }
  return visits;
}
