import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, SLOW, download, goTo, open, play, press, shows, ur } from "./support/site.js";

const finished = (page) => page.locator("[data-run=done]").waitFor();

test("one seed gives the page, on any number of workers, the same results as ur", async (t) => {
  const page = await open(t, "#/lab", PHONE);
  for (const [address, command] of [
    [
      "duel?bot=random&bot=random&games=20000&seed=7&workers=3",
      "simulate --bots=random,random --games=20000 --seed=7",
    ],
    [
      "duel?rules=jewels,pieces=2&bot=master&bot=casual&games=40&paired=yes&details=yes&workers=1",
      "simulate --rules=jewels,pieces=2 --bots=master,casual --games=40 --paired --details",
    ],
    ["tournament?games=40&seed=2", "tournament --games=40 --seed=2"],
    ["compare?rules=stacks&rules=blitz&games=6", "compare --rules stacks blitz --games=6"],
  ]) {
    await goTo(page, `#/lab/${address}`);
    await finished(page);
    assert.deepEqual(
      JSON.parse(await download(page, "Save as JSON")),
      JSON.parse(ur(`${command} --json`)),
      address,
    );
    await goTo(page, "#/lab");
    await page.locator("[data-run]").waitFor({ state: "detached" });
  }
});

test("a long run fills in, says how long is left, and keeps its results when stopped", async (t) => {
  const page = await open(t, "#/lab");
  await page.getByLabel("Games", { exact: true }).fill("lots");
  await press(page, "Run");
  await shows(page, ".text-field", /It must be a whole number from 1 to/);
  assert.equal(await page.locator("[data-run]").count(), 0);
  await page.getByLabel("Games", { exact: true }).fill("1000000000");
  await page.getByLabel("Against").selectOption("random");
  await press(page, "Run");
  await shows(page, ".run-state", /^[\d,]{5,} of 1,000,000,000 games\. About .* left/);
  await press(page, "Stop");
  await shows(page, ".run-state", /Stopped after [\d,]+ games/);
  await shows(page, ".answer", /greedy wins 9\d\.\d% of/);
  assert.match(page.url(), /#\/lab\/duel\?rules=finkel&bot=greedy&bot=random&games=1000000000/);
  await page.getByLabel("Table: Captures").press("Enter");
  await page
    .getByRole("group", { name: "Captures" })
    .getByRole("rowheader", { name: "B" })
    .waitFor();
  assert.match(
    await download(page, "Save as SVG"),
    /^<svg xmlns.*Win rates.*Games won, with 95% intervals/,
  );
});

test(
  "a strategy is built, saved, shared, entered and played, and its name stays text",
  SLOW,
  async (t) => {
    const name = "=<img src=x>";
    const page = await open(t, "#/lab/strategy");
    await page.getByRole("slider", { name: "Advance" }).press("ArrowLeft");
    await page.waitForURL(/advance=-1/);
    await page.getByRole("radio", { name: "An order" }).check();
    await page.getByRole("listitem", { name: "Rosette" }).getByLabel("Move up").click();
    await page.getByLabel("Name").fill(name);
    await page.waitForURL(/prefer:rosette\/capture.*img/);
    await press(page, "Save");
    await shows(page, ".saved", name);

    const friend = await open(
      t,
      new URL(await page.getByLabel("Link to this strategy").inputValue()).hash,
    );
    await friend.getByRole("link", { name: "Enter a tournament" }).click();
    await finished(friend);
    assert.ok(
      (await download(friend, "Save as CSV")).includes(`"Ratings","'${name}","Elo rating",`),
    );
    await friend.goBack();
    await friend.getByRole("link", { name: "Play against it" }).click();
    await play(friend, { picks: 2 });
    assert.equal(await friend.locator(".player-card.dark strong").textContent(), name);
    assert.equal(await friend.locator("img, [data-fallback]").count(), 0);

    await goTo(page, "#/lab/tournament");
    await page.getByRole("checkbox", { name }).check();
  },
);
