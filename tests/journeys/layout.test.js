// Nothing is covered, cut off or out of reach, on any screen, at any size of window and of text.

import assert from "node:assert/strict";
import { test } from "node:test";

import { ROUTES } from "../../scripts/lib/routes.js";
import { invitation, openProfile, startRelay, takeTurn } from "./support/distant.js";
import { layoutFaults } from "./support/layout-faults.js";
import {
  IS_FULL_RUN,
  SLOW,
  choice,
  open,
  play,
  press,
  seedFor,
  throwDice,
  unfold,
  visit,
} from "./support/site.js";

const WINDOWS = [
  [320, 256],
  [320, 568],
  [360, 640],
  [640, 360],
  [844, 390],
  [768, 1024],
  [1440, 900],
];
const SIZES = WINDOWS.flatMap(([width, height]) =>
  [16, 24, 32].map((text) => ({ width, height, text })),
);
const PHONE_SIZE = SIZES.find(({ width, text }) => width === 360 && text === 16);

/** It shares no factor with the number of sizes, so that every size has its turn. */
const STRIDE = 8;
const SIZES_PER_SCREEN = IS_FULL_RUN ? 2 : 1;

const COACH = { chance: true, hints: true, risks: true, warnings: true };
const LONG_NAMES = `light_name=${"Wilhelmina".repeat(4)}&dark_name=Maximiliana Featherstonehaugh of Nineveh`;

/** The whole matrix with `UR_LAYOUT=all`, or else a few sizes that follow from the screen's name. */
function sizesFor(name) {
  if (process.env.UR_LAYOUT === "all") return SIZES;
  const seed = Buffer.from(name).reduce((sum, byte) => sum + byte);
  return Array.from(
    { length: SIZES_PER_SCREEN },
    (_, turn) => SIZES[(seed + turn * STRIDE) % SIZES.length],
  );
}

async function resize(page, devTools, { width, height, text }) {
  // The browser's own setting, since media queries in em follow nothing else.
  await devTools.send("Page.setFontSizes", { fontSizes: { standard: text } });
  await page.setViewportSize({ width, height });
  // The board turns after the resize event, which comes with the next frame.
  const fontSize = await page.evaluate(async () => {
    await new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
    return getComputedStyle(document.documentElement).fontSize;
  });
  assert.equal(fontSize, `${text}px`);
}

/**
 * Runs `journey` with a page and a function that checks what is on show, and fails at the end with every fault.
 * A screen that is checked with `fitsPhone` must need no scrolling at 360 by 640.
 */
function layoutTest(title, { address, settings, prepare, isSlow }, journey) {
  test(title, isSlow ? SLOW : {}, async (t) => {
    const stored = JSON.stringify({ version: 1, speed: "instant", sound: false, ...settings });
    const page = await open(t, address, {
      viewport: { width: PHONE_SIZE.width, height: PHONE_SIZE.height },
      reducedMotion: "reduce",
      isPainted: true,
      prepare: async (page) => {
        await page.addInitScript((stored) => (localStorage["ur.settings"] = stored), stored);
        await prepare?.(page);
      },
    });
    const devTools = await page.context().newCDPSession(page);
    const found = [];
    const check = async (name, { fitsPhone = false, sizes = sizesFor(name) } = {}) => {
      // The phone comes last, as the journey goes on at that size.
      for (const size of [...sizes.filter((size) => size !== PHONE_SIZE), PHONE_SIZE]) {
        await resize(page, devTools, size);
        const mustFit = fitsPhone && size === PHONE_SIZE;
        const faults = await page.evaluate(layoutFaults, { mustFit });
        const where = `${name} at ${size.width}x${size.height}, ${size.text} px`;
        found.push(...faults.map((fault) => `${where}: ${fault}`));
      }
    };
    await journey(page, check, t);
    assert.deepEqual(found, []);
  });
}

const FITS = { fitsPhone: true };

async function checkDialog(page, check, name) {
  await page.locator("dialog[open]").waitFor();
  await check(`the dialog ${name}`);
  await page.keyboard.press("Escape");
  await page.locator("dialog").waitFor({ state: "detached" });
}

