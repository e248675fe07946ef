import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import {
  DESKTOP,
  SLOW,
  centre,
  choice,
  download,
  open,
  play,
  position,
  press,
  reaches,
  saved,
  seedFor,
  shows,
  tabTo,
  throwDice,
} from "./support/site.js";

const PUZZLES = readFileSync("crates/coach/puzzles.txt", "utf8")
  .split("\n")
  .map((line) => line.split("\t"));
const text = (page, selector) => page.locator(selector).first().textContent();

/** Goes through the moves by arrow key, and plays the one whose name matches. */
async function playByKey(page, name) {
  await tabTo(page, "[data-choice]");
  for (
    let tries = 0;
    !name.test(await page.locator(":focus").getAttribute("aria-label"));
    tries++
  ) {
    assert.ok(tries < 30, `no move matches ${name}`);
    await page.keyboard.press("ArrowRight");
  }
  await page.keyboard.press("Enter");
}

/** A move's notation as the pattern of its name on the board. */
const named = (notation) =>
  new RegExp(notation[1] === "@" ? "^Enter" : `from ${notation.slice(0, 2)}`);

test("the lessons are done by keyboard, and a wrong move is turned back", async (t) => {
  const page = await open(t, "#/learn");
  await tabTo(page, "[data-action=throw]");
  for (const move of [/Enter/, /from A2/, /Capture/, /Enter/, null, /finish/]) {
    await page.locator("[data-action=throw]:focus").press("Enter");
    if (move?.source === "Capture") {
      await playByKey(page, /Enter/);
      await page.getByText("Not that one").waitFor();
    }
    if (move) await playByKey(page, move);
    if (move?.source !== "finish") await page.locator(".reply .primary:focus").press("Enter");
  }
  await reaches(page, "0::7/1:11:5 L");
  await page.getByRole("link", { name: "Strategy" }).last().press("Enter");
  await page.getByText("6 in 16").waitFor();
  await page.locator("[data-action=throw]").press("Enter");
  await playByKey(page, /from B6/);
  assert.match(await text(page, ".evidence li"), /B6 to A8.*escapes a risk of capture \(38%\)/);
  await page.getByRole("link", { name: "History" }).press("Enter");
  await page.getByText("Leonard Woolley").waitFor();
});

test("the aids are off until switched on; then they rank, show risks and warn", async (t) => {
  const page = await open(
    t,
    `#/play?dark=human&position=5:8,11:0/5:3,9:0 L&seed=${seedFor([2])}&speed=instant`,
  );
  assert.equal(await page.locator(".advice, .tag").count(), 0);
  await press(page, "Coach");
  for (const aid of await page.getByRole("switch").all()) await aid.check();
  await press(page, "Close");
  await page.getByRole("img", { name: /Chance of winning, estimate: Light \d/ }).waitFor();
  await page.getByRole("img", { name: /The piece on B7 has a \d+% risk of capture/ }).waitFor();
  await throwDice(page);
  assert.match(await text(page, ".hint-room li"), /^1B7 to A8/);
  await choice(page, "piece-8").click();
  await page
    .locator(".dice-panel")
    .getByText(
      /Your move is about \d+\.\d points worse than the best\. This (gives up the safe rosette|leaves B\d a \d+% chance of capture)\./,
    )
    .waitFor();
  await page.locator(".frame.danger").first().waitFor();
  await press(page, "Think again");
  await choice(page, "piece-8").click();
  await press(page, "Play it");
  await reaches(page, "5:10,11:0/5:3,9:0 D");
  assert.equal((await saved(page)).games[0].assisted, true);
});

test("a game is reviewed by keyboard", SLOW, async (t) => {
  const page = await open(t, "#/play?rules=finkel,pieces=3&dark=casual&seed=review&speed=instant");
  await play(page, { by: "keyboard" });
  await tabTo(page, "a[href^='#/games/']");
  await page.keyboard.press("Enter");
  assert.match(await text(page, "[data-review=done]"), /^You played .* luck\..*exact/);
  const lines = (await page.locator(".ledger td").allTextContents()).map((line) =>
    Math.round(10 * line.replace("−", "-")),
  );
  const result = lines.pop();
  assert.ok(
    result % 1000 === 0 && lines.reduce((sum, line) => sum + line) === result,
    `${lines} ${result}`,
  );

  await tabTo(page, "[type=range]");
  await page.keyboard.press("Home");
  await reaches(page, "3::0/3::0 L");
  await page.keyboard.press("ArrowRight");
  await shows(page, ".turns [aria-current]", /^2/);
  await page
    .getByRole("button", { name: /You make a mistake/ })
    .first()
    .press("Enter");
  await shows(page, ".story", /You throw \d\..*(Mistake|Blunder) −\d/);
  assert.equal(await page.locator(".arrows.better .route").count(), 1);
  await page.getByText("Share", { exact: true }).press("Enter");
  assert.ok(JSON.parse(await download(page, "Save as JSON")).states.length > 20);
});

