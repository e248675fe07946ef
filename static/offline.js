// The page's side of working offline: it sets up the service worker, and offers each new version.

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
if (registration) offerUpdates(registration);
