import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, SLOW, goTo, open, play, press } from "./support/site.js";
import { workersRunning } from "./support/workers.js";

const HOUSE_RULES = "#/play?rules=finkel,dice=d6&light=master&dark=human&speed=instant";

const progressOf = (page) => page.getByRole("progressbar", { name: "Rules learned" });

async function waitUntilLearned(page) {
  await progressOf(page).waitFor();
  await progressOf(page).waitFor({ state: "detached", timeout: 240_000 });
}

/** The checksum with which the stored net of HOUSE_RULES ends. */
const storedChecksum = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("ur-learned"));
    const file = await done(database.transaction("nets").objectStore("nets").get("finkel,dice=d6"));
    return [...file.slice(-4)];
  });

/** Opens a page whose workers run `script`, in which each call of `note()` adds to `window.notes`. */
async function openNoting(t, script) {
  const note = 'const note = () => new BroadcastChannel("notes").postMessage("");';
  const page = await open(t, "", { ...DESKTOP, prepare: workersRunning(note + script) });
  await page.evaluate(() => {
    window.notes = 0;
    window.channel = new BroadcastChannel("notes");
    window.channel.onmessage = () => window.notes++;
  });
  return page;
}

const notesOf = (page) => page.evaluate(() => window.notes);

const NOTE_TENTH_ROUND = `self.Worker = class extends Worker {
  rounds = 0;
  postMessage(round, buffers) {
    if (++this.rounds === 10) note();
    super.postMessage(round, buffers);
  }
};`;

test("house rules are learned once, with progress, and the page says how rough its figures are", async (t) => {
  const page = await openNoting(t, NOTE_TENTH_ROUND);
  await goTo(page, HOUSE_RULES);
  await waitUntilLearned(page);
  assert.equal(await notesOf(page), 1, "a helper trains");
  await play(page, { picks: 2 });

  await page.reload();
  await press(page, "Menu");
  await press(page, "Chances of winning");
  await progressOf(page).or(page.locator(".chances")).waitFor();
  assert.equal(await progressOf(page).count(), 0);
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

test("a worker learns the same net if its helper fails or cannot start", SLOW, async (t) => {
  const failLater = `self.Worker = class extends Worker {
    rounds = 0;
    postMessage(round, buffers) {
      if (++this.rounds < 10) return super.postMessage(round, buffers);
      note();
      this.terminate();
    }
  };`;
  const checksums = [];
  for (const [script, failures] of [
    ["", 0],
    [failLater, 1],
    ["delete self.Worker;", 0],
  ]) {
    const page = await openNoting(t, script);
    await goTo(page, HOUSE_RULES);
    await waitUntilLearned(page);
    assert.equal(await notesOf(page), failures);
    checksums.push(await storedChecksum(page));
  }
  assert.deepEqual(checksums.slice(1), [checksums[0], checksums[0]]);
});

test("only one of the Lab's workers learns an experiment's rules", SLOW, async (t) => {
  const page = await openNoting(t, NOTE_TENTH_ROUND);
  await goTo(page, "#/lab/duel?rules=finkel,dice=d6&bot=casual&bot=random&games=40&workers=3");
  await waitUntilLearned(page);
  await page.locator("[data-run=done]").waitFor({ timeout: 60_000 });
  assert.equal(await notesOf(page), 1);
});
