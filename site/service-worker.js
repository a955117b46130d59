// Keeps the whole site for use offline. `scripts/site` puts RELEASE before this.
//
// Each release has a folder of its own, so a page that is open never gets a file of another.

/* global RELEASE */
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const folder = new URL(`${RELEASE.folder}/`, scope).href;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
worker.addEventListener("message", (event) => event.waitUntil(tidy(event.data.running, event.source)));

/** A release is used only once it is whole, from the next visit or reload on. */
async function install() {
  await keepRelease();
  await worker.skipWaiting();
}

/**
 * @param {string} running The folder of the page that has just started.
 * @param {ExtendableMessageEvent["source"]} page
 */
async function tidy(running, page) {
  // A browser that is short of room may have dropped some of the files.
  await keepRelease();
  page?.postMessage("kept");
  await forgetOldReleases(running);
}

async function keepRelease() {
  const cache = await caches.open(folder);
  const kept = (await cache.keys()).map((request) => request.url);
  const missing = RELEASE.files.map((name) => folder + name).filter((url) => !kept.includes(url));

  // Somebody may be waiting for the words, so they have the connection to themselves.
  const words = `${folder}words.data`;
  if (missing.includes(words)) await cache.add(words);
  await cache.addAll(missing.filter((url) => url !== words));
}

/** @param {Request} request */
async function respond(request) {
  const { origin, pathname } = new URL(request.url);
  const isPage = request.mode === "navigate" && [scope, `${scope}index.html`].includes(origin + pathname);
  const kept = await caches.match(isPage ? `${folder}index.html` : origin + pathname);
  if (!kept) return fetch(request);
  // A copy takes the address that was asked for, and has no redirect in its past.
  return new Response(kept.body, { headers: kept.headers });
}

/**
 * An older release goes only once no page can be running it.
 * @param {string} running
 */
async function forgetOldReleases(running) {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const ownPages = pages.filter((page) => page.url.startsWith(scope));
  const isUpdating = worker.registration.installing || worker.registration.waiting;
  if (running !== folder || ownPages.length > 1 || isUpdating) return;

  for (const name of await caches.keys()) {
    if (name.startsWith(`${scope}release-`) && name !== folder) await caches.delete(name);
  }
}
