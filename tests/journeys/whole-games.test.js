import assert from "node:assert/strict";
import { test } from "node:test";

import {
  DESKTOP,
  PHONE,
  SLOW,
  drawn,
  marksOf,
  open,
  play,
  position,
  press,
  saved,
  savedTurns,
  tabTo,
} from "./support/site.js";

async function assertFinished(page, goal) {
  const [sides, winner] = (await position(page)).split(" ");
  assert.match(sides.split("/")[winner === "L" ? 0 : 1], /^0::\d$/);
  assert.equal(
    await page.locator("[data-result]").getAttribute("data-result"),
    winner === "L" ? "light" : "dark",
  );
  assert.equal(await drawn(page, goal), sides);
  assert.equal(
    await page.locator("[data-fallback], [data-choice], [data-action=throw]").count(),
    0,
  );
}

test("one click on the first screen starts a game against the computer", async (t) => {
  const page = await open(t, "");
  await press(page, "Play");
  await page.locator("[data-action=throw]").waitFor();
  const match = await saved(page);
  assert.deepEqual([match.rules, match.light, match.dark === "human"], ["finkel", "human", false]);
  assert.equal(await position(page), "7::0/7::0 L");
});

test(
  "a whole game by mouse, with the dice that the seed gives, then a rematch",
  SLOW,
  async (t) => {
    const page = await open(
      t,
      "#/play?rules=finkel&light=human&dark=search:2&seed=mouse&speed=instant",
    );
    const inlay = await page.locator(".inlay").elementHandle();
    assert.ok((await play(page)) > 20);
    assert.ok(
      await inlay.evaluate((element) => element.isConnected),
      "the board was rebuilt during play",
    );
    await assertFinished(page);
    const turns = await savedTurns(page);
    assert.equal(await page.locator(".move-list li").count(), turns.length);
    const belowTheEdge = await page
      .locator(".move-list")
      .evaluate((list) => list.scrollHeight - list.clientHeight - list.scrollTop);
    assert.ok(belowTheEdge < 2, "the last move is out of sight");
    const lightThrows = await page
      .locator(".move-list li:has-text('You throw') b")
      .allTextContents();
    assert.deepEqual(lightThrows.map(Number), marksOf("mouse", "light", 4, lightThrows.length));

    const { seed } = (await saved(page)).games[0];
    await press(page, "Rematch");
    await page.locator("[data-action=throw]").waitFor();
    const [rematch] = (await saved(page)).games;
    assert.equal(rematch.start, "7::0/7::0 D");
    assert.notEqual(rematch.seed, seed);
  },
);

test("a whole game by keyboard alone, from the first screen", SLOW, async (t) => {
  const prepare = (page) =>
    page.addInitScript(() =>
      localStorage.setItem("ur.settings", '{"version":1,"speed":"instant"}'),
    );
  const page = await open(t, "", { ...DESKTOP, prepare });
  await tabTo(page, "[data-start=play]");
  await page.keyboard.press("Enter");
  await play(page, { by: "keyboard" });
  await assertFinished(page);
  assert.match(await page.getByRole("log").textContent(), /(You win|Enkidu wins)\./);
  await page.keyboard.press("Enter");
  assert.equal(
    await page.locator("[data-result]").count(),
    1,
    "one key too many started a rematch",
  );
});

test("two players share one device, and two bots play by themselves", async (t) => {
  for (const seats of ["light=human&dark=human", "light=random&dark=greedy"]) {
    const page = await open(t, `#/play?rules=finkel,pieces=2&${seats}&seed=seats&speed=instant`);
    assert.equal((await play(page)) > 0, seats.includes("human"));
    await assertFinished(page);
  }
});

const GOALS = {
  "finkel,pieces=3": 15,
  "bell,pieces=3": 14,
  "jewels,pieces=3": 15,
  "stacks,pieces=3": 14,
  "split,pieces=3": 14,
  "masters,pieces=3": 17,
  "blitz,pieces=3": 17,
  "aseb,pieces=3": 17,
  "finkel,path=murray,pieces=2": 28,
  "split,path=skiriuk,pieces=2": 23,
};

for (const [rules, goal] of Object.entries(GOALS)) {
  test(
    `${rules} is played to its end by touch at 360x640`,
    /^(finkel|stacks|jewels),pieces/.test(rules) ? {} : SLOW,
    async (t) => {
      const page = await open(
        t,
        `#/play?rules=${rules}&light=human&dark=search:1&seed=touch&speed=instant`,
        PHONE,
      );
      const each = async () => {
        const unfit = await page
          .locator("[data-choice], [data-action=throw]")
          .evaluateAll((targets) =>
            targets
              .map((target) => target.getBoundingClientRect().toJSON())
              .filter(
                (box) =>
                  Math.min(box.width, box.height) < 44 ||
                  box.left < 0 ||
                  box.right > 360 ||
                  box.bottom > 640,
              ),
          );
        assert.deepEqual(unfit, [], "a target is under 44 px or off the screen");
      };
      await play(page, { by: "touch", each });
      await assertFinished(page, goal);
    },
  );
}
