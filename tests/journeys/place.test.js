// The player's place outlives a reload, Back and a page translator.
import assert from "node:assert/strict";
import { test } from "node:test";

import {
  SLOW,
  choice,
  drawn,
  open,
  play,
  position,
  press,
  reaches,
  seedFor,
  shows,
  status,
  throwDice,
  unfold,
  visit,
} from "./support/site.js";

/** Checks that the screen comes back as it is after a reload, and after a trip to another screen and Back. */
async function assertKept(page, expected) {
  const left = await position(page);
  await page.reload();
  await expected.waitFor();
  await reaches(page, left);
  await visit(page, "#/settings");
  await page.goBack();
  await expected.waitFor();
  await reaches(page, left);
}

test("a lesson's step, a puzzle and a review's turn are kept", SLOW, async (t) => {
  const page = await open(t, "#/learn");
  await throwDice(page);
  await choice(page, "piece-0").click();
  await press(page, "Next");
  await page.getByText("2 of 6").waitFor();
  await assertKept(page, page.getByText("2 of 6"));

  await visit(page, "#/puzzles?kind=easy");
  await press(page, "Show me");
  await assertKept(page, page.getByText("Your puzzle rating"));

  await visit(page, "#/play?rules=finkel,pieces=2&seed=1&speed=instant");
  await play(page);
  await page.getByRole("link", { name: "Review the game" }).click();
  await page.locator("[data-review=done]").waitFor();
  await page.getByRole("slider").press("Home");
  for (let turn = 0; turn < 3; turn++) await press(page, "Next turn");
  await page.waitForURL(/turn=4/);
  await assertKept(page, page.locator(".turns.all [aria-current]", { hasText: /^4/ }));
});

test("a half-made split move is kept", async (t) => {
  const page = await open(
    t,
    `#/play?rules=split&position=0:9,13:5/7::0 L&dark=human&speed=instant&seed=${seedFor([3])}`,
  );
  await throwDice(page);
  await choice(page, "piece-9").click();
  await choice(page, "landing-11").click();
  await assertKept(page, page.locator(".status", { hasText: "1 left to spend" }));
  assert.equal(await drawn(page, 14), "0:11,13:5/7::0");
});

/** Runs in the page, and does what Chrome's translator does: each text becomes two nested <font> elements. */
function translate() {
  const replaceTexts = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (!text.data.trim() || text.parentElement.closest("font, svg")) continue;
      const outer = document.createElement("font");
      outer.appendChild(document.createElement("font")).textContent = text.data.toUpperCase();
      text.replaceWith(outer);
    }
  };
  replaceTexts();
  const options = { childList: true, characterData: true, subtree: true };
  new MutationObserver(() => setTimeout(replaceTexts)).observe(document.body, options);
}

test("under a page translator the status goes on changing, and a game can be played out", async (t) => {
  const page = await open(t, `#/play?rules=finkel,pieces=2&speed=instant&seed=${seedFor([2])}`);
  await page.evaluate(translate);
  assert.equal(await status(page), "YOUR TURN.");
  await throwDice(page);
  await shows(page, ".status", /^PICK A PIECE TO MOVE 2\.$/);
  await play(page);
  await shows(page, ".status", /^(YOU WIN|ENKIDU WINS)\.?$/);
});

test("a number is taken as typed or refused, and Copy says what happened", async (t) => {
  const page = await open(t, "#/new?rules=bell,pieces=2");
  await unfold(page, "House rules");
  const purse = page.getByLabel(/^Purse/);
  for (const typed of ["1000", "2.5"]) {
    await purse.fill(typed);
    await shows(page, ".text-field", `not “${typed}”`);
    assert.equal(await purse.inputValue(), typed);
  }
  await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error())));
  await press(page, "Copy");
  await page.getByText("This browser would not copy it.").waitFor();

  await visit(page, "#/lab");
  await page.getByLabel("Games", { exact: true }).fill("1,000");
  await press(page, "Run");
  await shows(page, ".run-state", /^1,000 games in/);
});
