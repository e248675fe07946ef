// One test or more for each thing that players of such games complain of.
import assert from "node:assert/strict";
import { test } from "node:test";

import {
  DESKTOP,
  centre,
  choice,
  choices,
  drawn,
  nextPrompt,
  open,
  play,
  position,
  press,
  reaches,
  saved,
  savedTurns,
  seedFor,
  status,
  throwDice,
} from "./support/site.js";

const CAPTURE = `position=5:2,5:0/5:3,7:0 L&seed=${seedFor([2, 2])}`;
const WORKER = "**/ur-worker_bg.wasm";

/** The page's timers stand still until the test runs them. */
async function openFrozen(t, address) {
  const page = await open(t, address, {
    ...DESKTOP,
    prepare: (page) => page.clock.install({ time: 0 }),
  });
  await page.clock.pauseAt(60_000);
  return page;
}

test("passes: one is explained and goes by itself", async (t) => {
  const page = await open(t, `#/play?dark=human&position=0:6:6/6:8:0 L&seed=${seedFor([2])}`);
  await throwDice(page);
  await page.locator(".status", { hasText: "Light passes. The piece on that rosette is safe." }).waitFor();
  await reaches(page, "0:6:6/6:8:0 D");
});

test("passes: a click skips the wait", async (t) => {
  const page = await openFrozen(t, `#/play?dark=human&seed=${seedFor([0])}`);
  await throwDice(page);
  await page.clock.runFor(600);
  assert.equal(await status(page), "Light passes. A throw of 0 moves nothing.");
  await press(page, "Continue");
  await reaches(page, "7::0/7::0 D");
});

test("fast input: a flurry of clicks and keys makes one move, the one shown", async (t) => {
  const page = await openFrozen(t, `#/play?dark=human&${CAPTURE}`);
  await page.mouse.click(...(await centre(page.locator("[data-action=throw]"))), { clickCount: 3 });
  await page.clock.runFor(600);
  const [first, second] = [
    await centre(choice(page, "piece-2")),
    await centre(choice(page, "piece-5")),
  ];
  await page.mouse.click(...first, { clickCount: 3 });
  await page.mouse.click(...second);
  for (const key of ["Enter", "Space", "t", "Enter"]) await page.keyboard.press(key);
  await page.clock.runFor(5000);
  assert.deepEqual(await savedTurns(page), ["2 from 2"]);
});

test("fast input: a held key is one gesture", async (t) => {
  const page = await open(t, `#/play?dark=human&${CAPTURE}&speed=instant`);
  await page.keyboard.down("Enter");
  await choice(page, "piece-2").waitFor();
  for (let repeat = 0; repeat < 10; repeat++) await page.keyboard.down("Enter");
  assert.deepEqual(await savedTurns(page), ["2"]);
});

test("picture and state: the winner is declared only once the last piece has left", async (t) => {
  const page = await open(t, `#/play?position=0:12:6/6:3:0 L&seed=${seedFor([3])}`);
  await throwDice(page);
  await choice(page, "piece-12").click();
  assert.equal(await drawn(page), "still moving");
  assert.equal(await page.locator("[data-result]").count(), 0);
  await page.locator("[data-result]").waitFor();
  assert.equal(await drawn(page), "0::7/6:3:0");
});

test("picture and state: they agree after a hidden tab, whose animations never ran", async (t) => {
  const page = await openFrozen(t, `#/play?dark=human&${CAPTURE}`);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await throwDice(page);
  await page.clock.runFor(600);
  await choice(page, "piece-5").dispatchEvent("click");
  assert.equal(await drawn(page), "still moving");
  await page.clock.fastForward(60_000);
  assert.equal(await drawn(page), "5:2,7:0/6:3:0");
});

test("undo: a capture is taken back exactly, in mid-flight or after the bot has replied", async (t) => {
  const page = await open(t, `#/play?dark=greedy&${CAPTURE}`);
  await throwDice(page);
  const replies = [];
  for (const waitForBot of [false, true, true]) {
    await choice(page, "piece-5").click();
    if (waitForBot) replies.push(await nextPrompt(page).then(() => savedTurns(page)));
    await press(page, "Undo");
    await reaches(page, "5:2,5:0/5:3,7:0 L");
    assert.equal(await drawn(page), "5:2,5:0/5:3,7:0");
    assert.deepEqual(await savedTurns(page), ["2"]);
  }
  assert.deepEqual(replies[0], replies[1]);
});

test("undo: a reply that comes afterwards is ignored", async (t) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const prepare = (page) =>
    page.context().route(WORKER, (route) => released.then(() => route.continue()));
  const page = await open(t, `#/play?dark=greedy&${CAPTURE}&speed=instant`, {
    ...DESKTOP,
    prepare,
  });
  await throwDice(page);
  await choice(page, "piece-5").click();
  await page.locator(".status", { hasText: "thinking" }).waitFor();
  await press(page, "Undo");
  release();
  // The worker answers in order, so the bot's reply has come before these chances do.
  await press(page, "Menu");
  await press(page, "Chances of winning");
  await page.locator(".chances").waitFor();
  await press(page, "Close");
  assert.equal(await position(page), "5:2,5:0/5:3,7:0 L");
  assert.deepEqual(await savedTurns(page), ["2"]);
  await play(page, { picks: 3 });
  assert.equal(await page.locator("[data-fallback]").count(), 0);
});

