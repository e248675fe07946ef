// The monkey's loop inside the page. There is one for each page load.

import { Random } from "../random.js";
import { ACTIONS, choose, describe } from "./actions.js";
import { reach } from "./events.js";
import { GameCheck } from "./game-check.js";
import { applyLimits, setPainted } from "./limits.js";
import { TextCheck } from "./text-check.js";
import { letPageDraw, nextTask } from "./timing.js";
import { screenName, screenPath, VISITS } from "./visits.js";
import { waitForTurn } from "./waiting.js";

/** @typedef {{kind: string, screen: string, detail: string, millis: number}} Step */
/** @typedef {{steps: Step[], lengths: import("./game-check.js").Lengths, fault?: string}} Outcome */

/** Once an action has led to another screen, the monkey stays there for this many. */
const ACTIONS_AWAY = 20;

export class Monkey {
  #texts;
  #games;

  /** @param {{messageIds: string[], lengths: import("./game-check.js").Lengths}} known */
  constructor({ messageIds, lengths }) {
    applyLimits();
    this.#texts = new TextCheck(messageIds);
    this.#games = new GameCheck(lengths);
  }

  /**
   * Goes to a screen and makes `count` actions in all, or fewer if there is a fault.
   * @param {{visit: number, count: number, seed: number}} plan
   * @returns {Promise<Outcome>}
   */
  async visit({ visit, count, seed }) {
    const random = new Random(seed);
    const arrival = { name: "go", act: VISITS[visit % VISITS.length] };
    /** @type {Step[]} */
    const steps = [];
    let fault;
    let home;
    let actionsAway = Infinity;
    while (steps.length < count && !fault) {
      const { name, act } = actionsAway >= ACTIONS_AWAY ? arrival : random.pickByWeight(ACTIONS);
      const screen = screenName();
      const start = performance.now();
      const detail = await act(random);
      if (detail === undefined) continue;
      // A new address and a closed dialog each reach the page in a task.
      if (screenName() !== screen) await nextTask();
      fault = await this.#findFault();
      if (name === "go") home = screenPath();
      actionsAway = screenPath() === home ? 0 : actionsAway + 1;
      steps.push({
        kind: name,
        screen: name === "go" ? screenName() : screen,
        detail,
        millis: performance.now() - start,
      });
    }
    return { steps, lengths: this.#games.lengths, fault };
  }

  /**
   * Finds something for the real mouse or finger to press.
   * @param {{selector: string, seed: number}} wanted
   */
  aim({ selector, seed }) {
    const element = choose(new Random(seed), selector);
    return element && { ...reach(element), description: describe(element) };
  }

  /** Checks the page after a real action. */
  async inspect() {
    await nextTask();
    const fault = await this.#findFault();
    return { fault, screen: screenName(), lengths: this.#games.lengths };
  }

  paint() {
    setPainted(true);
  }

  async #findFault() {
    await letPageDraw();
    const isLive = await waitForTurn();
    const crash = document.querySelector("#crash[open] code");
    if (crash) return `The page crashed: ${crash.textContent}`;
    if (!isLive) return "The turn is stuck.";
    return this.#texts.fault ?? this.#games.fault;
  }
}
