// The source of sw.js. It keeps each build whole in a cache of its own. A new build takes over as
// soon as all of it has arrived, but an open page stays pinned to the build that it started on.
// Each language has its own worker, which keeps only that language. A device has one at a time.

import { ERRAND, withErrand } from "../errand.js";

/**
 * Filled in by offline.py: the folder of this language and those of all, and each file's address
 * below the site's root, with its hash.
 * @type {{id: string, folder: string, folders: string[], files: Record<string, string>}}
 */
const BUILD = JSON.parse("$BUILD");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;

// Caches belong to the whole origin. No address holds a space, so no other site has this prefix.
const PREFIX = `winnable ${ROOT} `;
const OWN_CACHE = PREFIX + BUILD.id;
const PINS = `${PREFIX}pins`;
/** The pin of a page in another language. Its build is unknown, so its files come as it did. */
const NETWORK = `${PREFIX}network`;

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
    .then((response) => response ?? fromNetwork(event.request));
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
    if (((await pinned(id)) ?? NETWORK) === NETWORK) await pin(id, OWN_CACHE);
  }
}

/** @param {FetchEvent} event */
async function fromCache({ request, clientId, resultingClientId }) {
  const navigating = request.mode === "navigate";
  const cacheName = (!navigating && (await pinned(clientId))) || OWN_CACHE;
  const { address, search } = partsOf(request);
  if (navigating) {
    if (`${address}/` in BUILD.files) return Response.redirect(`${ROOT}${address}/${search}`);
    // Such an address holds English, which this device would download only to leave it.
    const namesNoLanguage = BUILD.folder && !folderOf(address) && !ERRAND.test(search);
    const own = namesNoLanguage && toOwnLanguage(request, "any");
    if (own) return own;
  }
  const response = await caches.match(ROOT + address, { cacheName, ignoreVary: true });
  // A page, or a worker that a page starts. With storage full it is better unpinned than unserved.
  if (resultingClientId) {
    const source = navigating && isForeign(request) ? NETWORK : cacheName;
    await pin(resultingClientId, source).catch(() => {});
  }
  return response;
}

/** A page in another language needs the network. Without it, this language's says so.
 * @param {Request} request */
async function fromNetwork(request) {
  try {
    return await fetch(request);
  } catch (error) {
    const own =
      request.mode === "navigate" && isForeign(request) && toOwnLanguage(request, "offline");
    if (own) return own;
    throw error;
  }
}

/** @param {Request} request */
function partsOf(request) {
  const { origin, pathname, search } = new URL(request.url);
  const address = (origin + pathname.replace(/\/index\.html$/, "/")).slice(ROOT.length);
  return { address, search };
}

/** @param {string} address */
const folderOf = (address) => BUILD.folders.find((folder) => address.startsWith(folder)) ?? "";

/** @param {Request} request */
const isForeign = (request) => folderOf(partsOf(request).address) !== BUILD.folder;

/** A redirect to the same page in this language, if it has one.
 * @param {Request} request @param {import("../errand.js").Errand} errand */
function toOwnLanguage(request, errand) {
  const { address, search } = partsOf(request);
  const named = BUILD.folder + address.slice(folderOf(address).length);
  const own = [named, `${named}/`].find((page) => page in BUILD.files);
  return own !== undefined && Response.redirect(ROOT + own + withErrand(search, errand));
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
