import assert from "node:assert/strict";
import { test } from "node:test";

import {
  DESKTOP,
  download,
  goTo,
  open,
  play,
  press,
  reaches,
  saved,
  visit,
} from "./support/site.js";

/** Has the browser give this answer when it is asked to keep the site's data. */
const answering = (answer) => (page) =>
  page.addInitScript((answer) => {
    window.timesAsked = 0;
    navigator.storage.persist = async () => ++window.timesAsked && answer;
    navigator.storage.persisted = async () => window.timesAsked > 0 && answer;
  }, answer);

test("the browser is asked to keep data once there is a move, and its answer is shown", async (t) => {
  const page = await open(t, "#/play?seed=1&speed=instant", {
    ...DESKTOP,
    prepare: answering(true),
  });
  assert.equal(await page.evaluate(() => window.timesAsked), 0);
  await play(page, { picks: 3 });
  assert.equal(await page.evaluate(() => window.timesAsked), 1);
  await visit(page, "#/settings");
  await page.getByText("This browser has agreed to keep your games").waitFor();
});

test("if it refuses, a backup is suggested once, on the first screen", async (t) => {
  const page = await open(t, "", { ...DESKTOP, prepare: answering(false) });
  for (const pieces of [2, 3, 4]) {
    await goTo(page, `#/play?rules=finkel,pieces=${pieces}&dark=human&speed=instant`);
    await reaches(page, `${pieces}::0/${pieces}::0 L`);
    await play(page, { picks: 1 });
  }
  assert.equal(await page.locator(".notices .notice").count(), 0);
  await visit(page, "#/");
  await page.getByText("This browser may clear your games one day.").waitFor();
  assert.match(await download(page, "Save a backup"), /ur\.game\./);
  await page.reload();
  await visit(page, "#/games");
  await page.getByText("This browser has not promised to keep your games").waitFor();
  assert.equal(await page.locator(".notices .notice").count(), 0);
});

test("data from a newer version is named as such, and left untouched", async (t) => {
  const page = await open(t, "#/play?seed=1&speed=instant");
  await play(page, { picks: 1 });
  const game = JSON.stringify({ ...(await saved(page)), version: 99 });
  const newer = await page.evaluate((game) => {
    const items = {
      [`ur.game.${localStorage["ur.current"]}`]: game,
      "ur.settings": '{"version":99,"speed":"warp"}',
      "ur.house-rules": '{"version":99,"sets":[]}',
    };
    Object.assign(localStorage, items);
    return items;
  }, game);
  await page.reload();
  await page.getByText("from a newer version of the game").first().waitFor();
  await play(page, { picks: 1 });
  await press(page, "Mute");
  await visit(page, "#/new?rules=blitz,pieces=2&name=Mine");
  await page.getByRole("button", { name: "Save these rules" }).press("Enter");
  await page.getByText("Your house rules could not be saved.").waitFor();
  const now = await page.evaluate(() => ({ ...localStorage }));
  for (const [key, text] of Object.entries(newer)) assert.equal(now[key], text, key);
});

test("a download has its media type", async (t) => {
  const page = await open(t, "#/games");
  await page.evaluate(() => {
    const create = URL.createObjectURL;
    URL.createObjectURL = (blob) => (window.mediaType = blob.type) && create(blob);
  });
  await download(page, "Save a backup");
  assert.equal(await page.evaluate(() => window.mediaType), "application/json");
});
