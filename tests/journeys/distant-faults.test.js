// A distant game through what goes wrong with relays, devices and links.

import assert from "node:assert/strict";
import { describe, test } from "node:test";

import {
  SHORT,
  delivery,
  leave,
  openProfile,
  playOut,
  startGame,
  startRelay,
  takeTurn,
} from "./support/distant.js";
import {
  download,
  goTo,
  position,
  press,
  reaches,
  shows,
  throwDice,
  visit,
} from "./support/site.js";

const DAY = 86_400_000;

/** A `prepare` that puts the device's clock wrong by `localStorage.clockError`, or else by `millis`. */
const wrongClock = (millis) => (page) =>
  page.addInitScript((millis) => {
    if (location.protocol !== "http:") return;
    const now = Date.now;
    Date.now = () => now() + Number(localStorage.clockError ?? millis);
  }, millis);

async function turnLink(page) {
  await press(page, "Send by link");
  const link = await page.getByLabel("Link with your turn").inputValue();
  await press(page, "Close");
  return new URL(link).hash;
}

// The first test mostly waits, so the others run beside it.
describe("a distant game", { concurrency: 2 }, () => {
  test("is played to its end through a relay that takes 6 events a minute", async (t) => {
    const relay = await startRelay(t, { eventsAMinute: 6 });
    let refusals = 0;
    const prepare = (page) =>
      page.on("websocket", (socket) =>
        socket.on("framereceived", ({ payload }) => (refusals += payload.includes("rate-limited"))),
      );
    const { host, guest } = await startGame(t, [relay], SHORT, { host: { prepare } });
    await playOut(host, guest);
    assert.equal(await position(guest), await position(host));
    assert.ok(refusals > 0 && refusals < 12, `${refusals} refusals`);
  });

  test("goes on by links with no relay, and by the relay when it comes back wiped", async (t) => {
    const relay = await startRelay(t);
    const { host, guest } = await startGame(t, [relay], "rules=finkel");
    await host.locator("[data-action=throw]").waitFor();
    await relay.wipe();
    await takeTurn(host);
    await shows(host, ".notice", "No relay can be reached");
    await delivery(host, "waiting");

    const link = await turnLink(host);
    const before = await position(guest);
    await goTo(guest, link.slice(0, -8));
    await shows(guest, ".notice", /was refused, and the game is unchanged. It is cut off/);
    assert.equal(await position(guest), before);
    await goTo(guest, link);
    await takeTurn(guest);

    await relay.start();
    await Promise.all([host.reload(), guest.reload()]);
    await delivery(guest, "sent");
    await host.locator("[data-action=throw]").waitFor();
    assert.equal(await position(host), await position(guest));
  });

  test("survives reloads, a second tab, wrong clocks, and a relay that is down", async (t) => {
    const relays = [await startRelay(t), await startRelay(t)];
    await relays[0].stop();
    const { host, guest } = await startGame(t, relays, "rules=finkel", {
      host: { prepare: wrongClock(-400 * DAY) },
      guest: { prepare: wrongClock(DAY) },
    });
    await throwDice(host);
    await delivery(host, "waiting");
    await host.locator("[data-choice]").first().waitFor();
    const thrown = await host.locator(".tray").getAttribute("aria-label");
    await host.reload();
    await host.locator("[data-choice]").first().waitFor();
    assert.equal(await host.locator(".tray").getAttribute("aria-label"), thrown);

    const secondTab = await host.context().newPage();
    await secondTab.goto(host.url());
    for (const tab of [secondTab, host, secondTab]) {
      await takeTurn(tab);
      await takeTurn(guest);
      await guest.reload();
      await reaches(host, await position(guest));
      await reaches(secondTab, await position(guest));
    }
  });

  test("goes on from an older backup on another device", async (t) => {
    const relay = await startRelay(t);
    const { host, guest, address } = await startGame(t, [relay], "rules=finkel");
    await takeTurn(host);
    await visit(guest, "#/games");
    const backup = await download(guest, /backup/);
    await visit(guest, address);
    await takeTurn(guest);
    await takeTurn(host);
    await leave(guest);

    const phone = await openProfile(t, "#/games");
    const file = { name: "backup.json", mimeType: "application/json", buffer: Buffer.from(backup) };
    await phone.locator("[type=file]").setInputFiles(file);
    await phone.locator(".friends a", { hasText: "Ann" }).click();
    await reaches(phone, await position(host));
    await takeTurn(phone);
    await host.locator("[data-action=throw]").waitFor();
    assert.equal(await position(host), await position(phone));
  });

  test("can be ended after a week without an answer, deleted, and brought back", async (t) => {
    const relay = await startRelay(t);
    const { host, guest } = await startGame(t, [relay], "rules=finkel", {
      host: { prepare: wrongClock(0) },
    });
    await takeTurn(host);
    await delivery(host, "sent");
    await host.evaluate((millis) => (localStorage.clockError = millis), 7 * DAY + 1000);
    await host.reload();
    await shows(host, ".notice", "Ben has not played for 7 days.");
    await press(host, "End the game");
    await host.locator("dialog").getByRole("button", { name: "End the game" }).click();
    await shows(guest, ".result", "Ann ended it, so it has no winner.");
    assert.equal(await guest.locator("[data-action=throw]").count(), 0);

    await visit(guest, "#/games");
    await shows(guest, ".game-list li", "Unfinished");
    await guest.locator(".friends").getByRole("button", { name: "Delete" }).click();
    await guest.locator(".friends").waitFor({ state: "detached" });
    await press(guest, "Undo");
    await guest.reload();
    await shows(guest, ".friends a", "Game ended");
  });

  test("refuses a turn that was sent and then played another way", async (t) => {
    const relay = await startRelay(t);
    const { host, guest } = await startGame(t, [relay], "rules=finkel");
    await host.locator("[data-action=throw]").waitFor();
    const before = await host.evaluate(() => ({ ...localStorage }));
    await takeTurn(host);
    await guest.locator("[data-action=throw]").waitFor();
    const agreed = await position(guest);

    await relay.wipe();
    await host.evaluate((before) => Object.assign(localStorage, before), before);
    await host.reload();
    await press(host, "Say something");
    await press(host, "Hello!");
    await takeTurn(host);
    await goTo(guest, await turnLink(host));
    await shows(guest, ".notice", "It changes a move that was already sent.");
    assert.equal(await position(guest), agreed);
  });
});
