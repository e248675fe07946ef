// Games between two browser profiles, through real relays on the loopback address.

import assert from "node:assert/strict";
import { test } from "node:test";

import { serve } from "../../scripts/lib/static-server.js";
import {
  SHORT,
  delivery,
  invitation,
  leave,
  openProfile,
  playOut,
  startGame,
  startRelay,
  takeTurn,
} from "./support/distant.js";
import { PHONE, download, position, press, reaches, shows, visit } from "./support/site.js";

const result = (page) => page.locator("[data-result]").getAttribute("data-result");

function watchSockets(sockets) {
  return (page) => page.on("websocket", (socket) => sockets.push(socket.url()));
}

test("two friends play live while a third watches, and then it is a game like any other", async (t) => {
  const relay = await startRelay(t);
  const { host, guest, address } = await startGame(t, [relay], "rules=finkel,pieces=2", {
    guest: PHONE,
  });
  await shows(host, ".player-card.dark", /Ben\s*Here/);
  await shows(guest, ".player-card.light", /Ann\s*Here/);
  assert.equal(await host.locator("[aria-label=Undo], [aria-label=Coach]").count(), 0);

  await press(guest, "Say something");
  await press(guest, "Good luck!");
  await shows(host, ".speech", "Good luck!");

  const third = await openProfile(t, address);
  await third.locator("[data-action=accept]").click();
  await shows(third, ".notice", "Someone else accepted first");
  await playOut(host, guest);
  assert.equal(await result(guest), await result(host));
  assert.equal(await result(third), await result(host));
  assert.equal(await position(third), await position(guest));

  await press(host, "Rematch");
  await press(guest, "No thanks");
  await shows(host, "[data-result]", "Ben does not want another game.");

  await press(guest, "Check the dice");
  await shows(guest, "dialog", /All \d+ throws came from secrets of both players/);
  await press(guest, "Close");
  await guest.getByRole("link", { name: "Review the game" }).click();
  await shows(guest, "[data-review=done]", /^You played/);
  await guest.locator("summary", { hasText: "Share" }).click();
  assert.match(await download(guest, /RGN/), /\[Light "Ann"\]\s+\[Dark "Ben"\]/);
  await visit(guest, "#/games");
  await shows(guest, ".game-list li", /Ann vs You.*\d+%/s);
});

test("the form makes an invitation on the site's relays, and nothing is contacted before", async (t) => {
  const relay = await startRelay(t);
  const at = await serve("dist", { relay: relay.url });
  t.after(() => at.close());
  const sockets = [];
  const host = await openProfile(t, "", { ...PHONE, at, prepare: watchSockets(sockets) });
  await host.getByRole("link", { name: "Invite a friend" }).click();
  await host.getByLabel("Your name").fill("<b>Ann</b>");
  await host.getByLabel("Best of 3").check();
  await shows(host, "main", "which see your IP address");
  assert.deepEqual(sockets, []);
  await press(host, "Make the link");
  await delivery(host, "sent");
  await host.getByRole("img", { name: "QR code of the link" }).waitFor();

  const guest = await openProfile(t, await invitation(host), { ...PHONE, at });
  await shows(guest, "h1", "<b>Ann</b> invites you to play");
  await shows(guest, "figcaption", "Best of 3");
  assert.equal(await guest.locator(".own-relays").count(), 0);
  await guest.locator("[data-action=accept]").click();

  for (const game of [1, 2]) {
    await press(host, "Menu");
    await press(host, "Resign");
    await press(host, "Resign");
    await shows(guest, "[data-result] h2", game === 1 ? "You win game 1" : "You win the match");
    await press(guest, game === 1 ? "Next game" : "Rematch");
    await shows(guest, "[data-result]", "Waiting for <b>Ann</b>.");
    if (game === 2) await shows(host, "[data-result]", "Friend would like a rematch.");
    await press(host, game === 1 ? "Next game" : "Rematch");
    await (game === 1 ? guest : host).locator("[data-action=throw]").waitFor();
  }
});

test("a link's own relays are shown before they are contacted", async (t) => {
  const relay = await startRelay(t);
  const host = await openProfile(t, `#/invite?${SHORT}&relay=${relay.url}`);
  const sockets = [];
  const guest = await openProfile(t, await invitation(host), { prepare: watchSockets(sockets) });
  await shows(guest, ".own-relays", relay.url);
  assert.deepEqual(sockets, []);
  await guest.locator("[data-action=accept]").click();
  await host.locator("[data-action=throw]").waitFor();
  assert.deepEqual(sockets, [`${relay.url}/`]);

  await visit(guest, "#/invite?relay=wss://relay.invalid");
  await shows(guest, ".own-relays", "wss://relay.invalid");
  await delivery(guest, "waiting");
});

test("two friends who are never online together play a whole game", async (t) => {
  const relay = await startRelay(t);
  const host = await openProfile(t, `#/invite?${SHORT}&relay=${relay.url}`);
  const address = await invitation(host);
  await delivery(host, "sent");
  const players = [{ page: host, comeBack: await leave(host) }];
  const guest = await openProfile(t, address);
  await guest.locator("[data-action=accept]").click();
  await delivery(guest, "sent");
  await shows(guest, ".player-card.light", "Away");
  players.push({ page: guest, comeBack: await leave(guest) });

  const results = [];
  for (let turn = 0; results.length < 2; turn++) {
    const { page, comeBack } = players[turn % 2];
    await comeBack();
    if (!(await takeTurn(page))) results.push([await result(page), await position(page)]);
    await delivery(page, "sent");
    await leave(page);
  }
  assert.deepEqual(results[0], results[1]);
});

test("the first screen, the title, the badge and a notification say where it is your turn", async (t) => {
  const relay = await startRelay(t);
  // A headless browser has no icon to badge, and nowhere to show a notification.
  const prepare = (page) =>
    page.addInitScript(() => {
      window.notified = [];
      navigator.setAppBadge = async (count) => (window.badge = count);
      document.hasFocus = () => false;
      window.Notification = class {
        static requestPermission = async () => "granted";
        constructor(title) {
          window.notified.push(title);
        }
      };
    });
  const { host, guest } = await startGame(t, [relay], "rules=finkel", { guest: { prepare } });
  await press(guest, "Connection");
  await guest.getByText("Notify me").click();
  await guest.locator("dialog [role=switch]:checked").waitFor();
  await visit(guest, `#/invite?${SHORT}&relay=${relay.url}`);
  await visit(guest, "#/");
  await shows(host, ".player-card.dark", "Away");
  await shows(guest, ".dashboard a", /Ann\s*Their turn/);
  await shows(guest, ".dashboard a", "Not accepted yet");

  await takeTurn(host);
  await shows(guest, ".dashboard a.your-turn", /Ann\s*Your turn/);
  assert.equal(await guest.title(), "(1) Your turn · The Royal Game of Ur");
  const alerts = await guest.evaluate(() => [window.badge, window.notified]);
  assert.deepEqual(alerts, [1, ["Your turn against Ann"]]);

  await guest.locator(".your-turn").click();
  await reaches(guest, await position(host));
  await guest.locator("[data-action=throw]").waitFor();
});
