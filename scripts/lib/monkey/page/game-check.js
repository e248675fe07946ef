// Finds saved games that have been lost or shortened.

const GAME_PREFIX = "ur.game.";
/** A throw that awaits its move is saved, but does not make a game worth keeping. */
const LENGTH_OF_ONE_THROW = 2;

/** @typedef {Record<string, number>} Lengths The length of each saved game's turns, by its key. */

/** @param {string} json */
function lengthOf(json) {
  /** @type {{turns: string}[]} */
  const games = JSON.parse(json).games;
  return games.reduce((sum, game) => sum + game.turns.length, 0);
}

/** Only taking a move back shortens a game. It goes only by Delete, or if nothing has been played in it. */
export class GameCheck {
  /** @type {string | undefined} */
  fault;
  #mayShorten = false;
  #mayDelete = false;

  /** @param {Lengths} lengths As they were before the page loaded. */
  constructor(lengths) {
    this.lengths = lengths;
    for (const key of Object.keys({ ...lengths, ...localStorage })) this.#compare(key);
    addEventListener("click", (event) => this.#noteClick(event), { capture: true });
    addEventListener("keydown", (event) => this.#noteKey(event), { capture: true });

    const { setItem, removeItem } = Storage.prototype;
    const compare = this.#compare.bind(this);
    /** @type {(key: string, text: string) => void} */
    Storage.prototype.setItem = function (key, text) {
      setItem.call(this, key, text);
      compare(key);
    };
    /** @type {(key: string) => void} */
    Storage.prototype.removeItem = function (key) {
      removeItem.call(this, key);
      compare(key);
    };
  }

  /** @param {Event} event */
  #noteClick(event) {
    const button = /** @type {Element} */ (event.target).closest("button");
    this.#mayShorten = Boolean(button?.matches("[aria-label=Undo], .reconsider"));
    this.#mayDelete = Boolean(button?.matches("[aria-label=Delete]"));
  }

  /** @param {KeyboardEvent} event */
  #noteKey(event) {
    this.#mayShorten = event.key === "u";
    this.#mayDelete = false;
  }

  /** @param {string} key */
  #compare(key) {
    if (!key.startsWith(GAME_PREFIX)) return;
    const before = this.lengths[key] ?? 0;
    const json = localStorage.getItem(key);
    if (json === null) {
      if (before > LENGTH_OF_ONE_THROW && !this.#mayDelete)
        this.fault ??= `A game was lost: ${key}`;
      delete this.lengths[key];
    } else {
      this.lengths[key] = lengthOf(json);
      if (this.lengths[key] < before && !this.#mayShorten)
        this.fault ??= `A game lost moves: ${key}`;
    }
  }
}
