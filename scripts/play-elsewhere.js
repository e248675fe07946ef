// Plays a whole game of the release build in Firefox or WebKit, and photographs each screen into screenshots/.
// Usage: node scripts/play-elsewhere.js firefox, or xvfb-run node scripts/play-elsewhere.js webkit
import { spawn } from "node:child_process";
import { mkdir, writeFile } from "node:fs/promises";
import { setTimeout as pause } from "node:timers/promises";

import { freePort, serve } from "./lib/static-server.js";

/** @type {Record<string, {program: string, options: object}>} */
const DRIVERS = {
  firefox: { program: "geckodriver", options: { "moz:firefoxOptions": { args: ["-headless"] } } },
  webkit: { program: "WebKitWebDriver", options: {} },
};
const name = process.argv[2];
if (!(name in DRIVERS)) throw new Error("Name a browser: firefox or webkit.");

const port = await freePort();
const site = await serve("dist");
const driver = spawn(DRIVERS[name].program, [`--port=${port}`], { stdio: "ignore" });
let base = `http://127.0.0.1:${port}/session`;

/**
 * One WebDriver command.
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>}
 */
async function command(path, body, method = body ? "POST" : "GET") {
  const response = await fetch(base + path, {
    method,
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  });
  const { value } = await response.json();
  if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
  return value;
}

/**
 * Calls a function in the page.
 * @param {(selector: string) => unknown} action
 * @param {string} selector
 */
function inPage(action, selector) {
  return command("/execute/sync", {
    script: `return (${action})(arguments[0]);`,
    args: [selector],
  });
}

/**
 * Runs in the page.
 * @param {string} selector
 */
function locate(selector) {
  const element = document.querySelector(selector);
  if (!element) return null;
  const box = element.getBoundingClientRect();
  return {
    x: Math.round(box.x + box.width / 2),
    y: Math.round(box.y + box.height / 2),
    isResult: element.matches("[data-result]"),
  };
}

/**
 * Waits for a match of `selector`, and gives its centre.
 * @param {string} selector
 * @returns {Promise<{x: number, y: number, isResult: boolean}>}
 */
async function find(selector) {
  const deadline = Date.now() + 60_000;
  while (Date.now() < deadline) {
    const found = await inPage(locate, selector);
    if (found) return found;
    await pause(20);
  }
  await photograph("stuck");
  throw new Error(`Nothing matched ${selector} within a minute.`);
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

/** @returns {Promise<number>} How many clicks the game took. */
async function playToTheEnd() {
  for (let clicks = 0; clicks < 3000; clicks++) {
    const prompt = await find("[data-result], [data-choice], [data-action=throw]");
    if (prompt.isResult) return clicks;
    if (clicks === 39) await photograph("game");
    await click(prompt);
  }
  throw new Error("The game did not end.");
}

try {
  await mkdir("screenshots", { recursive: true });
  // Time for the driver to start listening.
  await pause(1500);
  const { sessionId, capabilities } = await command("", {
    capabilities: { alwaysMatch: DRIVERS[name].options },
  });
  base += `/${sessionId}`;
  await command("/window/rect", { width: 1200, height: 860 });
  await command("/url", { url: `${site.url}#/play?dark=master&seed=lapis&speed=instant` });
  const clicks = await playToTheEnd();
  if (await inPage(locate, "[data-fallback], #crash[open]")) {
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
