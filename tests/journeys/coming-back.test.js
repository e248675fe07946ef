// The review as a lesson, progress, and the reasons to return.
import assert from "node:assert/strict";
import { test } from "node:test";

import { leave } from "./support/distant.js";
import {
  DESKTOP,
  PHONE,
  download,
  open,
  play,
  position,
  press,
  reaches,
  seedFor,
  shows,
  unfold,
  visit,
} from "./support/site.js";

const GAME = "#/play?rules=finkel,pieces=3&dark=casual&seed=review&speed=instant";
const DAY = 86_400_000;

/** Plays the move that is written like "Enter A4" or "B2 to B4". */
async function playMove(page, written) {
  const name = written.startsWith("Enter") ? /^Enter/ : new RegExp(`from ${written.slice(0, 2)}`);
  await page.locator(".stage").getByRole("button", { name }).press("Enter");
}

/** Solves the puzzle on show by trying each move. */
async function solve(page) {
  for (let index = 0; !(await page.locator(".evidence").count()); index++) {
    const before = await page.locator(".status").textContent();
    await page.locator("[data-choice]").nth(index).press("Enter");
    await page.waitForFunction(
      (before) => document.querySelector(".status").textContent !== before,
      before,
    );
  }
}

test("a review opens on the worst move, which can be tried again and starred", async (t) => {
  const page = await open(t, GAME, PHONE);
  await play(page);
  await page.getByRole("link", { name: "Review the game" }).click();
  await page.getByRole("heading", { name: /^The worst of \d+ mistakes/ }).waitFor();
  assert.match(await page.locator(".fault").textContent(), /^This /);
  assert.equal(await page.locator(".arrows.better").count(), 1);
  assert.equal(await page.locator(".ledger").isVisible(), false);
  const worst = await position(page);
  const [, played] = /\d\. (.+?)\./.exec(await page.locator(".story").textContent());
  const [, better] = /“(.+)”/.exec(await page.locator("p.better").textContent());

  await press(page, "Star this position");
  await press(page, "Try again");
  await page.getByText("Find a better move.").waitFor();
  assert.equal(await page.locator(".arrows").count(), 0);
  const takesTapsAbove = await page.locator(".chance-graph input").evaluate((slider) => {
    const { left, top, width } = slider.getBoundingClientRect();
    const along = Array.from({ length: width }, (_, x) => left + x);
    return along.some((x) => document.elementFromPoint(x, top - 4) === slider);
  });
  assert.equal(takesTapsAbove, false, "The graph's unseen thumb covers the board.");
  await playMove(page, played);
  await shows(page, ".story", /points worse than the best move\. This .* Try again\./);
  await playMove(page, better);
  await shows(page, ".story", /^Right\./);
  await press(page, "Next mistake");
  await page.getByRole("heading", { name: /^Mistake 2 of/ }).waitFor();

  await page.locator(".turns.all button:has(b)").last().click();
  await page.waitForFunction(
    () => document.querySelector(".board").getBoundingClientRect().top >= -1,
  );
  await visit(page, "#/puzzles?kind=starred");
  await reaches(page, worst);
});

test("progress is from games that count, is worked out once, and goes in the backup", async (t) => {
  const page = await open(
    t,
    `#/play?dark=perfect&position=0:14:6/7::0 L&seed=${seedFor([1])}&speed=instant`,
  );
  await play(page);
  await visit(page, "#/progress");
  await page.getByText("your rating appears here").waitFor();
  assert.equal(await page.locator(".beaten, .results").count(), 0);

  await visit(page, GAME);
  await play(page);
  await visit(page, "#/progress");
  await shows(page, ".rating", /[\d,]+ ± \d+You play most like \w+\. This is from 1 game/);
  const rating = await page.locator(".figure-line").textContent();
  await page.locator(".trend .line").waitFor({ state: "attached" });
  await page.locator(".error-kinds a").first().click();
  await page.getByText("Find the best move").waitFor();

  await visit(page, "#/games");
  await shows(page, ".game-list li >> nth=0", /\d+%\s*accuracy/);
  const backup = await download(page, "Save a backup");

  // With no worker, the figures can come only from what was stored.
  const prepare = (page) => page.context().route("**/ur-worker*", (route) => route.abort());
  const elsewhere = await open(t, "#/games", { ...DESKTOP, prepare });
  const file = { name: "backup", mimeType: "application/json", buffer: Buffer.from(backup) };
  await elsewhere.locator("[type=file]").setInputFiles(file);
  await elsewhere.getByText("The backup added 2 games.").waitFor();
  await visit(elsewhere, "#/progress");
  assert.equal(await elsewhere.locator(".figure-line").textContent(), rating);
});

