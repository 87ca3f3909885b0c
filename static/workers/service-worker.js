// Keeps each release whole in a cache of its own. `scripts/assemble` fills in the next two lines.
const APP = "__APP__";
const FILES = "__FILES__".split(" ");

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = service.registration.scope;
// Other sites, and other copies of this one, may share the origin.
const PREFIX = `twenty-four ${home} `;

async function fill() {
  // By name, since some hosts serve nothing at a folder's address.
  const page = await fetch("index.html", { cache: "reload" });
  const html = await page.text();
  // In mid-upload the page may be of another release. The browser tries again on a later visit.
  if (!html.includes(APP)) throw new Error("the page and the service worker are of different releases");
  const cache = await caches.open(PREFIX + APP);
  await cache.addAll(
    FILES.map((file) => new Request(file, { cache: file.includes(APP) ? "default" : "reload" })),
  );
  await cache.put(home, new Response(html, { headers: page.headers }));
}

/** The origin's other apps can clear this one's cache, and some do. */
async function refill() {
  const kept = await Promise.all(
    [home, ...FILES].map((file) => caches.match(file, { cacheName: PREFIX + APP, ignoreVary: true })),
  );
  // This fails with no network, or once the host has a newer release, which fills a cache of its own.
  if (!kept.every(Boolean)) await fill().catch(() => {});
}

async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + APP);
  // A tab still on an older release needs that release's solver, so its cache stays while one may.
  const tabs = await service.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter((tab) => tab.url.startsWith(home)).length <= 1) {
    await Promise.all(others.map((name) => caches.delete(name)));
  }
  await service.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const path = request.url.split(/[?#]/)[0];
  const key = path === `${home}index.html` ? home : path;
  const own = await caches.match(key, { cacheName: PREFIX + APP, ignoreVary: true });
  const older =
    own || !key.startsWith(`${home}app-`) ? undefined : await caches.match(key, { ignoreVary: true });
  return own ?? older ?? fetch(request);
}

service.addEventListener("install", (event) => event.waitUntil(fill()));
service.addEventListener("activate", (event) => event.waitUntil(activate()));
service.addEventListener("message", (event) => {
  // Tabs of every earlier release send these words, so they cannot change.
  if (event.data === "take over") event.waitUntil(service.skipWaiting());
  if (event.data === "refill") event.waitUntil(refill());
});
service.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
