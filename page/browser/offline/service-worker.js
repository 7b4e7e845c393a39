// The source of sw.js. It keeps each build whole in a cache of its own. A new build takes over as
// soon as all of it has arrived, and the earlier ones stay while their pages are open.
// Each language has its own worker, which keeps only that language. A device has one at a time.

import { REASON, withReason } from "../redirect-reason.js";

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
/** Lists the pages that were open when this build took over. It is stored, since the browser stops
 * this worker whenever it is idle. */
const EARLIER_PAGES = `${ROOT}earlier-pages.json`;

worker.addEventListener("install", (event) => {
  event.waitUntil(storeBuild().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(takeOver());
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { url, method, mode } = request;
  if (method !== "GET" || !url.startsWith(ROOT) || url.startsWith(`${ROOT}api/`)) return;
  const answer = fromCache(request)
    .catch(() => undefined)
    .then((response) => response ?? fromNetwork(request));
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
  const reply = await fetch(url, { integrity }).catch(() =>
    // The query gets past a CDN that still holds the last build.
    fetch(`${url}?build=${BUILD.id}`, { integrity, cache: "reload" }),
  );
  // A copy forgets that it was redirected, which a navigation would refuse.
  return { url, response: new Response(await reply.blob(), { headers: reply.headers }) };
}

const openPages = async () =>
  (await worker.clients.matchAll({ includeUncontrolled: true }))
    .filter(({ url }) => url.startsWith(ROOT))
    .map(({ id }) => id);

async function takeOver() {
  await worker.clients.claim();
  const pages = new Response(JSON.stringify(await openPages()));
  await (await caches.open(OWN_CACHE)).put(EARLIER_PAGES, pages);
}

/** @param {Request} request */
async function fromCache(request) {
  const { address, search } = partsOf(request);
  if (request.mode === "navigate") {
    if (`${address}/` in BUILD.files) return redirect(`${address}/${search}`);
    // Such an address holds English, which this device would download only to leave it.
    const namesNoLanguage = BUILD.folder && !folderOf(address) && !REASON.test(search);
    const own = namesNoLanguage && toOwnLanguage(request, "any");
    if (own) return own;
  }
  // No two builds have a name in common under static/, so any cache that holds one will do.
  const cacheName = address.startsWith("static/") ? undefined : OWN_CACHE;
  return caches.match(ROOT + address, { cacheName, ignoreVary: true });
}

/** A page in another language needs the network. Without it, this language's says so.
 * @param {Request} request */
async function fromNetwork(request) {
  try {
    return await fetch(request);
  } catch (error) {
    const isForeign = folderOf(partsOf(request).address) !== BUILD.folder;
    const own = request.mode === "navigate" && isForeign && toOwnLanguage(request, "offline");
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

/** A redirect to the same page in this language, if it has one.
 * @param {Request} request @param {import("../redirect-reason.js").Reason} reason */
function toOwnLanguage(request, reason) {
  const { address, search } = partsOf(request);
  const named = BUILD.folder + address.slice(folderOf(address).length);
  const own = [named, `${named}/`].find((page) => page in BUILD.files);
  return own !== undefined && redirect(own + withReason(search, reason));
}

/** A shared position is in the fragment. Safari 16 drops that from a worker's own redirect, and not
 * every browser shows it to a worker, so a page does the redirecting. @param {string} address */
function redirect(address) {
  // No "<" can end the script: the URL parser has encoded each one.
  const script = `location.replace(${JSON.stringify(ROOT + address)}+location.hash)`;
  return new Response(`<!doctype html><script>${script}</script>`, {
    headers: { "Content-Type": "text/html; charset=utf-8" },
  });
}

/** Drops the builds that no open page can use, and fetches this one again if it was cleared. */
async function tidy() {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  if (worker.registration.installing || worker.registration.waiting) return;
  if (!names.includes(OWN_CACHE)) return storeBuild();
  if (names.length === 1) return;
  /** @type {string[]} */
  const earlier =
    (await (await caches.match(EARLIER_PAGES, { cacheName: OWN_CACHE }))?.json()) ?? [];
  if ((await openPages()).some((id) => earlier.includes(id))) return;
  for (const name of names) if (name !== OWN_CACHE) await caches.delete(name);
}
