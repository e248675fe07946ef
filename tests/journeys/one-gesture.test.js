// One gesture does one thing, what is pressed is what is played, and every deletion can be undone.
import assert from "node:assert/strict";
import { test } from "node:test";

import {
  DESKTOP,
  IS_FULL_RUN,
  PHONE,
  SLOW,
  centre,
  choice,
  choices,
  doublePress,
  goTo,
  open,
  play,
  position,
  press,
  reaches,
  savedTurns,
  seedFor,
  shows,
  throwDice,
  visit,
} from "./support/site.js";

const button = (page, name) => page.getByRole("button", { name, exact: true }).first();
const stored = (page, key) => page.evaluate((key) => JSON.parse(localStorage[key]), key);

test("a double press saves house rules once, and deletes one game of two", async (t) => {
  for (const device of [DESKTOP, PHONE]) {
    const page = await open(t, "#/new?rules=finkel,pieces=2&name=Short", device);
    await doublePress(page, button(page, "Save these rules"), device);
    await page.getByText("These rules are saved.").waitFor();
    assert.equal((await stored(page, "ur.house-rules")).kept.length, 1);

    for (const pieces of [2, 3]) {
      await goTo(page, `#/play?rules=finkel,pieces=${pieces}&dark=human&speed=instant`);
      await reaches(page, `${pieces}::0/${pieces}::0 L`);
      await play(page, { picks: 1 });
    }
    await visit(page, "#/games");
    await doublePress(page, button(page, "Delete"), device);
    await page.getByText("Game deleted.").waitFor();
    assert.equal(await page.locator(".game-list li").count(), 1);
  }
});

test("a double press in the camel race takes one person's turn", async (t) => {
  const race = { version: 1, rules: "full", seats: [null, null], seed: 1, actions: [] };
  const prepare = (page) =>
    page.addInitScript((race) => (localStorage["ur.camel-race"] ??= JSON.stringify(race)), race);
  const page = await open(t, "#/camels", { ...DESKTOP, prepare });
  const roll = page.locator("[data-action=roll]");
  await doublePress(page, roll);
  await roll.waitFor();
  await press(page, "Bet on the winner");
  await doublePress(page, choice(page, "blue"));
  await roll.waitFor();
  assert.deepEqual((await stored(page, "ur.camel-race")).actions, [
    "roll",
    { bet: ["winner", "blue"] },
  ]);
  assert.equal(await page.locator("[aria-pressed=true]").count(), 0);
});

test("a tap after a drag to nowhere plays its move", async (t) => {
  const page = await open(
    t,
    `#/play?position=5:1,5:0/7::0 L&dark=human&speed=instant&seed=${seedFor([2])}`,
    PHONE,
  );
  await throwDice(page);
  const [x, y] = await centre(choice(page, "piece-5"));
  const devtools = await page.context().newCDPSession(page);
  for (const [type, across] of [
    ["touchStart", 0],
    ["touchMove", 40],
    ["touchMove", 90],
  ]) {
    await devtools.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: x + across, y }] });
  }
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await page.touchscreen.tap(x, y);
  await reaches(page, "5:1,7:0/7::0 D");
});

/** Runs in the page. Plays on, and gives each mark whose visible centre would take a press for another pick. */
async function findMisplacedPicks(picks) {
  const tick = () => new Promise((resume) => setTimeout(resume));
  const centreOf = (element) => {
    const box = element.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
  };
  const faults = [];
  let checked = 0;
  for (let picked = 0; picked < picks && !document.querySelector("[data-result]");) {
    await tick();
    document.querySelector("[data-action=throw]")?.click();
    const where = document.querySelector("[data-position]").dataset.position;
    const marks = document.querySelectorAll(".target > g > *");
    for (const mark of marks) {
      const pressed = document.elementFromPoint(...centreOf(mark));
      // The top of a tall stack has a shape of its own, outside its pick.
      const isOwn = pressed.closest(".target") === mark.closest(".target");
      const isOverhang = pressed.matches(".choices > .hit[tabindex]") && mark.matches(".movable");
      if (!isOwn && !isOverhang) faults.push(`${where}: ${mark.getAttribute("class")}`);
      checked++;
    }
    for (const landing of document.querySelectorAll(".preview .landing")) {
      const cover = document.elementFromPoint(...centreOf(landing));
      if (cover.closest(".target")?.querySelector(".bubble"))
        faults.push(`${where}: a bubble covers a landing`);
    }
    const all = document.querySelectorAll("[data-choice]");
    if (all.length > 0) {
      // The last of them is the furthest piece or the whole stack, and the first builds stacks up.
      all[picked++ % 3 ? 0 : all.length - 1].dispatchEvent(
        new MouseEvent("click", { bubbles: true }),
      );
    }
  }
  return { faults, checked };
}

