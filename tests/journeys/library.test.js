import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import {
  DESKTOP,
  SLOW,
  choice,
  download,
  goTo,
  nextPrompt,
  open,
  play,
  position,
  press,
  reaches,
  saved,
  savedTurns,
  shows,
  unfold,
  visit,
} from "./support/site.js";

const GAME = "#/play?rules=finkel,pieces=2&dark=greedy&seed=kept&speed=instant";
const sample = (name) => readFileSync(`crates/files/tests/games/${name}`, "utf8");
const titles = (page) => page.locator(".game-list h3").allTextContents();
const keptIds = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("ur.game.")));
const pickFile = (page, content) =>
  page
    .locator("[type=file]")
    .setInputFiles({ name: "game", mimeType: "text/plain", buffer: Buffer.from(content) });

async function library(page) {
  await goTo(page, "#/games");
  await page.getByRole("heading", { name: "My games" }).waitFor();
}

async function fromMenu(page, name) {
  await press(page, "Menu");
  await page.locator("dialog").getByRole("button", { name, exact: true }).click();
}

test("games are kept, tallied, renamed, deleted with undo, replayed and resumed", async (t) => {
  const page = await open(t, GAME);
  await play(page);
  const end = await position(page);
  await goTo(page, "#/play?dark=human&seed=second&speed=instant");
  await reaches(page, "7::0/7::0 L");
  await play(page, { picks: 3 });
  await press(page, "Undo");
  const unfinished = await position(page);
  await visit(page, "#/progress");
  assert.deepEqual(await page.locator(".results tbody tr > *").allTextContents(), [
    "Greedy",
    "Finkel, 2 pieces",
    ...(end.endsWith("L") ? "100" : "010"),
  ]);
  await library(page);

  const [finished, inProgress] = ["won", "Unfinished · Assisted"].map((hasText) =>
    page.locator(".game-list li", { hasText }),
  );
  await finished.getByRole("button", { name: "Rename" }).click();
  await page.getByLabel("Title").fill("The final");
  await page.keyboard.press("Enter");
  await finished.getByRole("button", { name: "Delete" }).click();
  assert.deepEqual(await titles(page), ["Light vs Dark"]);
  await press(page, "Undo");
  await finished.getByText("Review").click();
  await page.getByRole("heading", { name: "The final" }).waitFor();
  await page.locator("[data-review=done]").waitFor();
  await page.getByRole("slider").press("End");
  await reaches(page, end);
  await page.getByRole("slider").press("Home");
  await reaches(page, "2::0/2::0 L");
  await press(page, "Next turn");
  assert.match(await page.locator(".story").textContent(), /^(You throw|Greedy throws) \d/);
  await library(page);
  await inProgress.getByText("Resume").click();
  await reaches(page, unfinished);
});

test("two tabs keep their own games, and both versions of one that they share", async (t) => {
  const first = await open(t, "#/play?dark=human&seed=tabs&speed=instant");
  await play(first, { picks: 2 });
  const second = await first.context().newPage();
  await second.goto(first.url());
  await play(second, { picks: 4 });
  await play(first, { picks: 1 });
  await first.getByText("Both are saved").waitFor();
  const before = await Promise.all([first, second].map(position));
  await Promise.all([first.reload(), second.reload()]);
  assert.deepEqual(await Promise.all([first, second].map(position)), before);
  assert.notEqual(before[0], before[1]);
  assert.equal((await keptIds(first)).length, 2);
});

test("with storage full or blocked, the player is told and plays on", async (t) => {
  const fill = () => {
    for (let size = 1 << 23; size; size >>= 1) {
      try {
        localStorage[`filler ${size}`] = "x".repeat(size);
      } catch {
        continue;
      }
    }
  };
  const block = () =>
    Object.defineProperty(window, "localStorage", { get: () => window.noSuchThing() });
  for (const [script, cause] of [
    [fill, /storage is full/],
    [block, /blocks storage/],
  ]) {
    const page = await open(t, "#/play?seed=1&speed=instant", {
      ...DESKTOP,
      prepare: (page) => page.addInitScript(script),
    });
    assert.match(await page.locator(".notices").textContent(), cause);
    await press(page, "Dismiss");
    assert.equal(await play(page, { picks: 3 }), 3);
    assert.equal(await page.locator(".notice").count(), 0);
    const reached = await position(page);
    await library(page);
    await goTo(page, "#/play");
    await reaches(page, reached);
  }
});

test("a game that could not be saved is still within reach after another is started", async (t) => {
  const prepare = (page) =>
    page.addInitScript(() => (Storage.prototype.setItem = () => document.noSuchFunction()));
  const page = await open(t, "#/play?dark=human&speed=instant", { prepare });
  await play(page, { picks: 3 });
  const left = await position(page);
  await goTo(page, "#/play?rules=blitz");
  await page.getByRole("link", { name: "Open it" }).click();
  await reaches(page, left);
});

test("damaged data is reported and goes into the backup, which restores everything once", async (t) => {
  const page = await open(t, GAME);
  await play(page, { picks: 3 });
  const [key] = await keptIds(page);
  await page.evaluate((key) => {
    localStorage["ur.game.sound"] = localStorage[key];
    localStorage[key] = localStorage["ur.settings"] = '{"version":1,"rul';
  }, key);
  await page.reload();
  await shows(
    page,
    ".notices",
    /settings could not be opened.*game could not be opened\. The data is cut off/,
  );
  for (const notice of (await page.getByRole("button", { name: "Dismiss" }).all()).reverse())
    await notice.click();
  assert.equal(await play(page, { picks: 2 }), 2);
  await library(page);
  await page.getByText("1 game could not be read").waitFor();
  const backup = await download(page, "Save a backup");
  assert.equal(
    Object.values(JSON.parse(backup).royal_ur_backup).filter((text) => text === '{"version":1,"rul')
      .length,
    2,
  );

  const elsewhere = await open(t, "#/games");
  for (const added of ["3 games", "0 games"]) {
    await pickFile(elsewhere, backup);
    await elsewhere.getByText(`The backup added ${added}.`).waitFor();
  }
  assert.deepEqual(await titles(elsewhere), await titles(page));
});

