// Plays a whole game of the release build in Firefox or WebKit, by touch in a narrow window.
// It photographs each screen into screenshots/.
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
const site = await serve(process.env.DIST ?? "dist");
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
  element.scrollIntoView({ block: "nearest" });
  const box = element.getBoundingClientRect();
  return {
    x: Math.round(box.x + box.width / 2),
    y: Math.round(box.y + box.height / 2),
    isResult: element.matches("[data-result]"),
  };
}

/**
 * Runs in the page. A driver may send a mouse's events when it is asked for a finger's.
 * @param {string} selector
 */
function notePointerType(selector) {
  document.querySelector(selector)?.addEventListener("pointerdown", (event) => {
    sessionStorage.pointerType = /** @type {PointerEvent} */ (event).pointerType;
  });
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
function tap({ x, y }) {
  const actions = [
    { type: "pointerMove", x, y },
    { type: "pointerDown", button: 0 },
    { type: "pointerUp", button: 0 },
  ];
  return command("/actions", {
    actions: [{ type: "pointer", id: "finger", parameters: { pointerType: "touch" }, actions }],
  });
}

/** @param {string} scene */
async function photograph(scene) {
  await pause(800);
  await writeFile(`screenshots/${name}-${scene}.png`, await command("/screenshot"), "base64");
}

/** @returns {Promise<number>} How many taps the game took. */
async function playToTheEnd() {
  for (let taps = 0; taps < 3000; taps++) {
    const prompt = await find("[data-result], [data-choice], [data-action=throw]");
    if (prompt.isResult) return taps;
    if (taps === 39) await photograph("game");
    await tap(prompt);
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
  // Each browser has a least width, which is more than this.
  await command("/window/rect", { width: 390, height: 800 });
  await command("/url", { url: `${site.url}#/play?dark=master&seed=lapis&speed=instant` });
  await find("#page:not([data-prerendered]) main");
  await inPage(notePointerType, "#page");
  const taps = await playToTheEnd();
  if (await inPage(locate, "[data-fallback], #crash[open]")) {
    throw new Error("The master did not play the whole game.");
  }
  await photograph("result");
  await tap(await find("a[href^='#/games/']"));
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
  const input = await inPage(
    () => `${sessionStorage.pointerType} input at ${innerWidth}x${innerHeight}`,
    "",
  );
  console.log(
    `${capabilities.browserName} ${capabilities.browserVersion} played a whole game against the master, in ${taps} taps. The page got ${input}.`,
  );
} finally {
  await command("", undefined, "DELETE").catch(() => {});
  driver.kill();
  site.close();
}
