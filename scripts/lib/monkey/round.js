// One round of the monkey: a new visitor with empty storage, whose actions all follow from one seed.

import { mkdir, writeFile } from "node:fs/promises";

import { seededDice } from "../seeded.js";
import { Random } from "./random.js";
import { REAL_ACTIONS } from "./real-actions.js";
import { SIZES } from "./samples.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("./page/monkey.js").Monkey} Monkey */
/** @typedef {import("./page/monkey.js").Step} Step */
/** @typedef {{url: string, messageIds: string[]}} Site */

const STEPS_TO_REPORT = 25;
const SETTINGS = { version: 1, sound: false, speed: "instant" };

export class Round {
  /** @type {Step[]} */
  steps = [];
  /** @type {string | undefined} */
  fault;
  /** @type {import("./page/game-check.js").Lengths} */
  #lengths = {};
  /** @type {import("playwright-core").JSHandle<Monkey> | undefined} */
  #monkey;
  #site;
  #seed;

  /**
   * @param {Page} page A blank one, in a context of its own.
   * @param {Site} site
   * @param {number} seed
   */
  constructor(page, site, seed) {
    this.page = page;
    this.random = new Random(seed);
    this.#site = site;
    this.#seed = seed;
    page.on("domcontentloaded", () => (this.#monkey = undefined));
    page.on("pageerror", (error) => (this.fault ??= `Page error: ${error.stack}`));
    page.on("console", (message) => {
      if (message.type() === "error") this.fault ??= `Console error: ${message.text()}`;
    });
    // With a listener, no file picker opens.
    page.on("filechooser", () => {});
  }

  /**
   * Makes `count` actions, or fewer if there is a fault. Each visit to a screen ends with a real action.
   * @param {number} count
   * @param {number} visitLength
   */
  async run(count, visitLength) {
    await this.#open();
    let visit = this.#nextSeed();
    while (this.steps.length < count && !this.fault) {
      await this.#visit(visit++, Math.min(visitLength - 1, count - this.steps.length));
      if (this.steps.length < count && !this.fault) await this.#actForReal();
    }
  }

  /** @param {string} selector */
  async aim(selector) {
    const monkey = await this.#enterPage();
    return monkey.evaluate((monkey, wanted) => monkey.aim(wanted), {
      selector,
      seed: this.#nextSeed(),
    });
  }

  /** Saves a picture, the storage and every step, and gives the fault with what led to it. */
  async report() {
    const path = `screenshots/monkey-${this.#seed}`;
    const lines = this.steps.map(({ kind, screen, detail }) => `${screen}: ${kind} ${detail}`);
    const storage = await this.page.evaluate(() => ({ ...localStorage }));
    await mkdir("screenshots", { recursive: true });
    await writeFile(
      `${path}.json`,
      JSON.stringify({ fault: this.fault, storage, steps: lines }, null, 2),
    );
    await this.#monkey?.evaluate((monkey) => monkey.paint());
    await this.page.screenshot({ path: `${path}.png` });
    const size = this.page.viewportSize();
    return [
      this.fault,
      `At ${new URL(this.page.url()).hash}, ${size?.width}x${size?.height}, after:`,
      ...lines.slice(-STEPS_TO_REPORT).map((line) => `  ${line}`),
      `Seed ${this.#seed}, action ${this.steps.length}. ${path}.json has the storage and every step.`,
    ].join("\n");
  }

  #nextSeed() {
    return Math.floor(this.random.next() * 2 ** 31);
  }

  async #open() {
    await this.page.setViewportSize(this.random.pick(SIZES));
    await this.page.addInitScript(`if (location.protocol === "http:") {
      localStorage["ur.settings"] ??= '${JSON.stringify(SETTINGS)}';
      ${seededDice(this.#seed)}
    }`);
    await this.page.goto(this.#site.url);
  }

  /** The monkey in the page, which is made anew after each load. */
  async #enterPage() {
    if (this.#monkey) return this.#monkey;
    await this.page
      .locator("#page:not([data-prerendered]) main, #crash")
      .first()
      .waitFor({ state: "attached" });
    const known = { messageIds: this.#site.messageIds, lengths: this.#lengths };
    const module = `${this.#site.url}scripts/monkey/page/monkey.js`;
    const monkey = await this.page.evaluateHandle(
      async ({ module, known }) => new (await import(module)).Monkey(known),
      { module, known },
    );
    this.#monkey = /** @type {import("playwright-core").JSHandle<Monkey>} */ (monkey);
    return this.#monkey;
  }

  /**
   * @param {number} visit
   * @param {number} count
   */
  async #visit(visit, count) {
    const monkey = await this.#enterPage();
    // Playwright passes one string far faster than many objects.
    const json = await monkey.evaluate(
      async (monkey, plan) => JSON.stringify(await monkey.visit(plan)),
      { visit, count, seed: this.#nextSeed() },
    );
    /** @type {import("./page/monkey.js").Outcome} */
    const { steps, lengths, fault } = JSON.parse(json);
    this.steps.push(...steps);
    this.#lengths = lengths;
    this.fault ??= fault;
  }

  async #actForReal() {
    const start = performance.now();
    const { name, act } = this.random.pickByWeight(REAL_ACTIONS);
    const detail = await act(this);
    if (detail === undefined) return;
    const monkey = await this.#enterPage();
    const { screen, lengths, fault } = await monkey.evaluate((monkey) => monkey.inspect());
    this.steps.push({ kind: name, screen, detail, millis: performance.now() - start });
    this.#lengths = lengths;
    this.fault ??= fault;
  }
}
