/** @typedef {Record<string, {actions: number, millis: number}>} Counts */

/** @param {Counts} counts */
function table(counts) {
  const rows = Object.entries(counts).sort(([a], [b]) => a.localeCompare(b));
  return rows.map(
    ([name, { actions, millis }]) =>
      `  ${name.padEnd(32)}${`${actions}`.padStart(8)}${(millis / actions).toFixed(1).padStart(8)} ms each`,
  );
}

/** Counts the monkey's actions, and the time that they took. */
export class Tally {
  actions = 0;
  real = 0;
  /** @type {Counts} */
  byKind = {};
  /** @type {Counts} */
  byScreen = {};

  /** @param {import("./page/monkey.js").Step} step */
  add({ kind, screen, millis }) {
    this.actions++;
    if (kind.startsWith("real ")) this.real++;
    this.byKind[kind] ??= { actions: 0, millis: 0 };
    this.byScreen[screen] ??= { actions: 0, millis: 0 };
    for (const count of [this.byKind[kind], this.byScreen[screen]]) {
      count.actions++;
      count.millis += millis;
    }
  }

  toString() {
    return [
      "By kind:",
      ...table(this.byKind),
      "By screen:",
      ...table(this.byScreen),
      `${this.actions} actions, of which ${this.real} went through the browser.`,
    ].join("\n");
  }
}
