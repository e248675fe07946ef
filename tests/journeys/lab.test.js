import assert from "node:assert/strict";
import { test } from "node:test";

import {
  PHONE,
  SLOW,
  download,
  goTo,
  open,
  play,
  press,
  shows,
  unfold,
  ur,
} from "./support/site.js";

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
  assert.match(page.url(), /#\/lab\/duel\?rules=finkel&bot=greedy&bot=random&games=\d{4,8}&/);
  await unfold(page, "All charts and tables");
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

test("a question stays as the heading, over one sentence and one chart", async (t) => {
  const page = await open(t, "#/lab", PHONE);
  await page.getByRole("link", { name: "How much does going first matter?" }).click();
  await shows(
    page,
    ".answer",
    /whoever starts wins \d\d\.\d% of games, give or take [\d.]+ points/,
  );
  assert.equal(await page.locator("h1").textContent(), "How much does going first matter?");
  assert.equal(await page.locator(".chart svg").count(), 1);
  assert.equal(await page.locator("table").count(), 0);
});

test(
  "a long link asks first, and the link of a stopped run gives the same figures",
  SLOW,
  async (t) => {
    const [page, friend] = [await open(t, "#/lab"), await open(t, "#/lab")];
    for (const address of [
      "lab/duel?bot=casual&bot=greedy&paired=yes",
      "lab/tournament?bot=casual&bot=greedy&bot=leader",
      "lab/compare?bot=casual&bot=greedy",
      "camels/simulate?seed=4",
    ]) {
      await goTo(page, `#/${address}&games=1000000000`);
      await shows(page, "[data-run=asking]", /This link plays [\d,]+ games/);
      await press(page, "Start");
      await shows(page, ".answer", "give or take");
      await press(page, "Stop");
      await page.waitForURL((url) => !url.hash.includes("1000000000"));
      const results = await download(page, "Save as CSV");
      assert.match(results, /"seed".*"rules"|"rules".*"seed"/s);

      await goTo(friend, new URL(page.url()).hash);
      await finished(friend);
      assert.equal(await download(friend, "Save as CSV"), results, address);
      await page.reload();
      await shows(page, ".run-state", /games, played on/);
      assert.equal(await download(page, "Save as CSV"), results, address);
      await goTo(friend, "#/lab");
      await friend.locator("[data-run]").waitFor({ state: "detached" });
    }
    assert.equal(await friend.locator(".recent a").count(), 4);
  },
);

test("a failed tournament has no result, names its bot and offers a fix", async (t) => {
  const page = await open(t, "#/lab/tournament?bot=random&bot=greedy&bot=perfect&games=100");
  await shows(page, "[data-run=failed]", "There is no result, because perfect could not play.");
  assert.equal(await page.locator(".answer, .chart, .recent").count(), 0);
  await press(page, "Run without perfect");
  await finished(page);
  await shows(page, ".answer", "greedy is best");
});

test("the builder shows how a strategy plays, keeps its weights and replaces a namesake", async (t) => {
  const page = await open(t, "#/lab/strategy?bot=weigh:capture=7/advance=2@Mine");
  const rate = () => page.locator(".win-rate:not([aria-busy]) b").textContent();
  const first = await rate();
  await shows(page, ".example p", /Light has thrown 3\. .*captur/);
  await press(page, "Save");
  await page.getByRole("radio", { name: "An order" }).check();
  await page.getByRole("radio", { name: "Weights" }).check();
  await page.waitForURL(/weigh:capture=7\/advance=2/);
  await page.getByRole("slider", { name: "Capture" }).press("Home");
  await page.waitForURL(/capture=-9/);
  assert.ok(parseFloat(await rate()) < parseFloat(first));
  await press(page, "Save");
  await shows(page, ".notice", "was replaced");
  assert.equal(await page.locator(".saved li").count(), 1);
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
