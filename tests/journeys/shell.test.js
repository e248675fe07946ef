import assert from "node:assert/strict";
import { test } from "node:test";

import { ROUTES } from "../../scripts/lib/routes.js";
import {
  DESKTOP,
  PHONE,
  SLOW,
  open,
  play,
  position,
  press,
  reaches,
  visit,
} from "./support/site.js";

const SECTIONS = ["Play", "Learn", "Puzzles", "Games", "Lab"];
const bar = (page) => page.getByRole("navigation", { name: "Main" });

/** The bar's links that a press would reach, with nothing scrolled or opened first. */
const linksInReach = (page) =>
  page.locator(".main-links a").evaluateAll((links) =>
    links
      .filter((link) => {
        const { x, y, width, height } = link.getBoundingClientRect();
        return link.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      })
      .map((link) => link.textContent),
  );

test(
  "the five sections are one press from every screen, and code is fetched only once",
  SLOW,
  async (t) => {
    for (const device of [DESKTOP, PHONE]) {
      const page = await open(t, "#/play?seed=1&speed=instant", device);
      await play(page, { picks: 2 });
      const fetched = [];
      page.on("request", (request) => fetched.push(request.url()));
      for (const route of ROUTES) {
        await visit(page, route);
        const givesWay = device === PHONE && ["#/play", "#/birds", "#/birds/learn"].includes(route);
        assert.deepEqual(await linksInReach(page), givesWay ? [] : SECTIONS, route);
      }
      const code = fetched.filter(
        (url) => /\.(js|wasm|css)$/.test(url) && !/worker|offline/.test(url),
      );
      assert.deepEqual(code, []);
      const { y } = await bar(page).boundingBox();
      assert.equal(y > device.viewport.height / 2, device === PHONE);
    }
  },
);

test("a game waits while the player goes round the site and changes a setting", async (t) => {
  const page = await open(t, "#/play?seed=1&speed=instant", PHONE);
  await play(page, { picks: 2 });
  const left = await position(page);
  await press(page, "Menu");
  await page.getByRole("dialog").getByRole("link", { name: "Puzzles" }).click();
  await bar(page).getByRole("link", { name: "Learn" }).click();
  await page.getByRole("heading", { name: "Throw and enter" }).waitFor();
  assert.equal(await bar(page).locator("[aria-current]").textContent(), "Learn");

  for (const [name, hash] of [
    ["Analysis", /#\/analysis/],
    ["Camel race", /#\/camels/],
    ["Settings", /#\/settings/],
  ]) {
    await press(page, "More");
    await page.getByRole("dialog").getByRole("link", { name }).click();
    await page.waitForURL(hash);
  }
  await page.getByLabel("Coins").check();
  await bar(page).getByRole("link", { name: "Play" }).click();
  await reaches(page, left);
  assert.equal(await page.locator(".tray .coin").count(), 4);
});
