// Shortens the page's pauses, and gives it time to act on an event.

/** Timers up to this long are pauses for a person's eyes. Longer ones wait for something to fail. */
const LONGEST_PAUSE_MILLIS = 3000;
const PAUSE_SPEED_UP = 400;
/** The page writes its address again after this long, which is no pause. */
const ADDRESS_RETRY_MILLIS = 1000;
/** The browser may make a frame between any two tasks, which costs as much as an action. */
const MILLIS_PER_TASK = 100;
const MICROTASKS_TO_DRAW = 8;

/** A timer that is not shortened. */
export const setTimer = window.setTimeout.bind(window);

const channel = new MessageChannel();
let taskStart = 0;
/** @type {Set<number | undefined>} The page's timers of no length that have yet to run. */
const dueTimers = new Set();

const clearTimer = window.clearTimeout.bind(window);

/** @type {(handler: () => void, millis?: number) => number} */
function setShortTimer(handler, millis = 0) {
  const isPause = millis <= LONGEST_PAUSE_MILLIS && millis !== ADDRESS_RETRY_MILLIS;
  const id = setTimer(
    () => {
      dueTimers.delete(id);
      handler();
    },
    isPause ? millis / PAUSE_SPEED_UP : millis,
  );
  if (millis === 0) dueTimers.add(id);
  return id;
}

/** @param {number} [id] */
function clearShortTimer(id) {
  dueTimers.delete(id);
  clearTimer(id);
}

export function shortenPauses() {
  Object.assign(window, { setTimeout: setShortTimer, clearTimeout: clearShortTimer });
}

/** Lets the page's own tasks run. Unlike a timer, a message has no least delay. */
export async function nextTask() {
  await new Promise((resume) => {
    channel.port1.onmessage = resume;
    channel.port2.postMessage(null);
  });
  taskStart = performance.now();
}

/** Lets Yew draw. It does so in a microtask, and puts off to a timer what it has no time for. */
export async function letPageDraw() {
  for (let done = 0; done < MICROTASKS_TO_DRAW; done++) await null;
  while (dueTimers.size > 0 || performance.now() - taskStart > MILLIS_PER_TASK) await nextTask();
}
