// The page's side of working offline: it sets up the service worker, and offers each new version.

const FOLDER = new URL("./", import.meta.url).href;
const CAMEL_FILES = "__FILES__".split(" ").filter((file) => file.includes("camel"));

/** The camel race is no part of Ur's download, so it is kept only once it has been opened. */
async function keepCamels() {
  const cache = await caches.open(FOLDER);
  await cache.addAll(CAMEL_FILES.map((file) => FOLDER + file));
}

/** @param {ServiceWorkerRegistration} registration */
function offerUpdates(registration) {
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById("update-offer"));
  const offer = /** @type {Element} */ (template.content.firstElementChild);
  const offerIfWaiting = () =>
    registration.waiting && registration.active ? document.body.append(offer) : offer.remove();
  const watchInstall = () =>
    registration.installing?.addEventListener("statechange", offerIfWaiting);
  offerIfWaiting();
  watchInstall();
  registration.addEventListener("updatefound", watchInstall);
  // An installed game may stay open for weeks.
  document.addEventListener(
    "visibilitychange",
    () => document.hidden || registration.update().catch(() => {}),
  );

  offer.querySelector("[data-does=wait]")?.addEventListener("click", () => offer.remove());
  offer.querySelector("[data-does=update]")?.addEventListener("click", () => {
    // Only the tab that asked is reloaded.
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    if (registration.waiting) registration.waiting.postMessage("take over");
    else location.reload();
  });
}

const registration = await navigator.serviceWorker?.register("service-worker.js");
if (registration) {
  offerUpdates(registration);
  const seen = new PerformanceObserver((fetched) => {
    if (!fetched.getEntries().some((entry) => entry.name.includes("ur-camel-page"))) return;
    seen.disconnect();
    keepCamels().catch(() => {});
  });
  seen.observe({ type: "resource", buffered: true });
}
