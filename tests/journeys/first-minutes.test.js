import assert from "node:assert/strict";
import { test } from "node:test";

import {
  DESKTOP,
  PHONE,
  choice,
  nextPrompt,
  open,
  play,
  press,
  saved,
  seedFor,
  shows,
  storing,
  throwDice,
  unfold,
  visit,
} from "./support/site.js";

const settings = (values) => storing({ "ur.settings": { version: 1, ...values } });

test("the first game draws the path and explains each rule once, and the second does not", async (t) => {
  const page = await open(t, "#/play?seed=first&speed=instant", PHONE);
  await page.locator(".first-path .whole-path").waitFor();
  const tips = new Set();
  const each = async () =>
    (await page.locator(".tip p").allTextContents()).forEach((tip) => tips.add(tip));
  await play(page, { each });
  assert.equal(tips.size, 6);
  for (const word of [
    "gold path",
    "one step",
    "another throw",
    "captures it",
    "is safe",
    "exact throw",
  ]) {
    assert.ok(
      [...tips].some((tip) => tip.includes(word)),
      word,
    );
  }
  await press(page, "Rematch");
  await play(page, { picks: 6 });
  assert.equal(await page.locator(".tip, .first-path").count(), 0);
});

test("tips can be dismissed for good, and the rules' diagram lies as the board does", async (t) => {
  const page = await open(t, "#/play?seed=first&speed=instant", PHONE);
  await press(page, "No more tips");
  await page.reload();
  await play(page, { picks: 6 });
  assert.equal(await page.locator(".tip, .first-path").count(), 0);
  await page.locator(".rules-button").click();
  await page.locator("dialog .diagram.upright").waitFor();
});

test("a quick game has three pieces and plays forced moves, across a reload", async (t) => {
  const page = await open(t, "", { ...PHONE, prepare: settings({ speed: "instant" }) });
  await press(page, "Quick game");
  await shows(page, ".rules-button", "Quick game");
  assert.equal((await saved(page)).rules, "finkel,pieces=3");
  await page.reload();
  // Every first move is forced, so throwing alone gets a piece onto the board.
  while ((await page.locator(".piece[data-side=L]:not([data-step='0'])").count()) === 0) {
    await page.locator("[data-action=throw], [data-choice] >> nth=0").waitFor();
    await page.evaluate(() => document.querySelector("[data-action=throw]")?.click());
  }
  await play(page);
});

test("a throw is shown large, a landing fills its square, and a capture bursts and gets a line", async (t) => {
  const page = await open(t, `#/play?dark=novice&position=5:2,5:0/5:3,7:0 L&seed=${seedFor([2])}`);
  await press(page, "No more tips");
  await throwDice(page);
  await page.locator(".big-throw", { hasText: "2" }).waitFor({ state: "attached" });
  const square = await choice(page, "piece-5").boundingBox();
  const landing = await page.locator(".frame.hint .line").first().boundingBox();
  assert.ok(landing.width > 0.85 * square.width);
  await choice(page, "piece-5").click();
  const hasBurst = () =>
    document.querySelector("[href='#burst']").parentElement.getAnimations().length > 0;
  assert.ok(await page.evaluate(hasBurst));
  await shows(page, ".speech", "Who put that behind me?");
});

test("a win is centred on the board, and a loss looks otherwise", async (t) => {
  const page = await open(t, `#/play?position=0:14:6/7::0 L&seed=${seedFor([1])}&speed=instant`);
  await play(page);
  const [card, board] = [
    await page.locator(".result.won").boundingBox(),
    await page.locator(".stage").boundingBox(),
  ];
  assert.ok(Math.abs(card.x + card.width / 2 - board.x - board.width / 2) < 2);
  await visit(page, "#/play?position=7::0/0:14:6 L&seed=1&speed=instant");
  await play(page);
  await shows(page, ".result.lost", "Enkidu: “I won?");
});

test("guides, volume and the board's direction are set and kept", async (t) => {
  const page = await open(t, `#/play?position=5:2,5:0/7::0 L&seed=${seedFor([2])}&speed=instant`);
  await throwDice(page);
  await press(page, "Menu");
  await page.getByLabel("Volume").fill("20");
  await unfold(page, /^Board/);
  for (const label of ["Pieces only", "Upright", "Put Dark’s side nearest"])
    await page.getByLabel(label).check();
  await page.reload();
  await nextPrompt(page);
  assert.equal(await page.locator(".hint:visible").count(), 0);
  assert.equal(await page.locator(".movable:visible").count(), 2);
  const x = async (side) =>
    (await page.locator(`.piece[data-side=${side}][data-step='0']`).first().boundingBox()).x;
  assert.ok((await x("D")) < (await x("L")));
  assert.equal(await page.evaluate(() => JSON.parse(localStorage["ur.settings"]).volume), 20);
});

test("face to face, the dice go to each player's side and the board stays still", async (t) => {
  const page = await open(t, `#/play?dark=human&seed=${seedFor([1])}&speed=instant`, {
    ...DESKTOP,
    prepare: settings({ face_to_face: true }),
  });
  const board = await page.locator(".stage").boundingBox();
  const dice = page.locator(".dice-panel");
  assert.ok((await dice.boundingBox()).y > board.y);
  await throwDice(page);
  await choice(page, "piece-0").click();
  await shows(page, ".status", "Dark’s turn");
  assert.ok((await dice.boundingBox()).y < board.y);
  assert.equal(await dice.evaluate((panel) => getComputedStyle(panel).rotate), "180deg");
  assert.deepEqual(await page.locator(".stage").boundingBox(), board);
});
