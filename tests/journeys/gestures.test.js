import assert from "node:assert/strict";
import { test } from "node:test";

import {
  PHONE,
  centre,
  choice,
  choices,
  drawn,
  open,
  position,
  press,
  reaches,
  seedFor,
  status,
  throwDice,
} from "./support/site.js";

/** Opens a game between two people, with Light's throw showing `marks`. */
async function thrown(t, query, marks, dice = 4, device = undefined) {
  const page = await open(
    t,
    `#/play?${query}&dark=human&speed=instant&seed=${seedFor([marks], dice)}`,
    device,
  );
  await throwDice(page);
  await page.locator("[data-choice]").first().waitFor();
  return page;
}

/** Drags by so many squares, having taken hold `grip` squares below the middle of the target. */
async function drag(page, name, right, down, grip = 0) {
  const [[x, y], { height: square }] = [
    await centre(choice(page, name)),
    await choice(page, name).boundingBox(),
  ];
  await page.mouse.move(x, y + grip * square);
  await page.mouse.down();
  await page.mouse.move(x + right * square, y + down * square, { steps: 4 });
  await page.mouse.up();
}

test("a move is made by its landing, or by a drag; a drag to nowhere makes none", async (t) => {
  const page = await thrown(t, "position=5:1,5:0/7::0 L", 2);
  await drag(page, "piece-5", 1, -1);
  assert.equal(await position(page), "5:1,5:0/7::0 L");
  await drag(page, "piece-5", 2, 0);
  await reaches(page, "5:1,7:0/7::0 D");
  await press(page, "Undo");
  const [[x, y], { width }] = [
    await centre(choice(page, "piece-1")),
    await choice(page, "piece-1").boundingBox(),
  ];
  await page.mouse.click(x - 2 * width, y);
  await reaches(page, "5:3,5:0/7::0 D");
});

test("a finger drags a piece", async (t) => {
  const page = await thrown(t, "position=5:1,5:0/7::0 L", 2, 4, PHONE);
  const [[x, y], { height }] = [
    await centre(choice(page, "piece-5")),
    await choice(page, "piece-5").boundingBox(),
  ];
  const devtools = await page.context().newCDPSession(page);
  for (const [type, squares] of [
    ["touchStart", 0],
    ["touchMove", 1],
    ["touchMove", 2],
  ]) {
    await devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: [{ x, y: y + squares * height }],
    });
  }
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await reaches(page, "5:1,7:0/7::0 D");
});

test("a piece that cannot move says why", async (t) => {
  const page = await thrown(t, "position=6:6:0/6:8:0 L", 2);
  await page.mouse.click(...(await centre(page.locator(".piece[data-side=L][data-step='6']"))));
  assert.equal(await status(page), "That piece cannot move. The piece on that rosette is safe.");
});

test("stacks: the top gives one piece, the body all, and a tap asks", async (t) => {
  const page = await thrown(t, "rules=stacks&position=0:5,5,5:4/7::0 L", 2, 3);
  await drag(page, "piece-5", 2, 0, -0.3);
  await reaches(page, "0:5,5,7:4/7::0 D");
  await press(page, "Undo");
  await drag(page, "piece-5", 2, 0, 0.1);
  await reaches(page, "0:7,7,7:4/7::0 D");
  await press(page, "Undo");
  await choice(page, "piece-5").click();
  assert.deepEqual(await choices(page), ["count-1", "count-3"]);
  await choice(page, "count-3").click();
  await reaches(page, "0:7,7,7:4/7::0 D");
  assert.equal(await page.locator(".piece .badge").textContent(), "3");
});

test("split: parts are spent and taken back, and none that leads nowhere is offered", async (t) => {
  const page = await thrown(t, "rules=split&position=0:9,13:5/7::0 L", 3);
  await choice(page, "piece-9").click();
  // Going 1 would leave 2, which the piece on 13 cannot use.
  assert.deepEqual(await choices(page), ["landing-11", "landing-12"]);
  await choice(page, "landing-11").click();
  await choice(page, "piece-13").waitFor();
  assert.equal(await status(page), "1 left to spend. Pick another piece.");
  assert.equal(await drawn(page, 14), "0:11,13:5/7::0");
  await press(page, "Take back");
  assert.equal(await drawn(page, 14), "0:9,13:5/7::0");
  await choice(page, "piece-13").click();
  await choice(page, "piece-9").click();
  await reaches(page, "0:11:6/7::0 L");
});

test("jewels: the odd scoring is spelt out, and the free entry is a choice", async (t) => {
  const page = await thrown(t, "rules=jewels&position=6:3:0/7::0 L", 2, 3);
  assert.equal(await status(page), "2 marks: move 1, throw again.");
  for (const [answer, after] of [
    ["decline", "6:4:0/7::0 L"],
    ["piece-0", "5:1,4:0/7::0 L"],
  ]) {
    await choice(page, "piece-3").click();
    await choice(page, answer).click();
    await reaches(page, after);
    await press(page, "Undo");
  }
});

test("bell: a fine is seen to change hands", async (t) => {
  const page = await open(
    t,
    `#/play?rules=bell,fine=3&dark=human&position=6:3:0/7::0 L&seed=${seedFor([2], 3)}`,
  );
  await throwDice(page);
  await choice(page, "piece-3").click();
  assert.equal(
    await page
      .locator(".fine")
      .evaluate((token) => `${token.textContent} ${token.getAnimations().length}`),
    "+3 1",
  );
  await page.locator("[data-action=throw]").waitFor();
  assert.deepEqual(await page.locator(".tokens").allTextContents(), [
    "Purse18",
    "Purse12",
    "Pool10",
  ]);
});

test("murray: pieces show which way they are heading", async (t) => {
  const page = await open(t, "#/play?rules=finkel,path=murray&position=5:6,18:0/7::0 L");
  const heading = (step) =>
    page.locator(`.piece[data-step='${step}'] .heading`).getAttribute("transform");
  assert.match(await heading(6), /rotate\(0\)/);
  assert.match(await heading(18), /rotate\(180\)/);
});
