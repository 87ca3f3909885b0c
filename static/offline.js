// The page's side of the service worker: keeps the offline copy whole, and offers new releases.

/** A new release waits until the player asks for it. @param {ServiceWorker | null} release */
function offer(release) {
  if (release?.state !== "installed" || !navigator.serviceWorker.controller) return;
  const notice = /** @type {HTMLElement} */ (document.getElementById("update"));
  const [update, later] = notice.querySelectorAll("button");
  notice.hidden = false;
  later.onclick = () => (notice.hidden = true);
  update.onclick = () => {
    // Another tab may have let it in already.
    if (release.state !== "installed") return location.reload();
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    release.postMessage("take over");
  };
}

export async function keepOffline() {
  const registration = await navigator.serviceWorker.register("service-worker.js");
  const refill = () => registration.active?.postMessage("refill");
  const watch = () => {
    const release = registration.installing;
    release?.addEventListener("statechange", () => offer(release));
  };
  registration.addEventListener("updatefound", watch);
  // Browsers look for a release on navigation, and a tab can go for weeks without one.
  document.addEventListener("visibilitychange", () => {
    if (document.visibilityState !== "visible") return;
    refill();
    // With no network, the next look will do.
    registration.update().catch(() => {});
  });
  watch();
  refill();
  offer(registration.waiting);
}
