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

test("house rules are learned once, with progress, and the page says how rough its figures are", async (t) => {
  const page = await open(t, "#/play?rules=finkel,dice=d6&light=master&dark=human&speed=instant");
  const progress = page.getByRole("progressbar", { name: "Rules learned" });
  await progress.waitFor();
  await progress.waitFor({ state: "detached", timeout: 240_000 });
  await play(page, { picks: 2 });

  await page.reload();
  await press(page, "Menu");
  await press(page, "Chances of winning");
  await progress.or(page.locator(".chances")).waitFor();
  assert.equal(await progress.count(), 0);
  assert.match(await page.locator(".chances").textContent(), /learned these rules.*out by about/s);
  assert.equal(await page.locator("[data-fallback]").count(), 0);
});

test("only the eight latest house rules are kept", async (t) => {
  const page = await open(t, "");
  const older = ["a", "b", "c", "d", "e", "f", "g", "h"];
  const keysAfterStoring = (keys) =>
    page.evaluate(async (keys) => {
      const done = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const opening = indexedDB.open("ur-learned", 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore("nets");
      const store = (await done(opening)).transaction("nets", "readwrite").objectStore("nets");
      for (const key of keys) store.put("a net", key);
      if (keys.length > 0) store.put(keys, "order");
      return done(store.getAllKeys());
    }, keys);
  await keysAfterStoring(older);

  const rules = "finkel,dice=d6,pieces=3";
  await goTo(page, `#/play?rules=${rules}&light=master&dark=human&speed=instant`);
  await play(page, { picks: 2 });
  const expected = [...older.slice(0, 7), rules, "order"];
  assert.deepEqual(await keysAfterStoring([]), expected.sort());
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
