// The source of sw.js. It keeps each build whole in a cache of its own. A new build takes over as
// soon as all of it has arrived, but an open page stays pinned to the build that it started on.

/**
 * Filled in by offline.py: each file's address below the site's root, with its hash.
 * @type {{id: string, files: Record<string, string>}}
 */
const BUILD = JSON.parse("$BUILD");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;

// Caches belong to the whole origin. No address holds a space, so no other site has this prefix.
const PREFIX = `winnable ${ROOT} `;
const OWN_CACHE = PREFIX + BUILD.id;
const PINS = `${PREFIX}pins`;

worker.addEventListener("install", (event) => {
  event.waitUntil(storeBuild().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(adoptOpenPages());
});

worker.addEventListener("fetch", (event) => {
  const { url, method, mode } = event.request;
  if (method !== "GET" || !url.startsWith(ROOT) || url.startsWith(`${ROOT}api/`)) return;
  const answer = fromCache(event)
    .catch(() => undefined)
    .then((response) => response ?? fetch(event.request));
  event.respondWith(answer);
  if (mode === "navigate") event.waitUntil(answer.then(tidy));
});

async function storeBuild() {
  const files = await Promise.all(Object.entries(BUILD.files).map(download));
  const cache = await caches.open(OWN_CACHE);
  await Promise.all(files.map(({ url, response }) => cache.put(url, response)));
}

/**
 * The hash refuses a file of any other build, as from a half-finished upload.
 * @param {[string, string]} file
 */
async function download([address, integrity]) {
  const url = ROOT + address;
  const reply = await fetch(url, { integrity, cache: "no-cache" }).catch(() =>
    // The query gets past a CDN that still holds the last build.
    fetch(`${url}?build=${BUILD.id}`, { integrity, cache: "reload" }),
  );
  // A copy forgets that it was redirected, which a navigation would refuse.
  return { url, response: new Response(await reply.blob(), { headers: reply.headers }) };
}

/** The first visit's page came from the network, and still needs its solver offline. */
async function adoptOpenPages() {
  await worker.clients.claim();
  for (const { id } of await worker.clients.matchAll({ type: "all" })) {
    if (!(await pinned(id))) await pin(id, OWN_CACHE);
  }
}

/** @param {FetchEvent} event */
async function fromCache({ request, clientId, resultingClientId }) {
  const navigating = request.mode === "navigate";
  const cacheName = (!navigating && (await pinned(clientId))) || OWN_CACHE;
  const url = new URL(request.url);
  const address = url.origin + url.pathname.replace(/\/index\.html$/, "/");
  if (navigating && `${address.slice(ROOT.length)}/` in BUILD.files) {
    return Response.redirect(`${address}/${url.search}`);
  }
  const response = await caches.match(address, { cacheName, ignoreVary: true });
  // A page, or a worker that a page starts. With storage full it is better unpinned than unserved.
  if (response && resultingClientId) await pin(resultingClientId, cacheName).catch(() => {});
  return response;
}

/**
 * Pins are stored, since the browser stops this worker whenever it is idle.
 * @param {string} clientId
 * @param {string} cacheName
 */
async function pin(clientId, cacheName) {
  await (await caches.open(PINS)).put(ROOT + clientId, new Response(cacheName));
}

/** @param {string} clientId */
async function pinned(clientId) {
  return (await caches.match(ROOT + clientId, { cacheName: PINS }))?.text();
}

/** Drop the builds that no open page uses, and fetch this one again if it was cleared. */
async function tidy() {
  const pins = await caches.open(PINS);
  const needed = new Set([OWN_CACHE, PINS]);
  for (const { url } of await pins.keys()) {
    const clientId = url.slice(ROOT.length);
    if (await worker.clients.get(clientId)) needed.add((await pinned(clientId)) ?? OWN_CACHE);
    else await pins.delete(url);
  }
  const names = await caches.keys();
  if (worker.registration.installing || worker.registration.waiting) return;
  for (const name of names) {
    if (name.startsWith(PREFIX) && !needed.has(name)) await caches.delete(name);
  }
  if (!names.includes(OWN_CACHE)) await storeBuild();
}