layoutTest("every route", { address: "#/new?rules=bell,pieces=4" }, async (page, check) => {
  await check("a link with rules");
  for (const fold of ["Rules:", "House rules", "Names, match"]) await unfold(page, fold);
  await check("house rules");
  for (const route of ROUTES) {
    await visit(page, route);
    await check(route, { fitsPhone: /^#\/(|play|new|puzzles|learn|learn\/strategy)$/.test(route) });
  }
  await page.locator(".top-bar > .menu").click();
  await checkDialog(page, check, "More");
  await visit(page, "#/camels");
  await press(page, "New race");
  await checkDialog(page, check, "New race");
});

layoutTest(
  "a game with the coach, and its dialogs",
  {
    address: `#/play?dark=human&position=5:8,11:0/5:3,9:0 L&seed=${seedFor([2])}`,
    settings: { coach: COACH },
  },
  async (page, check) => {
    await page.locator(".chance-bar").waitFor();
    await check("to throw", FITS);
    await throwDice(page);
    await page.locator(".ranking").waitFor();
    await check("hints", FITS);
    for (const opener of [".rules-button", ".coach", ".moves", ".menu"]) {
      await page.locator(`#toolbar ${opener}`).click();
      await checkDialog(page, check, opener);
    }
    for (const item of [/^Share/, /^Resign/, /^Chances/, /^Solve/, /dice/]) {
      await page.locator("#toolbar .menu").click();
      await page.locator(".menu-groups").getByRole("button", { name: item }).click();
      await page.locator(".menu-groups").waitFor({ state: "detached" });
      await checkDialog(page, check, item.source);
    }
    await choice(page, "piece-8").click();
    await choice(page, "insist").waitFor();
    await check("the warning", FITS);
  },
);

layoutTest(
  "purses, long names and the long board",
  { address: "#/", isSlow: true },
  async (page, check) => {
    await visit(page, `#/play?rules=bell,pieces=1&best_of=7&dark=human&seed=1&${LONG_NAMES}`);
    await check("purses", FITS);
    await play(page);
    await check("a result with purses", FITS);
    await visit(page, "#/games");
    await check("the list of games");

    await visit(page, "#/play?rules=aseb&dark=human&seed=1");
    await check("the long board", FITS);
    await play(page, { picks: 2 });
    await check("picking on the long board", FITS);

    await visit(page, "#/new?rules=finkel");
    await unfold(page, "Names, match and dice");
    await page.getByLabel("For both").check();
    await press(page, "Start");
    await page.locator(".own-throws").waitFor();
    await check("own dice", FITS);
  },
);

layoutTest(
  "notices",
  {
    address: "#/play?dark=master&seed=net",
    prepare: (page) => page.context().route("**/nets/*", (route) => route.fulfill({ status: 404 })),
  },
  async (page, check) => {
    await play(page, { picks: 5 });
    await page.locator("[data-fallback]").waitFor();
    await check("the fallback notice", FITS);
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("The storage is full.", "QuotaExceededError");
      };
    });
    await visit(page, "#/play?dark=human&seed=1");
    await play(page, { picks: 1 });
    await page.locator(".notices .notice").first().waitFor();
    await check("a storage notice", FITS);
    for (const route of ["#/learn", "#/analysis", "#/new"]) {
      await visit(page, route);
      await check(`a storage notice on ${route}`);
    }
  },
);

layoutTest(
  "a result and a review",
  { address: `#/play?position=0:14:6/7::0 L&dark=novice&seed=${seedFor([1])}` },
  async (page, check) => {
    await play(page);
    await page.locator(".move-up").waitFor();
    await check("the offer of the next level", FITS);
    await visit(page, "#/play?rules=finkel,pieces=2&dark=greedy&seed=review");
    await play(page);
    await page.locator("a[href^='#/games/']").click();
    await page.locator("[data-review=done]").waitFor();
    await check("a review");
    for (const route of ["#/", "#/progress", "#/games"]) {
      await visit(page, route);
      await page.locator("[aria-busy]").waitFor({ state: "detached" });
      await check(`${route} after some games`);
    }
  },
);

layoutTest(
  "face to face",
  { address: "#/play?dark=human&seed=1", settings: { face_to_face: true } },
  async (page, check) => {
    await check("the near player's turn", FITS);
    await play(page, { picks: 1 });
    await check("the far player's turn", FITS);
  },
);

layoutTest("a distant game", { address: "#/" }, async (page, check, t) => {
  const relay = await startRelay(t);
  const query = `rules=bell,pieces=3&best_of=3&${LONG_NAMES}&relay=${relay.url}`;
  const host = await openProfile(t, `#/invite?${query}`);
  await visit(page, await invitation(host));
  await check("an invitation");
  await page.locator("[data-action=accept]").click();
  await takeTurn(host);
  await page.locator("[data-action=throw]").waitFor();
  await check("a distant turn", FITS);
  await relay.stop();
  await takeTurn(page);
  await page.locator(".distant-notice").waitFor();
  await check("no relay", FITS);
  for (const opener of ["Say something", "Connection"]) {
    await press(page, opener);
    await checkDialog(page, check, opener);
  }
  for (const route of ["#/", "#/games"]) {
    await visit(page, route);
    await check(`${route} with a distant game`);
  }
});

/** The step from which each lesson's answer moves, or `null` for a pass. */
const LESSON_ANSWERS = {
  "#/learn": [0, 3, 7, 1, null, 13],
  "#/learn/strategy": [10, 3, 5, 0],
};

layoutTest("lessons and puzzles", { address: "#/learn", isSlow: true }, async (page, check) => {
  for (const [route, answers] of Object.entries(LESSON_ANSWERS)) {
    await visit(page, route);
    for (const [index, step] of answers.entries()) {
      // The lessons of a course differ only in their words, which matter most where they must fit.
      const options = index === 0 ? FITS : { ...FITS, sizes: [] };
      if (index > 0) await page.locator(".reply .primary").click();
      await throwDice(page);
      if (step !== null) {
        await choice(page, `piece-${step}`).waitFor();
        await check(`${route} ${index + 1} before its move`, options);
        await choice(page, `piece-${step}`).click();
      }
      await page.locator(".reply .primary").waitFor();
      if (route.endsWith("strategy")) await page.locator(".evidence").waitFor();
      await check(`${route} ${index + 1} after its move`, options);
    }
  }

  await visit(page, "#/puzzles?kind=hard");
  await press(page, "Show me");
  await page.locator(".evidence").waitFor();
  await check("a puzzle's answer", FITS);
});