test(
  "the visible centre of every pick takes that pick's press, in every rule set",
  SLOW,
  async (t) => {
    const starts = [
      ...["finkel", "bell", "jewels", "stacks", "split", "masters", "blitz", "aseb"].map(
        (rules) => `rules=${rules}`,
      ),
      "rules=split,path=murray",
      `rules=stacks&position=1:6,7,7,7,7,7:0/6:3:0 L&seed=${seedFor([2], 3)}`,
      `rules=stacks&position=3:4,4,4,9:0/6:3:0 L&seed=${seedFor([1], 3)}`,
    ];
    for (const device of IS_FULL_RUN ? [PHONE, DESKTOP] : [PHONE]) {
      const page = await open(t, "", device);
      for (const start of starts) {
        await visit(page, `#/play?${start}&dark=human&speed=instant`);
        const { faults, checked } = await page.evaluate(findMisplacedPicks, 12);
        assert.deepEqual(faults, [], start);
        assert.ok(checked >= 12, start);
      }
    }
  },
);

test("the very top of a tall stack picks that stack, not the piece behind it", async (t) => {
  const start = `position=1:6,7,7,7,7,7:0/6:3:0 L&seed=${seedFor([2], 3)}`;
  const page = await open(t, `#/play?rules=stacks&${start}&dark=human&speed=instant`, PHONE);
  await throwDice(page);
  await choice(page, "piece-7").waitFor();
  const top = await page.locator(".target:has([data-choice=piece-7]) .movable .line").boundingBox();
  await page.touchscreen.tap(top.x + top.width / 2, top.y + 4);
  await choice(page, "count-5").waitFor();
  assert.deepEqual(await choices(page), ["count-1", "count-5"]);
});

test("with two people, each resigns by name", async (t) => {
  const page = await open(t, "#/play?dark=human&light_name=Ann&dark_name=Bo");
  await press(page, "Menu");
  await press(page, "Resign");
  await press(page, "Bo resigns");
  await shows(page, "[data-result=light]", "Ann wins");
});

test("arrow keys and letters work after Undo and the menu, and on a Russian keyboard", async (t) => {
  const page = await open(
    t,
    `#/play?position=5:1,5:0/7::0 L&dark=human&speed=instant&seed=${seedFor([2])}`,
  );
  await page.evaluate(() =>
    document.dispatchEvent(new KeyboardEvent("keydown", { key: "е", code: "KeyT" })),
  );
  await choice(page, "piece-5").click();
  for (const presses of [["Undo"], ["Menu", "Close"]]) {
    for (const name of presses) await press(page, name);
    await page.locator("dialog").waitFor({ state: "detached" });
    await page.keyboard.press("ArrowRight");
    await page.locator("[data-choice]:focus").waitFor();
  }
  assert.deepEqual(await savedTurns(page), ["2"]);
});

test("deleted house rules, strategies and analysis positions come back with Undo", async (t) => {
  const page = await open(t, "#/new?rules=finkel,pieces=2&name=Short");
  await press(page, "Save these rules");
  await press(page, "Delete these rules");
  await press(page, "Undo");
  await page.getByText("These rules are saved.").waitFor();

  await visit(page, "#/lab/strategy");
  await page.getByLabel("Name").fill("Mine");
  await press(page, "Save");
  await page
    .locator(".saved")
    .getByRole("button", { name: /Delete/ })
    .click();
  await press(page, "Undo");
  await shows(page, ".saved", "Mine");

  await visit(page, "#/analysis?position=3:2,7,10:1/4:3,9:1 D");
  await page.getByLabel("Set up", { exact: true }).first().check();
  await page.getByLabel("Rules string").fill("finkel,pieces=5");
  await reaches(page, "1:2,7,10:1/2:3,9:1 D");
  await press(page, "Clear the board");
  await reaches(page, "5::0/5::0 D");
  await press(page, "Undo");
  await reaches(page, "1:2,7,10:1/2:3,9:1 D");
  assert.equal(await position(page), "1:2,7,10:1/2:3,9:1 D");
});
