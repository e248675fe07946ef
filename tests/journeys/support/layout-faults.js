/**
 * Runs in the page, and lists what is covered, cut off or out of reach there.
 * With `mustFit`, having to scroll at all is a fault too.
 */
export function layoutFaults({ mustFit }) {
  const SMALLEST_PIECE = 24;
  /** The width of a piece's face, in the board's own units. */
  const PIECE_FACE = 68;
  /** Rounding, in pixels. */
  const SLACK = 1.5;
  const CONTROLS = "a[href], button, input, select, textarea, summary, [data-choice]";
  /** Wide tables and the long board cannot wrap. */
  const MAY_SCROLL_SIDEWAYS = ".scrolls, .long-board .stage, textarea";
  /** Names, which the status line, the result or the rules dialog gives in full. */
  const MAY_BE_SHORTENED = ".who strong, .rules-button bdi, .result thead th";
  /** These lie on the board on purpose. */
  const MAY_COVER_PIECES = ".result, .remark";

  const html = document.documentElement;
  const root = document.querySelector("dialog[open]") ?? document.body;
  const faults = new Set();
  const boxOf = (element) => element.getBoundingClientRect();
  const all = (selector) => [...root.querySelectorAll(selector)].filter(isShown);

  function isShown(element) {
    return element.checkVisibility({ visibilityProperty: true });
  }

  function nameOf(element) {
    const owner = element.closest("[class]")?.classList[0];
    const words = element.ariaLabel ?? element.textContent;
    return `${element.localName} in .${owner} “${words.trim().slice(0, 24)}”`;
  }

  function* lineage(element) {
    for (let each = element; each !== root.parentElement; each = each.parentElement) yield each;
  }

  function intersection(a, b) {
    return {
      left: Math.max(a.left, b.left),
      right: Math.min(a.right, b.right),
      top: Math.max(a.top, b.top),
      bottom: Math.min(a.bottom, b.bottom),
    };
  }

  function overlap(a, b) {
    const shared = intersection(a, b);
    return shared.right - shared.left > SLACK && shared.bottom - shared.top > SLACK;
  }

  function contains(outer, inner) {
    const beyond = Math.max(
      outer.left - inner.left,
      inner.right - outer.right,
      outer.top - inner.top,
      inner.bottom - outer.bottom,
    );
    return beyond <= SLACK;
  }

  function checkScrolling() {
    if (html.scrollWidth > html.clientWidth) faults.add("the page scrolls sideways");
    const excess = html.scrollHeight - html.clientHeight;
    if (mustFit && excess > 0) faults.add(`the page is ${excess} px too tall`);
    for (const element of root.querySelectorAll(`:not(svg *, ${MAY_SCROLL_SIDEWAYS})`)) {
      const isWider = element.scrollWidth > element.clientWidth + SLACK;
      if (isWider && getComputedStyle(element).overflowX === "auto") {
        faults.add(`${nameOf(element)} scrolls sideways`);
      }
    }
  }

  /** The box of each line of a text node, less the font's blank room above and below. */
  function lineBoxes(node) {
    const range = new Range();
    range.selectNodeContents(node);
    return [...range.getClientRects()].map(({ left, right, top, bottom, height }) => ({
      left,
      right,
      top: top + height / 4,
      bottom: bottom - height / 4,
    }));
  }

  /** Reports a line that leaves the boxes round it, and gives the part of it that is on show. */
  function checkLine(element, line) {
    let box = line;
    let layer = root;
    let isScrolled = false;
    for (const outer of lineage(element)) {
      const style = getComputedStyle(outer);
      if (layer === root && ["fixed", "sticky"].includes(style.position)) layer = outer;
      const isFramed = style.borderLeftWidth !== "0px" && style.display !== "inline";
      if (style.overflowY === "auto") {
        isScrolled = true;
        box = intersection(box, boxOf(outer));
      } else if (isScrolled || contains(boxOf(outer), box)) {
        continue;
      } else if (style.overflowX !== "visible") {
        const showsEnough = outer.clientWidth >= 2.5 * parseFloat(style.fontSize);
        if (!outer.matches(MAY_BE_SHORTENED) || !showsEnough) {
          faults.add(`${nameOf(element)} is cut off`);
        }
        box = intersection(box, boxOf(outer));
      } else if (isFramed) {
        faults.add(`${nameOf(element)} spills from its frame`);
      }
    }
    const page = { left: 0, right: html.clientWidth, top: 0, bottom: Infinity };
    if (!isScrolled && !contains(page, box)) faults.add(`${nameOf(element)} is off the page`);
    return { element, box, layer };
  }

  function isForScreenReaders(element) {
    return [...lineage(element)].some((outer) => outer.offsetWidth === 1);
  }

  function checkText() {
    const lines = [];
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const node = walker.currentNode;
      const element = node.parentElement;
      if (!node.data.trim() || element.closest("svg, select, textarea, .fine")) continue;
      if (!isShown(element) || isForScreenReaders(element)) continue;
      lines.push(...lineBoxes(node).map((line) => checkLine(element, line)));
    }

    const pieces = all(".piece").map((piece) =>
      intersection(boxOf(piece), boxOf(piece.closest(".board").parentElement)),
    );
    const cards = all(".result");
    for (const [index, { element, box, layer }] of lines.entries()) {
      // What is pinned to the window passes over the rest, which can be scrolled clear of it.
      const neighbours = lines.slice(0, index).filter((line) => line.layer === layer);
      // Shortened text has two boxes, one on the other.
      const other = neighbours.find((line) => line.element !== element && overlap(line.box, box));
      if (other) faults.add(`${nameOf(element)} overlaps ${nameOf(other.element)}`);
      if (layer !== root || element.closest(MAY_COVER_PIECES)) continue;
      if (pieces.some((piece) => overlap(piece, box)))
        faults.add(`${nameOf(element)} is on a piece`);
      if (cards.some((card) => overlap(boxOf(card), box))) {
        faults.add(`${nameOf(element)} is under the result`);
      }
    }
  }

  function isOnTop(control) {
    // A link that wraps has a box for each line.
    const { x, y, width, height } = control.getClientRects()[0];
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    // Which of two picks on the board is uppermost does not depend on the window.
    return (control.closest("svg") ?? control).contains(top);
  }

  function checkControls() {
    for (const control of all(CONTROLS)) {
      const isReached = ["nearest", "center", "start", "end"].some((block) => {
        control.scrollIntoView({ block });
        return isOnTop(control);
      });
      if (!isReached) faults.add(`${nameOf(control)} is out of reach`);
    }
  }

  function checkBoard() {
    for (const drawing of all(".board .live")) {
      const width = PIECE_FACE * drawing.getScreenCTM().a;
      if (width < SMALLEST_PIECE) faults.add(`a piece is ${width.toFixed(1)} px wide`);
    }
    for (const board of all(".bitumen")) {
      // A game or a lesson is used as it opens, and a longer page is scrolled.
      if (!board.closest(".play, .lesson-layout")) board.scrollIntoView({ block: "start" });
      if (all(".notice").some((notice) => overlap(boxOf(notice), boxOf(board)))) {
        faults.add("a notice covers the board");
      }
    }
  }

  scrollTo(0, 0);
  checkScrolling();
  checkText();
  checkBoard();
  checkControls();
  scrollTo(0, 0);
  return [...faults];
}
