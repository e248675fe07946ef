// Starts the page, and speaks for it when it cannot: in a browser that lacks something, and after a panic.

/** A module with one vector instruction, which only a browser with WebAssembly SIMD accepts. */
const SIMD_PROBE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 9, 1, 7, 0, 65, 0, 253, 15, 26,
  11,
];
const MILLIS_FOR_FIRST_PAINT = 500;
/** The offline copy waits this long, so that its downloads do not compete with the first board's. */
const MILLIS_BEFORE_OFFLINE = 1000;

/** @param {string} name */
const built = (name) => new URL(name, import.meta.url).href;

/** @param {string} message */
function sayInstead(message) {
  const note = document.getElementById("loading");
  note?.replaceChildren(message);
  note?.setAttribute("role", "alert");
}

/** @param {unknown} error */
function reportIfOurs(error) {
  const isOurs =
    error instanceof WebAssembly.RuntimeError ||
    (error instanceof Error && error.stack?.includes(built("ur-")));
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById("crash-report"));
  const dialog = template.content.querySelector("dialog");
  if (!isOurs || !dialog) return;
  dialog.querySelector(".aside")?.replaceChildren(String(error));
  dialog.querySelector("[data-does=reload]")?.addEventListener("click", () => location.reload());
  dialog
    .querySelector("[data-does=restart]")
    ?.addEventListener("click", () => location.assign("./"));
  // Behind it is a page that no longer works.
  dialog.addEventListener("close", () => location.reload());
  document.body.appendChild(dialog).showModal();
}

/** So that the wasm does not hold up the title. A hidden tab paints nothing, so the wait is short. */
const firstPaint = () =>
  new Promise((painted) => {
    new PerformanceObserver(
      (seen) => seen.getEntriesByName("first-contentful-paint").length && painted(null),
    ).observe({ type: "paint", buffered: true });
    setTimeout(painted, MILLIS_FOR_FIRST_PAINT);
  });

async function start() {
  if (typeof WebAssembly !== "object" || !WebAssembly.validate(new Uint8Array(SIMD_PROBE))) {
    return sayInstead(
      "The game needs WebAssembly with SIMD, which this browser lacks or has switched off.",
    );
  }
  // The style sheet has already told a browser that is too old.
  if (!CSS.supports("color: light-dark(red, red)") || !CSS.supports("selector(:has(a))")) return;
  addEventListener("error", (event) => reportIfOurs(event.error));
  addEventListener("unhandledrejection", (event) => reportIfOurs(event.reason));
  await firstPaint();
  try {
    const [page, wasm] = await Promise.all([
      import(built("ur-page.js")),
      fetch(built("ur-page_bg.wasm")),
    ]);
    await page.default({ module_or_path: wasm });
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) throw error;
    return sayInstead("The game could not be fetched. Check the connection, and reload.");
  }
  // The game is whole without its offline copy.
  setTimeout(() => import(built("offline.js")).catch(() => {}), MILLIS_BEFORE_OFFLINE);
}

start();
