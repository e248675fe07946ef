// Finds text that no player should see.

const BROKEN =
  /\{\$?[a-z][\w-]*\}|\bundefined\b|\bNaN\b|\bUncaught\b|(?<![\w.])[-−]0(\.0+)?(?![.,]?\d)|\bdamaged\b|is not a legal/;
const HYPHENATED = /[a-z]+(-[a-z0-9]+)+/g;
const ISOLATION_MARKS = /[\u2066-\u2069]/g;

/** Reads each text and label as it comes onto the page, which costs far less than reading the page after each action. */
export class TextCheck {
  /** @type {string | undefined} */
  fault;
  /** @type {Set<string>} */
  #seen = new Set();
  #messageIds;

  /** @param {string[]} messageIds */
  constructor(messageIds) {
    this.#messageIds = new Set(messageIds);
    const page = /** @type {Element} */ (document.getElementById("page"));
    const observer = new MutationObserver((changes) =>
      changes.forEach((change) => this.#readChange(change)),
    );
    observer.observe(page, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ["aria-label"],
    });
    this.#readTree(page);
  }

  /** @param {MutationRecord} change */
  #readChange({ type, target, addedNodes }) {
    if (type === "childList") addedNodes.forEach((node) => this.#readTree(node));
    else this.#read(target);
  }

  /** @param {Node} root */
  #readTree(root) {
    this.#read(root);
    for (let child = root.firstChild; child; child = child.nextSibling) this.#readTree(child);
  }

  /** @param {Node} node */
  #read(node) {
    const marked = node instanceof Element ? node.getAttribute("aria-label") : node.nodeValue;
    if (!marked || this.#seen.has(marked)) return;
    this.#seen.add(marked);
    const text = marked.replace(ISOLATION_MARKS, "");
    const wrong =
      BROKEN.exec(text)?.[0] ?? text.match(HYPHENATED)?.find((word) => this.#messageIds.has(word));
    if (wrong) this.fault ??= `The page shows "${wrong}" in "${text.slice(0, 300)}"`;
  }
}