test("saving: a reload resumes after a throw and in the middle of a move", async (t) => {
  const page = await open(t, `#/play?dark=human&${CAPTURE}`);
  await throwDice(page);
  await page.reload();
  await choice(page, "piece-5").click();
  await page.reload();
  assert.equal(await position(page), "5:2,7:0/6:3:0 D");
  assert.deepEqual(await savedTurns(page), ["2 from 5"]);
});

test("bot errors: a worker that fails once is restarted unnoticed", async (t) => {
  const prepare = (page) =>
    page.context().route(WORKER, (route) => route.fulfill({ status: 404 }), { times: 1 });
  const page = await open(t, `#/play?dark=greedy&${CAPTURE}&speed=instant`, {
    ...DESKTOP,
    prepare,
    allowErrors: true,
  });
  await play(page, { picks: 3 });
  const [worker] = page.workers().slice(-1);
  await worker.evaluate(() => (self.onmessage = () => self.noSuchFunction()));
  await play(page, { picks: 4 });
  assert.notEqual(page.workers().at(-1), worker);
  assert.equal(await page.locator("[data-fallback]").count(), 0);
});

test("bot errors: with no worker at all the player is told, plays on, and can retry", async (t) => {
  const prepare = (page) => page.context().route(WORKER, (route) => route.fulfill({ status: 404 }));
  const page = await open(t, `#/play?dark=search:3&${CAPTURE}&speed=instant`, {
    ...DESKTOP,
    prepare,
    allowErrors: true,
  });
  assert.equal(await play(page, { picks: 5 }), 5);
  assert.match(await page.locator("[data-fallback]").textContent(), /simpler one is playing instead/);
  await page.context().unroute(WORKER);
  await press(page, "Retry");
  await play(page, { picks: 3 });
  assert.equal(await page.locator("[data-fallback]").count(), 0);
});

test("pace: the speed is kept, and throws and forced moves can play themselves", async (t) => {
  const page = await open(t, "#/play?rules=finkel,pieces=1&seed=pace");
  await press(page, "Menu");
  await page.getByLabel("Instant").check();
  await page.getByLabel("Play forced moves for me").check();
  await page.getByLabel("Throw for me").check();
  await page.reload();
  await page.locator("[data-result]").waitFor();
  assert.equal(await page.locator(".last-move use").count(), 1);
  assert.equal(await page.locator(".move-list li").count(), (await savedTurns(page)).length);
});

test("keys: the move on show is the one that a key plays, even under the mouse", async (t) => {
  const page = await open(t, `#/play?dark=human&${CAPTURE}&speed=instant`);
  await page.keyboard.press("t");
  await choice(page, "piece-2").waitFor();
  assert.equal(await page.locator(".caption").textContent(), "Throw again");
  await choice(page, "piece-5").hover();
  assert.equal(await page.locator(".caption").textContent(), "Capture");
  await page.keyboard.press("Enter");
  await reaches(page, "5:2,7:0/6:3:0 D");
});

test("keys: the menu needs no mouse, and gives the focus back", async (t) => {
  const page = await open(t, "#/play?seed=keys");
  await page.getByRole("button", { name: "Menu" }).focus();
  await page.keyboard.press("Enter");
  await page.locator("dialog[open]").waitFor();
  for (const key of ["t", "Escape"]) await page.keyboard.press(key);
  assert.equal(await page.locator(":focus").getAttribute("aria-label"), "Menu");
  assert.deepEqual(await savedTurns(page), [], "a shortcut fired behind the dialog");
  await page.locator("dialog").waitFor({ state: "detached" });
  await page.keyboard.press("Enter");
  for (const name of ["Menu", "Resign this game?"]) {
    await page.getByRole("dialog", { name }).waitFor();
    while ((await page.locator(":focus").textContent()) !== "Resign")
      await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
  }
  assert.equal(await page.locator("[data-result]").getAttribute("data-result"), "dark");
  assert.equal((await saved(page)).games[0].winner, "D");
});

test("keys: shortcuts leave text fields, the browser's keys and scrolling alone", async (t) => {
  const page = await open(t, `#/play?dark=human&${CAPTURE}&speed=instant`);
  await page.evaluate(() => document.querySelector("main").append(document.createElement("input")));
  await page.locator("main > input").pressSequentially("tump");
  assert.equal(await page.locator("main > input").inputValue(), "tump");
  await page.getByRole("button", { name: "Menu" }).focus();
  await page.keyboard.press("Control+t");
  assert.deepEqual(await savedTurns(page), []);

  await page.keyboard.press("t");
  await choice(page, "piece-2").waitFor();
  await page.evaluate(() =>
    addEventListener("keydown", (event) => (window.swallowed ||= event.defaultPrevented)),
  );
  for (const key of ["ArrowDown", "PageDown", "End"]) await page.keyboard.press(key);
  assert.equal(await page.evaluate(() => window.swallowed), false);
  assert.deepEqual(await choices(page), ["piece-2", "piece-5"]);
});
