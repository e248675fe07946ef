import assert from "node:assert/strict";
import { test } from "node:test";

import axe from "axe-core";

import { ROUTES } from "../../scripts/lib/routes.js";
import { invitation, openProfile, startRelay } from "./support/distant.js";
import { PHONE, goTo, open, play, press, seedFor, unfold, visit } from "./support/site.js";

async function assertNoViolations(page, where) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    // The themes differ only in their colours.
    const runOnly = colorScheme === "dark" ? ["color-contrast", "link-in-text-block"] : undefined;
    // Axe would fetch the style sheets for itself, and go through every line of the drawings.
    const { violations } = await page.evaluate(
      (runOnly) =>
        window.axe.run(
          { exclude: [".artwork", ".inlay"] },
          { resultTypes: ["violations"], preload: false, runOnly },
        ),
      runOnly,
    );
    const found = violations.map(
      ({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).join(", ")}`,
    );
    assert.deepEqual(found, [], `${where}, ${colorScheme}`);
  }
}

test("axe-core finds nothing wrong on any route in either theme, and nothing spills sideways at 200% zoom", async (t) => {
  const page = await open(t, "#/new?rules=bell,pieces=4", { ...PHONE, isPainted: true });
  await unfold(page, "House rules");
  await assertNoViolations(page, "house rules");
  for (const route of ROUTES) {
    await visit(page, route);
    await assertNoViolations(page, route);
    assert.doesNotMatch(
      await page.locator("main").ariaSnapshot(),
      /- img:?$/m,
      `${route} has an image with no name`,
    );
    // A window of 640 by 1136 pixels, and one of 1280 by 720, at 200%.
    for (const [width, height] of [
      [320, 568],
      [640, 360],
      [360, 640],
    ]) {
      await page.setViewportSize({ width, height });
      assert.ok(
        (await page.evaluate(() => document.documentElement.scrollWidth)) <= width,
        `${route} is wider than ${width}`,
      );
    }
  }
});

test("axe-core finds nothing wrong in a game, its dialogs or its review", async (t) => {
  const prepare = (page) =>
    page.addInitScript(
      () =>
        (localStorage["ur.settings"] =
          '{"version":1,"coach":{"chance":true,"hints":true,"risks":true}}'),
    );
  const page = await open(t, "#/play?rules=bell,pieces=2&best_of=3&seed=axe&speed=instant", {
    prepare,
    isPainted: true,
  });
  await play(page, { picks: 2 });
  await page.locator(".ranking").waitFor();
  await assertNoViolations(page, "picking a move");
  await press(page, "Menu");
  await assertNoViolations(page, "the menu");
  await press(page, "Close");
  await play(page);
  await assertNoViolations(page, "the result");
  await goTo(page, "#/games");
  await page.getByText("1 game").waitFor();
  await assertNoViolations(page, "the library");
  await page.getByRole("link", { name: "Review" }).click();
  await page.locator("[data-review=done]").waitFor();
  await assertNoViolations(page, "a review");
});

test("axe-core finds nothing wrong in a distant game", async (t) => {
  const relay = await startRelay(t);
  const host = await openProfile(t, `#/invite?relay=${relay.url}`);
  const page = await openProfile(t, await invitation(host), { ...PHONE, isPainted: true });
  await assertNoViolations(page, "an invitation");
  await page.locator("[data-action=accept]").click();
  await page.locator(".presence.here").waitFor();
  await assertNoViolations(page, "the board");
  await press(page, "Connection");
  await assertNoViolations(page, "the connection");
});

test("with forced colours the pieces keep theirs, and what is chosen still stands out", async (t) => {
  const page = await open(t, "#/new", { ...PHONE, forcedColors: "active" });
  await unfold(page, "Names, match and dice");
  const style = (selector, property) =>
    page
      .locator(selector)
      .first()
      .evaluate((one, property) => getComputedStyle(one)[property], property);
  assert.notEqual(
    await style(".fields .segmented label:has(:checked):visible", "backgroundColor"),
    await style(".fields .segmented:visible", "backgroundColor"),
  );
  assert.notEqual(
    await style(".seat:has(:checked)", "borderTopWidth"),
    await style(".seat:not(:has(:checked))", "borderTopWidth"),
  );
  await press(page, "Start");
  assert.equal(await style(".board", "forcedColorAdjust"), "none");
});

test("a screen reader hears each throw and move, and the position on demand", async (t) => {
  const page = await open(
    t,
    `#/play?dark=human&position=6:5:0/6:7:0 L&seed=${seedFor([2])}&speed=instant`,
  );
  await page.keyboard.press("t");
  await page.getByRole("button", { name: "Move a piece from B1 to B3. Capture" }).press("Enter");
  await page.locator("[data-action=throw]").waitFor();
  await page.keyboard.press("p");
  assert.deepEqual((await page.getByRole("log").locator("p").allTextContents()).slice(1), [
    "Light throws 2.",
    "Pick a piece to move 2.",
    "Light moves a piece from B1 to B3. Dark’s piece is captured.",
    "Dark’s turn.",
    "Light has 6 waiting and 0 finished. One is on B3, step 7. Dark has 7 waiting and 0 finished. Dark’s turn.",
  ]);
});

test("each screen has a title of its own", async (t) => {
  const page = await open(t, "#/lab/compare");
  assert.equal(await page.title(), "Lab · The Royal Game of Ur");
  await visit(page, "#/");
  assert.equal(await page.title(), "The Royal Game of Ur");
  await press(page, "Play");
  await page.locator("[data-action=throw]").waitFor();
  assert.equal(await page.title(), "Play · The Royal Game of Ur");
});

test("with reduced motion no piece is animated", async (t) => {
  const page = await open(t, `#/play?dark=human&seed=${seedFor([4])}`, { reducedMotion: "reduce" });
  await play(page, { picks: 0 });
  await page.locator("[data-choice]").click();
  assert.equal(await page.evaluate(() => document.getAnimations().length), 0);
});
