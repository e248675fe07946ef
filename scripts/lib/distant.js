// Plays a distant game through the page's hooks.

/** @typedef {import("playwright-core").Page} Page */

/**
 * @param {Page} host On the invitation's screen.
 * @returns {Promise<string>} The invitation's address from its `#`.
 */
export async function invitation(host) {
  const link = await host.locator("[data-invite]").getAttribute("data-invite");
  return new URL(link ?? "").hash;
}

/**
 * Runs in the page. Waits for something to press, or until a turn that has begun is over.
 * @param {{hasBegun: boolean, choice: number}} state
 * @returns {Promise<{x: number, y: number} | "done" | "result">}
 */
async function nextStep({ hasBegun, choice }) {
  const deadline = performance.now() + 90_000;
  while (performance.now() < deadline) {
    await new Promise((resume) => setTimeout(resume, 5));
    if (document.querySelector("[data-result]")) return "result";
    const prompts = document.querySelectorAll("[data-choice], [data-action=throw]");
    const box = prompts[choice % prompts.length]?.getBoundingClientRect();
    if (box) return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    const isOwnTurn = document.querySelector(".player-card.active [data-delivery]");
    if (hasBegun && !isOwnTurn) return "done";
  }
  throw new Error("The turn did not come, or did not end.");
}

/**
 * Waits for this player's turn, and plays all of it.
 * @param {Page} page
 * @param {number} [choice] Varies which piece is moved.
 * @returns {Promise<boolean>} Whether the game goes on.
 */
export async function takeTurn(page, choice = 0) {
  for (let hasBegun = false; ; hasBegun = true) {
    const step = await page.evaluate(nextStep, { hasBegun, choice });
    if (typeof step === "string") return step === "done";
    await page.mouse.click(step.x, step.y);
  }
}

/**
 * Both players take their turns until each sees the result.
 * @param {Page[]} pages
 */
export async function playOut(...pages) {
  const playOne = async (/** @type {Page} */ page) => {
    for (let turn = 0; await takeTurn(page, turn); turn++);
  };
  await Promise.all(pages.map(playOne));
}
