// The events of a mouse, a finger and a keyboard, with the default actions that a browser gives only to real ones.

import { letPageDraw } from "./timing.js";

/** @typedef {{x: number, y: number}} Point */
/** @typedef {"mouse" | "touch"} PointerType */

const FOCUSABLE = "a[href], button:enabled, summary, input, select, textarea, [tabindex]";
const BUBBLING = { bubbles: true, cancelable: true, composed: true };

/** The open dialog, or else the whole page. */
export const activeArea = () => document.querySelector("dialog[open]") ?? document.body;

/** @param {Point} at */
export const elementAt = ({ x, y }) => document.elementFromPoint(x, y) ?? document.body;

/**
 * Scrolls to an element if need be, and gives its centre.
 * @param {Element} element
 * @returns {Point}
 */
export function reach(element) {
  let box = element.getBoundingClientRect();
  if (box.top < 0 || box.left < 0 || box.bottom > innerHeight || box.right > innerWidth) {
    element.scrollIntoView({ block: "center", behavior: "instant" });
    box = element.getBoundingClientRect();
  }
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** @param {Element | null | undefined} element */
export function focus(element) {
  /** @type {HTMLElement | undefined} */ (element)?.focus({ preventScroll: true });
}

/**
 * @param {Element} target
 * @param {string} type
 * @param {Point} at
 * @param {PointerEventInit} details
 */
function sendPointer(target, type, at, details) {
  // Only the mouse's id can be captured while no real finger is down.
  const init = {
    ...BUBBLING,
    clientX: at.x,
    clientY: at.y,
    pointerId: 1,
    isPrimary: true,
    ...details,
  };
  const Kind = type.startsWith("mouse") ? MouseEvent : PointerEvent;
  return target.dispatchEvent(new Kind(type, init));
}

/**
 * One click or tap, on whatever is at that point.
 * @param {Point} at
 * @param {PointerType} pointerType
 * @param {number} detail 2 for the second click of a double click.
 */
export async function tap(at, pointerType, detail = 1) {
  const target = elementAt(at);
  sendPointer(target, "pointerdown", at, { pointerType, buttons: 1 });
  if (target.closest(":disabled")) return;
  if (sendPointer(target, "mousedown", at, { detail, buttons: 1 }))
    focus(target.closest(FOCUSABLE));
  await letPageDraw();
  sendPointer(target, "pointerup", at, { pointerType });
  sendPointer(target, "mouseup", at, { detail });
  await letPageDraw();
  if (target.isConnected) sendPointer(target, "click", at, { pointerType, detail });
}

/**
 * Every event goes to where the drag began, as the board captures the pointer.
 * @param {Point} from
 * @param {Point} to
 * @param {PointerType} pointerType
 * @param {"pointerup" | "pointercancel"} ending
 */
export async function drag(from, to, pointerType, ending) {
  const target = elementAt(from);
  sendPointer(target, "pointerdown", from, { pointerType, buttons: 1 });
  await letPageDraw();
  sendPointer(target, "pointermove", to, { pointerType, buttons: 1 });
  await letPageDraw();
  sendPointer(target, ending, to, { pointerType });
  await letPageDraw();
  if (pointerType === "mouse" && ending === "pointerup" && target.isConnected) {
    sendPointer(target, "click", to, { pointerType, detail: 1 });
  }
}

/** @param {string} key */
export async function pressKey(key) {
  const target = /** @type {HTMLElement} */ (document.activeElement ?? document.body);
  if (target.dispatchEvent(new KeyboardEvent("keydown", { ...BUBBLING, key }))) {
    await letPageDraw();
    doKeyDefault(target, key);
  }
  target.dispatchEvent(new KeyboardEvent("keyup", { ...BUBBLING, key }));
}

/**
 * @param {HTMLElement} target
 * @param {string} key
 */
function doKeyDefault(target, key) {
  if (key === "Tab") {
    focusNext(target);
  } else if (key === "Escape") {
    target.closest("dialog")?.close();
  } else if (key === "Enter" && target instanceof HTMLInputElement) {
    target.form?.querySelector("[type=submit]")?.dispatchEvent(new PointerEvent("click", BUBBLING));
  } else if (key === "Enter" && target.matches("a[href], button, summary")) {
    target.click();
  } else if (key === " " && target.matches("button, summary, [type=checkbox], [type=radio]")) {
    target.click();
  }
}

/** @param {Element} current */
function focusNext(current) {
  const stops = [...activeArea().querySelectorAll(FOCUSABLE)];
  const later = stops.slice(stops.indexOf(current) + 1);
  focus(later.find((stop) => stop.getAttribute("tabindex") !== "-1" && stop.checkVisibility()));
}

/**
 * Replaces a field's text, or picks from a list.
 * @param {Element} element
 * @param {string} value
 */
export async function enter(element, value) {
  const field = /** @type {HTMLInputElement} */ (element);
  focus(field);
  field.value = field.maxLength > 0 ? value.slice(0, field.maxLength) : value;
  field.dispatchEvent(new InputEvent("input", BUBBLING));
  await letPageDraw();
  field.dispatchEvent(new Event("change", BUBBLING));
}

/** @param {string} text */
export function paste(text) {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  document.activeElement?.dispatchEvent(
    new ClipboardEvent("paste", { ...BUBBLING, clipboardData }),
  );
}