test("the daily puzzle is that of the player's own date, and is solved by keyboard", async (t) => {
  const noon = Date.UTC(2027, 0, 5, 12);
  for (const [timezoneId, daysAhead] of [
    ["Pacific/Kiritimati", 1],
    ["Pacific/Pago_Pago", 0],
  ]) {
    const [, start, , best, next] = PUZZLES[(Math.floor(noon / 864e5) + daysAhead) % 366];
    const page = await open(t, "#/puzzles", {
      ...DESKTOP,
      timezoneId,
      prepare: (page) => page.clock.setFixedTime(noon),
    });
    assert.equal(await position(page), start);
    const isWrong = timezoneId.includes("Pago");
    if (isWrong) await playByKey(page, named(next));
    await shows(
      page,
      ".status",
      isWrong ? /is \d+\.\d points worse than the best move\..* Try again/ : /^$/,
    );
    await playByKey(page, named(best));
    await page.getByText("These chances are exact").waitFor();
    await page.reload();
    await shows(page, "h1", isWrong ? /puzzle\s*$/ : "1 day in a row");
    await shows(page, ".status", /^Right\./);
  }
});

test("puzzles go on after the shipped ones, and progress is kept", async (t) => {
  const levels = [0, 0, 199].map((tried) => ({ tried, solved: 0 }));
  const stored = JSON.stringify({ version: 1, levels, last_day: 0, streak: 0, mended: [] });
  const page = await open(t, "#/puzzles?kind=hard", {
    prepare: (page) =>
      page.addInitScript((stored) => (localStorage["ur.puzzles"] ??= stored), stored),
  });
  assert.equal(await position(page), PUZZLES[965][1]);
  await press(page, "Show me");
  await press(page, "Next puzzle");
  await press(page, "Show me");
  await page.getByText("the computer’s estimates").waitFor();
  await page.reload();
  await press(page, "Hard");
  await page.getByText("0 of 201 solved").waitFor();
});

test("a position is set up by keys, drag and string, explored, shared and played", async (t) => {
  const page = await open(t, "#/analysis");
  await page.getByRole("radio", { name: "Try moves" }).press("ArrowRight");
  await choice(page, "D-0").waitFor();
  await playByKey(page, /Dark: pick up/);
  await choice(page, "D-7").waitFor();
  await playByKey(page, /put it on B3/);
  await reaches(page, "7::0/6:7:0 L");
  const b3 = await choice(page, "D-7").boundingBox();
  await page.mouse.move(...(await centre(choice(page, "L-0"))));
  await page.mouse.down();
  await page.mouse.move(b3.x - 1.5 * b3.width, b3.y + b3.height / 2, { steps: 3 });
  await page.mouse.up();
  await reaches(page, "6:5:0/6:7:0 L");
  await page.getByLabel("Position", { exact: true }).fill("6:7:0/6:7:0 L");
  await page.getByText("Both sides have a piece on B3.").waitFor();
  await page.getByLabel("Position", { exact: true }).fill("5:5,8:0/6:7:0 L");

  await page.getByRole("radio", { name: "Set up" }).press("ArrowLeft");
  await page.getByRole("button", { name: /B1 to B3 It captures/ }).press("Enter");
  await reaches(page, "5:7,8:0/7::0 D");
  await page.getByRole("radio", { name: "2", exact: true }).press("ArrowRight");
  await page.getByRole("button", { name: "Enter a piece on C2" }).press("Enter");
  await reaches(page, "5:7,8:0/6:3:0 L");
  await page.getByRole("button", { name: "Previous move" }).press("Enter");
  await reaches(page, "5:7,8:0/7::0 D");
  const friend = await open(
    t,
    new URL(await page.getByLabel("Link to this analysis").inputValue()).hash,
  );
  assert.equal(await position(friend), "5:7,8:0/7::0 D");
  await friend.getByRole("button", { name: "Next move" }).press("Enter");
  await reaches(friend, "5:7,8:0/6:3:0 L");
  await friend.getByRole("button", { name: "Play on from here" }).press("Enter");
  await friend.locator("[data-action=throw]").waitFor();
  assert.equal(await position(friend), "5:7,8:0/6:3:0 L");
});
