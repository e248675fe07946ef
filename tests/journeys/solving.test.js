import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, SLOW, goTo, open, play, position, press, seedFor } from "./support/site.js";
import { workersRunning } from "./support/workers.js";

/** The smallest Finkel game that is not solved without asking. */
const FIVE = "#/play?rules=finkel,pieces=5&dark=perfect&seed=solve&speed=instant";

async function openPanel(page, name) {
  await press(page, "Menu");
  await press(page, name);
}

async function solve(page) {
  await openPanel(page, "Solve this game");
  await press(page, "Solve on this device");
}

const FIVE_IS_SOLVED = "With perfect play, whoever starts wins 51.60% of games.";

test("a small game is solved without asking, and its figures are exact", async (t) => {
  const page = await open(
    t,
    `#/play?rules=finkel,pieces=2&dark=perfect&position=0:14:1/0:14:1 L&seed=${seedFor([2])}`,
  );
  await openPanel(page, "Chances of winning");
  assert.match(await page.locator(".chances").textContent(), /^57\.14%.*exact/);

  const game = await open(t, "#/play?rules=split,pieces=2&dark=perfect&seed=small&speed=instant");
  await play(game);
  assert.equal(await game.locator("[data-fallback]").count(), 0);
});

test("a table is solved during play, kept, played from and deleted", async (t) => {
  const page = await open(t, FIVE);
  await play(page, { picks: 3 });
  assert.match(await page.locator("[data-fallback]").textContent(), /has not been solved/);
  await openPanel(page, "Chances of winning");
  assert.doesNotMatch(await page.locator(".chances").textContent(), /exact/i);
  await press(page, "Solve this game");
  await page
    .getByText(
      /14,669,769 positions\. Solving needs about \d+ MB of memory, and stores a table of 30 MB/,
    )
    .waitFor();
  await press(page, "Solve on this device");
  await press(page, "Close");
  await play(page, { picks: 1 });
  await page.getByText(FIVE_IS_SOLVED).waitFor();

  await page.reload();
  await play(page, { picks: 3 });
  assert.equal(await page.locator("[data-fallback]").count(), 0);
  await openPanel(page, "Chances of winning");
  assert.match(await page.locator(".chances").textContent(), /are exact/);
  await press(page, "Close");
  await openPanel(page, "Solve this game");
  await press(page, "Delete");
  await page.getByRole("button", { name: "Solve on this device" }).waitFor();
  await press(page, "Close");
  await play(page, { picks: 3 });
  assert.equal(await page.locator("[data-fallback]").count(), 1);
  await page.locator(".notices").getByRole("button", { name: "Undo" }).click();
  await openPanel(page, "Solve this game");
  await page.getByText("This game is solved").waitFor();
});

test("a solve is finished by the worker alone once its helpers have failed", async (t) => {
  // Each helper's tenth job arrives empty.
  const failLater = `self.Worker = class extends Worker {
    jobs = 0;
    postMessage(job, buffers) {
      if (++this.jobs !== 10) return super.postMessage(job, buffers);
      new BroadcastChannel("failures").postMessage("");
      super.postMessage([]);
    }
  };`;
  const page = await open(t, FIVE, { ...DESKTOP, prepare: workersRunning(failLater) });
  await page.evaluate(() => {
    window.failures = 0;
    window.channel = new BroadcastChannel("failures");
    window.channel.onmessage = () => window.failures++;
  });
  await solve(page);
  await page.getByText(FIVE_IS_SOLVED).waitFor();
  assert.equal(await page.evaluate(() => window.failures), 2);
});

test("a solve needs no helper to start", SLOW, async (t) => {
  for (const script of [
    "delete self.Worker;",
    'self.Worker = class extends Worker { constructor(_, options) { super("missing.js", options); } };',
    "self.Worker = class extends EventTarget { terminate() {} };",
  ]) {
    const page = await open(t, FIVE, { ...DESKTOP, prepare: workersRunning(script) });
    await solve(page);
    await page.getByText(FIVE_IS_SOLVED).waitFor();
  }
});

test("a solve shows its progress and can be cancelled; one too big is refused", SLOW, async (t) => {
  const page = await open(t, "#/play?rules=finkel&dark=human");
  await solve(page);
  await page.getByText(/Solving Finkel: [1-9]\d*%/).waitFor();
  await page.reload();
  await page.getByText("Finkel was not solved, because the page was reloaded").waitFor();
  await press(page, "Start again");
  await openPanel(page, "Solve this game");
  await press(page, "Cancel");
  await page.getByRole("button", { name: "Solve on this device" }).waitFor();
  assert.equal(await page.locator(".stored").count(), 0);

  const tooBig = await open(t, "#/play?rules=split");
  await openPanel(tooBig, "Solve this game");
  await tooBig.getByText(/too big to solve.*With \d pieces each, it would fit/).waitFor();
});

test(
  "analysis notices that a solve has ended, and a damaged table is refused in words",
  SLOW,
  async (t) => {
    const page = await open(t, FIVE);
    await solve(page);
    await press(page, "Close");
    await goTo(page, "#/analysis?rules=finkel,pieces=5");
    await page.getByText("These chances are exact").waitFor();
    await page.goBack();
    await page.evaluate(async () => {
      const done = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const store = (await done(indexedDB.open("ur-tables")))
        .transaction("tables", "readwrite")
        .objectStore("tables");
      await done(
        store.put((await done(store.get("finkel,pieces=5"))).slice(0, 1e6), "finkel,pieces=5"),
      );
    });
    await page.reload();
    await play(page, { picks: 3 });
    assert.match(await page.locator("[data-fallback]").textContent(), /it is cut off/);
  },
);

test("running out of storage or memory gives a message and loses nothing", SLOW, async (t) => {
  const fillStorage = async (page) => {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Storage.overrideQuotaForOrigin", {
      origin: new URL(page.url()).origin,
      quotaSize: 1e6,
    });
  };
  // The worker's memory is taken up before it starts, so that it cannot grow as far as a table.
  const fillMemory = (page) =>
    page.context().route("**/ur-worker_loader.js", (route) => {
      const body =
        'import init from "./ur-worker.js"; const { memory } = await init(); memory.grow(65500 - memory.buffer.byteLength / 65536);';
      return route.fulfill({ contentType: "text/javascript", body });
    });
  for (const [exhaust, cause] of [
    [fillStorage, /storage/],
    [fillMemory, /memory/],
  ]) {
    const page = await open(t, FIVE, { ...DESKTOP, allowErrors: true });
    await play(page, { picks: 2 });
    const before = await position(page);
    await exhaust(page);
    await solve(page);
    assert.match(await page.locator(".notices .notice").textContent(), cause);
    await page.reload();
    assert.equal(await position(page), before);
  }
});

test("what a browser lacks is said before a solve, not after it", async (t) => {
  const refuseBlobs = `IDBObjectStore.prototype.put = () => {
    throw new DOMException("BlobURLs are not yet supported.", "DataCloneError");
  };`;
  for (const [lack, rules, message] of [
    [refuseBlobs, "finkel,pieces=5", "If this is a private window"],
    ["delete WorkerNavigator.prototype.deviceMemory;", "masters", "does not say how much memory"],
  ]) {
    const prepare = workersRunning(lack);
    const page = await open(t, `#/play?rules=${rules}`, { ...DESKTOP, prepare });
    await openPanel(page, "Solve this game");
    await page.getByText(message).waitFor();
    assert.equal(await page.getByRole("button", { name: "Solve on this device" }).count(), 0);
  }
});