test("five thousand games fit, and are listed a page at a time", SLOW, async (t) => {
  const page = await open(t, "#/play?light=greedy&dark=novice&seed=many&speed=instant");
  await play(page);
  await page.evaluate(
    (game) =>
      Array.from({ length: 4999 }, (_, n) => (localStorage[`ur.game.${1e11 + n}`] = game)).length,
    JSON.stringify(await saved(page)),
  );
  const started = Date.now();
  await library(page);
  t.diagnostic(`the library opened in ${Date.now() - started} ms`);
  await page.getByText("5,000 games").waitFor();
  await press(page, "Show more");
  assert.equal((await titles(page)).length, 60);
});

test("files come in by picker, drop and paste, and a bad one is refused", async (t) => {
  const page = await open(t, "#/games");
  const carry = (type, text, asFile) =>
    page.evaluate(
      ([type, text, asFile]) => {
        const data = new DataTransfer();
        if (asFile) data.items.add(new File([text], "game"));
        else data.setData("text/plain", text);
        document.dispatchEvent(
          type === "drop"
            ? new DragEvent(type, { dataTransfer: data })
            : new ClipboardEvent(type, { clipboardData: data }),
        );
      },
      [type, text, asFile],
    );
  await pickFile(page, Buffer.from(`\ufeff[Light "Ἀννα"]\r\n${sample("aseb-3.rgn")}`, "utf16le"));
  await page.getByText("It names no rules; its moves fit Aseb.").waitFor();
  assert.deepEqual(await titles(page), ["Ἀννα vs Dark"]);
  await carry("drop", sample("masters-0.json"), true);
  await page.getByText("The rules are Masters.").waitFor();
  await carry("drop", sample("masters-0.json").slice(0, 900), true);
  await page.getByText("cut off at line 1, column 900").waitFor();
  await carry("paste", "1. a@a3 / c@c2", false);
  await press(page, "Blitz");
  await page.getByText("Review it").click();
  await reaches(page, "4:2:0/4:3:0 L");
});

test("a player named <img src=x> stays text in the game, a link, a file and the library", async (t) => {
  const name = "<img src=x>";
  const page = await open(t, "#/new");
  await unfold(page, "Names, match and dice");
  await page.getByLabel("Light’s name").fill(name);
  await press(page, "Start");
  assert.equal(await page.locator(".player-card.light strong").textContent(), name);
  await play(page, { picks: 1 });
  await fromMenu(page, "Share");
  const [link, file] = [
    await page.getByLabel("Link to the game").inputValue(),
    await download(page, "Save as RGN"),
  ];
  const { seed } = (await saved(page)).games[0];
  assert.ok(!link.includes(seed) && !file.includes(seed), "an unfinished game gave its seed away");

  const friend = await open(t, "#/play?position=6:3:0/7::0 L&dark=human");
  await goTo(friend, new URL(link).hash);
  await friend.getByRole("heading", { name: `${name} vs Enkidu` }).waitFor();
  assert.equal(await position(friend), await position(page));
  await press(friend, "Save to my games");
  await friend.waitForURL(/#\/games\//);
  await library(friend);
  await pickFile(friend, file);
  await friend.getByText("The game is added").waitFor();
  assert.equal((await titles(friend)).filter((title) => title === `${name} vs Enkidu`).length, 2);
  assert.equal((await page.locator("img").count()) + (await friend.locator("img").count()), 0);
  await goTo(friend, "#/play");
  await reaches(friend, "6:3:0/7::0 L");
});

test("the dice are promised at the start, counted, checked at the end, and can be swapped", async (t) => {
  const page = await open(t, GAME);
  await fromMenu(page, "Check the dice");
  const [fingerprint, ...more] = await page.locator("code").allTextContents();
  assert.deepEqual(more, []);
  await press(page, "Close");
  await play(page);
  const turns = await savedTurns(page);
  await press(page, "Check the dice");
  await page.getByText(`all ${turns.length} throws follow from the seed`).waitFor();
  const seed = await page.locator("code").last().textContent();
  assert.equal(createHash("sha256").update(seed, "hex").digest("hex"), fingerprint);
  const counts = await page.locator(".charts text:not(.throw)").allTextContents();
  assert.equal(
    Number(counts[2]) + Number(counts[7]),
    turns.filter((turn) => turn.startsWith("2")).length,
  );

  await press(page, "Same dice, swap sides");
  await page.locator(".player-card.dark", { hasText: "You" }).waitFor();
  await nextPrompt(page);
  assert.equal((await saved(page)).games[0].seed, seed);
  assert.equal((await keptIds(page)).length, 2);
});

test("real throws can be typed in for either side, and a slip taken back", async (t) => {
  const page = await open(t, "#/new");
  await unfold(page, "Names, match and dice");
  await page.getByLabel("For both").check();
  await press(page, "Start");
  await press(page, "1");
  await press(page, "Undo");
  await press(page, "3");
  await choice(page, "piece-0").click();
  await page.getByText("Throw your own dice").first().waitFor();
  await press(page, "2");
  await reaches(page, "6:3:0/6:2:0 L");
});