test("the first screen shows games in progress and mistakes due, which come back a day after they are solved", async (t) => {
  const page = await open(t, GAME);
  await play(page);
  await visit(page, "#/play?dark=human&light_name=Ann&seed=1&speed=instant");
  await play(page, { picks: 2 });
  const left = await position(page);
  await visit(page, "#/");
  assert.equal(await page.locator(".ladder button").count(), 6);
  const mistakes = page.getByRole("link", { name: /^My mistakes/ });
  const due = Number(/\d+/.exec(await mistakes.textContent()));
  await mistakes.click();
  await page.getByText("Find the best move").waitFor();
  const worst = await position(page);

  // Seeing the answer does not clear a mistake, so it comes round again.
  await press(page, "Show me");
  await press(page, "Next puzzle");
  for (let count = due; count > 0; count--) {
    await shows(page, "h1", `${count} due`);
    await page.getByRole("button", { name: "Show me" }).waitFor();
    await solve(page);
    await press(page, "Next puzzle");
  }
  await page.getByText("The next comes back tomorrow.").waitFor();

  // The false clock could not cancel a timer that the real one had set.
  const comeBack = await leave(page);
  await page.clock.setFixedTime(Date.now() + DAY);
  await comeBack();
  await page.locator("#page:not([data-prerendered]) main").waitFor();
  await visit(page, "#/");
  await mistakes.click();
  await reaches(page, worst);
  await visit(page, "#/");
  await page.getByRole("button", { name: /^Ann vs Dark/ }).click();
  await reaches(page, left);
});

test("a solved daily puzzle is shared without its answer, by the share sheet or the clipboard", async (t) => {
  const page = await open(t, "#/puzzles");
  await page.getByText("Only the first try counts for your streak.").waitFor();
  await solve(page);
  await page.evaluate(() => {
    delete Navigator.prototype.share;
    navigator.clipboard.writeText = async (text) => (window.shared = text);
  });
  await press(page, "Share");
  await page.getByText("Your result is copied").waitFor();
  const copied = await page.evaluate(() => window.shared);
  assert.match(copied, /^I solved .* (at the first try|in \d tries)\.\nhttp.*#\/puzzles$/);
  assert.doesNotMatch(copied, /[ABC]\d/);
  await page.evaluate(() => (navigator.share = async (data) => (window.shared = data)));
  await press(page, "Share");
  await page.waitForFunction(() => window.shared.url?.endsWith("#/puzzles"));
  await visit(page, "#/");
  await page.getByRole("link", { name: /Today’s puzzle Solved/ }).waitFor();
});

test("a theme is chosen, and its puzzles move the rating", async (t) => {
  const page = await open(t, "#/puzzles?kind=easy");
  await press(page, "Easy");
  await page.getByRole("link", { name: "The middle rosette" }).click();
  await press(page, "Show me");
  await shows(page, ".status", /Theme: The middle rosette\. Rated [\d,]+\./);
  await shows(page, "h1", /Your puzzle rating: 1,1\d\d/);
});

test("My games says what to do when empty, and is searched and filtered", async (t) => {
  const page = await open(t, "#/games");
  await page.getByRole("link", { name: "Play a game" }).waitFor();
  await visit(page, "#/play?rules=blitz,pieces=1&dark=casual&seed=1&speed=instant");
  await play(page);
  await visit(page, "#/play?dark=human&light_name=Émile&seed=1&speed=instant");
  await play(page, { picks: 2 });
  await visit(page, "#/games");
  const assertListed = async (titles) => {
    await shows(page, ".game-count", `${titles.length} game`);
    assert.deepEqual(await page.locator(".game-list h3").allTextContents(), titles);
  };
  await page.getByLabel("Search my games").fill("BLITZ ninkasi");
  await assertListed(["You vs Ninkasi"]);
  await page.getByLabel("Unfinished").check();
  await assertListed([]);
  await page.getByLabel("Search my games").fill("émile");
  await assertListed(["Émile vs Dark"]);
});

test("analysis picks its rules, pieces and opponent from lists, and offers to solve", async (t) => {
  const page = await open(t, "#/analysis?position=3:2,7,10:1/4:3,9:1 D");
  await page.getByLabel("Rule set").selectOption("Masters");
  await page.getByLabel("Pieces each").selectOption("4");
  await reaches(page, "0:2,7,10:1/1:3,9:1 D");
  await unfold(page, "Solve this game");
  await page.getByRole("button", { name: "Solve on this device" }).waitFor();
  await page.getByLabel("Against").selectOption("Puabi (Strong)");
  await press(page, "Play on from here");
  await shows(page, ".player-card.light", "Puabi");
  await shows(page, ".rules-button", "Masters, 4 pieces");
});
