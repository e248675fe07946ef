import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, goTo, open, play, press, saved, seedFor, unfold } from "./support/site.js";

const NETS = "**/nets/*";

test("a newcomer meets the novice, and after a win is offered the next level", async (t) => {
  const page = await open(t, "");
  await press(page, "Play");
  assert.equal(await page.locator(".player-card.dark .who").textContent(), "EnkiduNovice");
  await goTo(page, `#/play?position=0:14:6/7::0 L&seed=${seedFor([1])}&speed=instant`);
  await page.locator("[data-position^='0:14']").waitFor();
  await play(page);
  await press(page, "Play Ninkasi");
  await page.locator(".player-card.dark", { hasText: "Ninkasi" }).waitFor();
  await page.getByRole("link", { name: "Ur: home" }).click();
  await page.reload();
  await press(page, "Play");
  assert.equal((await saved(page)).dark, "casual");
});

test("a net is fetched once, and only for a level that needs it", async (t) => {
  for (const [bot, expected] of [
    ["novice", []],
    ["master", ["blitz.urnet"]],
  ]) {
    const fetched = [];
    const prepare = (page) =>
      page
        .context()
        .route(NETS, (route) =>
          route.continue(void fetched.push(route.request().url().split("/").pop())),
        );
    const page = await open(t, `#/play?rules=blitz&dark=${bot}&seed=net&speed=instant`, {
      ...DESKTOP,
      prepare,
    });
    await play(page, { picks: 6 });
    assert.deepEqual(fetched, expected);
    assert.equal(await page.locator("[data-fallback]").count(), 0);
  }
});

test("if the net is missing or is not a net, the player is told and search stands in", async (t) => {
  for (const [response, cause] of [
    [{ status: 404 }, /answered 404/],
    [{ body: "<!doctype html>" }, /some other file/],
  ]) {
    const prepare = (page) => page.context().route(NETS, (route) => route.fulfill(response));
    const page = await open(t, "#/play?dark=master&seed=net&speed=instant", {
      ...DESKTOP,
      prepare,
    });
    assert.equal(await play(page, { picks: 5 }), 5);
    assert.match(await page.locator("[data-fallback]").textContent(), cause);
  }
});

test("set-up gives each level's name and strength", async (t) => {
  const page = await open(t, "#/new");
  const dark = page.getByRole("group", { name: "Opponent (Dark)" });
  await dark.getByLabel(/^Puabi/).check();
  await dark.getByText("She wins about 1 game in 3 against perfect play.").waitFor();
  await dark.getByLabel(/^Gudea/).check();
  await dark.getByText("He wins about 3 games in 7 against perfect play.").waitFor();
  await dark.getByLabel(/^Nisaba/).check();
  await page.getByRole("button", { name: "Solve on this device" }).waitFor();
  await unfold(page, "Names, match and dice");
  await page.getByRole("group", { name: "Simple bot for Dark" }).getByLabel("Cautious").check();
  await press(page, "Start");
  assert.equal((await saved(page)).dark, "cautious");
});
