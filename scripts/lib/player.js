// Plays through the page's hooks, as a person would.

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {{kind: "result" | "choice" | "throw", x: number, y: number}} Prompt */

/**
 * Changes screen without loading the page again.
 * @param {Page} page
 * @param {string} hash
 */
export const goTo = (page, hash) => page.evaluate((hash) => (location.hash = hash), hash);

/**
 * Waits until there is something to do, and gives its centre on the screen.
 * @param {Page} page
 * @param {number} [turn] Varies which of several choices is given.
 * @returns {Promise<Prompt>}
 */
export function nextPrompt(page, turn = 0) {
  return page.evaluate(async (turn) => {
    const hooks = /** @type {const} */ ([
      ["result", "[data-result]"],
      ["choice", "[data-choice]"],
      ["throw", "[data-action=throw]"],
    ]);
    const deadline = performance.now() + 60_000;
    while (performance.now() < deadline) {
      // First of all, as Yew may put off drawing the last action's outcome to a timer.
      await new Promise((resume) => setTimeout(resume));
      for (const [kind, selector] of hooks) {
        const all = document.querySelectorAll(selector);
        const box = all[turn % all.length]?.getBoundingClientRect();
        if (box) return { kind, x: box.x + box.width / 2, y: box.y + box.height / 2 };
      }
    }
    throw new Error("The turn is stuck.");
  }, turn);
}

/** @type {Record<string, (page: Page, prompt: Prompt, turn: number) => Promise<void>>} */
const INPUT_METHODS = {
  mouse: (page, { x, y }) => page.mouse.click(x, y),
  touch: (page, { x, y }) => page.touchscreen.tap(x, y),
  keyboard: async (page, { kind }, turn) => {
    if (kind === "choice" && turn % 2) await page.keyboard.press("ArrowLeft");
    await page.keyboard.press(turn % 3 ? "Enter" : "Space");
  },
};

/**
 * Plays until the game ends, or until `picks` choices have been picked and another is on offer.
 * @param {Page} page
 * @param {{by?: "mouse" | "touch" | "keyboard", picks?: number, each?: (prompt: Prompt) => Promise<void>}} [options]
 * @returns {Promise<number>} How many choices were picked.
 */
export async function play(page, { by = "mouse", picks = Infinity, each } = {}) {
  let picked = 0;
  for (let actions = 0; actions < 20_000; actions++) {
    const prompt = await nextPrompt(page, picked);
    await each?.(prompt);
    if (prompt.kind === "result" || (prompt.kind === "choice" && picked === picks)) return picked;
    await INPUT_METHODS[by](page, prompt, picked);
    if (prompt.kind === "choice") picked++;
  }
  throw new Error("The game did not end.");
}
