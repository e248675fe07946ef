// Keeps the page quick, and keeps the monkey on it.

import { shortenPauses } from "./timing.js";

const MOST_POSITIONS_TO_SOLVE = 1_000_000;

/** Controls that start a worker or a download. */
const COSTLY =
  "[type=submit]:not(.game-list *), .questions a, .findings .button-row button, .solve-panel .primary";

const invisibility = new CSSStyleSheet();
// What is transparent is laid out and takes presses, but is not painted. The board's drawings take no presses.
invisibility.replaceSync(`
  body, dialog, ::backdrop { opacity: 0 !important }
  .inlay > *, .live > [aria-hidden], .target > [aria-hidden], .artwork, use { display: none !important }
`);

/** @param {boolean} isPainted */
export function setPainted(isPainted) {
  document.adoptedStyleSheets = isPainted ? [] : [invisibility];
}

/** @param {Element} element */
export const isCostly = (element) => element.matches(COSTLY);

/** @param {Element} element */
function startsLargeSolve(element) {
  const offer = element
    .closest(".solve-panel .primary")
    ?.closest(".solve-panel")
    ?.querySelector("[role=status]");
  if (!offer) return false;
  const positions = /\d[\d,]*/.exec(offer.textContent ?? "")?.[0].replaceAll(",", "");
  return !(Number(positions) <= MOST_POSITIONS_TO_SOLVE);
}

/** @param {Event} event */
function refuseClick(event) {
  const target = /** @type {Element} */ (event.target);
  const link = target.closest("a");
  const leavesSite = link?.href && link.origin !== location.origin;
  if (leavesSite || startsLargeSolve(target)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}

export function applyLimits() {
  setPainted(false);
  // The browser copies a drawing for each use of it.
  for (const drawings of document.querySelectorAll(".artwork svg")) drawings.replaceChildren();
  shortenPauses();
  addEventListener("click", refuseClick, { capture: true });
  // A Lab run starts a worker for each core.
  Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 });
}
