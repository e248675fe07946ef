// Plays a whole game of the release build in Firefox or WebKit, and photographs each screen into screenshots/.
// Usage: node scripts/play-elsewhere.js firefox, or xvfb-run node scripts/play-elsewhere.js webkit
import { spawn } from "node:child_process";
import { mkdir, writeFile } from "node:fs/promises";
import { setTimeout as pause } from "node:timers/promises";

import { freePort, serve } from "./lib/static-server.js";

/** @type {Record<string, [string, object]>} */
const DRIVERS = {
  firefox: ["geckodriver", { "moz:firefoxOptions": { args: ["-headless"] } }],
  webkit: ["WebKitWebDriver", {}],
};
const name = process.argv[2];
if (!(name in DRIVERS)) throw new Error("Name a browser: firefox or webkit.");

const port = await freePort();
const [site, driver] = [
  await serve("dist"),
  spawn(DRIVERS[name][0], [`--port=${port}`], { stdio: "ignore" }),
];
let base = `http://127.0.0.1:${port}/session`;

/**
 * One WebDriver command.
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>}
 */
async function command(path, body, method = body ? "POST" : "GET") {
  const { value } = await (
    await fetch(base + path, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    })
  ).json();
  if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
  return value;
}

/**
 * Waits for a match of `selector`, and gives its centre.
 * @param {string} selector
 * @returns {Promise<{x: number, y: number, isResult: boolean}>}
 */
async function find(selector) {
  const script = `const one = document.querySelector(arguments[0]), box = one?.getBoundingClientRect();
    return box && { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2), isResult: one.matches("[data-result]") };`;
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await pause(20)) {
    const found = await command("/execute/sync", { script, args: [selector] });
    if (found) return found;
  }
  await photograph("stuck");
  throw new Error(`Waited in vain for ${selector}.`);
}

/** @param {{x: number, y: number}} at */
function click({ x, y }) {
  const actions = [
    { type: "pointerMove", x, y },
    { type: "pointerDown", button: 0 },
    { type: "pointerUp", button: 0 },
  ];
  return command("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
}

/** @param {string} scene */
async function photograph(scene) {
  await pause(800);
  await writeFile(`screenshots/${name}-${scene}.png`, await command("/screenshot"), "base64");
}

try {
  await Promise.all([pause(1500), mkdir("screenshots", { recursive: true })]);
  const { sessionId, capabilities } = await command("", {
    capabilities: { alwaysMatch: DRIVERS[name][1] },
  });
  base += `/${sessionId}`;
  await command("/window/rect", { width: 1200, height: 860 });
  await command("/url", { url: `${site.url}#/play?dark=master&seed=lapis&speed=instant` });
  let clicks = 0;
  for (
    let at;
    !(at = await find("[data-result], [data-choice], [data-action=throw]")).isResult;
    await click(at)
  ) {
    if (++clicks === 40) await photograph("game");
    if (clicks > 3000) throw new Error("The game did not end.");
  }
  if (
    await command("/execute/sync", {
      script: "return !!document.querySelector('[data-fallback], #crash[open]')",
      args: [],
    })
  ) {
    throw new Error("The master did not play the whole game.");
  }
  await photograph("result");
  await click(await find("a[href^='#/games/']"));
  await find("[data-review=done]");
  await photograph("review");
  for (const [scene, route, ready] of [
    ["lab", "lab/duel?games=2000&details=yes", "[data-run=done]"],
    ["camels", "camels", "[data-track]"],
    ["setup", "new", ".start"],
  ]) {
    await command("/url", { url: `${site.url}#/${route}` });
    await find(ready);
    await photograph(scene);
  }
  console.log(
    `${capabilities.browserName} ${capabilities.browserVersion} played a whole game against the master, in ${clicks} clicks.`,
  );
} finally {
  await command("", undefined, "DELETE").catch(() => {});
  driver.kill();
  site.close();
}
