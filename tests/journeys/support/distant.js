import { invitation } from "../../../scripts/lib/distant.js";
import { Relay } from "../../../scripts/lib/relay.js";
import { DESKTOP, open, storing } from "./site.js";

export { invitation, playOut, takeTurn } from "../../../scripts/lib/distant.js";

/** A game of about ten turns. */
export const SHORT = "rules=blitz,pieces=1";

const quick = storing({
  "ur.settings": { version: 1, speed: "instant", sound: false },
  "ur.tips": { version: 1, seen: ["goal", "rosette", "capture", "safe-square", "exact-finish"] },
});

/** A relay of this test's own. */
export async function startRelay(t, options) {
  const relay = await new Relay(options).start();
  t.after(() => relay.wipe());
  return relay;
}

/** Opens the site in a new browser profile, with no pauses. */
export function openProfile(t, address, { prepare, ...device } = DESKTOP) {
  return open(t, address, {
    ...device,
    ready: "#page:not([data-prerendered]) main:not([aria-busy])",
    prepare: async (page) => {
      await quick(page);
      await prepare?.(page);
    },
  });
}

/** Ann invites and Ben accepts, each in a profile of their own. */
export async function startGame(t, relays, query, { host: hostDevice, guest: guestDevice } = {}) {
  const relayFields = relays.map((relay) => `&relay=${relay.url}`).join("");
  const host = await openProfile(t, `#/invite?light_name=Ann&${query}${relayFields}`, hostDevice);
  const address = await invitation(host);
  const guest = await openProfile(t, address, guestDevice);
  await guest.locator("main input[type=text]").fill("Ben");
  await guest.locator("[data-action=accept]").click();
  await guest.locator("[data-position]").waitFor();
  return { host, guest, address };
}

export const delivery = (page, state) => page.locator(`[data-delivery=${state}]`).waitFor();

/** Leaves the site, so that nothing of it runs, and gives the way back. */
export async function leave(page) {
  const url = page.url();
  await page.goto("about:blank");
  return () => page.goto(url);
}
