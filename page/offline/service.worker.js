// The source of sw.js. It keeps each build whole in a cache of its own, in one language. A new build
// is served as soon as all of it has arrived, and the earlier ones stay while their pages are open.
//
// A new worker only stores its build and names it as the current one, which the running worker then
// serves. It does not take over from that worker: Chromium can leave a page that is loading at that
// moment without an answer for good.

import { REASON, withReason } from "./redirect-reason.js";

/**
 * @typedef {object} Build
 * @property {string} id
 * @property {string} folder its language's
 * @property {string[]} folders those of all languages
 * @property {Record<string, string>} files each address below the site's root, with its hash, or for a
 *   page a mark that it holds
 * @property {string[]} [earlierPages] those that were open when it arrived
 */

/** Filled in by offline.py. @type {Build} */
const BUILD = JSON.parse("$BUILD");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;

// Caches belong to the whole origin. No address holds a space, so no other site has this prefix.
const PREFIX = `winnable ${ROOT} `;
/** Workers of every later release read and write this, so its fields must keep their meaning. */
const CURRENT = { cacheName: `${PREFIX}current`, url: `${ROOT}current.json` };

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { url, method, mode } = request;
  if (method !== "GET" || !url.startsWith(ROOT) || url.startsWith(`${ROOT}api/`)) return;
  const answer = answerTo(request);
  event.respondWith(answer);
  if (mode === "navigate") event.waitUntil(answer.then(tidy));
});

/** @returns {Promise<Build | undefined>} */
const currentBuild = async () =>
  (await caches.match(CURRENT.url, { cacheName: CURRENT.cacheName }))?.json();

const openPages = async () =>
  (await worker.clients.matchAll({ includeUncontrolled: true }))
    .filter(({ url }) => url.startsWith(ROOT))
    .map(({ id }) => id);

async function install() {
  await store(BUILD);
  const isFirst = !(await currentBuild());
  const record = JSON.stringify({ ...BUILD, earlierPages: await openPages() });
  await (await caches.open(CURRENT.cacheName)).put(CURRENT.url, new Response(record));
  // A worker that named no current build would go on serving its own.
  if (isFirst) worker.skipWaiting();
}

/** @param {Build} build */
async function store({ id, files }) {
  const replies = await Promise.all(Object.entries(files).map((file) => download(id, file)));
  const cache = await caches.open(PREFIX + id);
  await Promise.all(replies.map(({ url, response }) => cache.put(url, response)));
}

/** Refuses a file of any other build, as from a half-finished upload. A page is known by the build
 * that it names and not by a hash, since some CDNs rewrite pages.
 * @param {string} id @param {[string, string]} file */
async function download(id, [address, mark]) {
  const url = ROOT + address;
  const integrity = mark.startsWith("sha") ? mark : "";
  /** @param {string} from @param {RequestCache} cache */
  async function fetchOwn(from, cache) {
    const reply = await fetch(from, { integrity, cache });
    if (integrity || (await reply.clone().text()).includes(mark)) return reply;
    throw new Error(`${url} is of another build`);
  }
  // The query gets past a CDN that still holds the last build.
  const reply = await fetchOwn(url, "default").catch(() =>
    fetchOwn(`${url}?build=${id}`, "reload"),
  );
  // A copy forgets that it was redirected, which a navigation would refuse.
  return { url, response: new Response(await reply.blob(), { headers: reply.headers }) };
}

/** @param {Request} request */
async function answerTo(request) {
  const build = (await currentBuild().catch(() => undefined)) ?? BUILD;
  return (await fromCache(build, request).catch(() => undefined)) ?? fromNetwork(build, request);
}

/** @param {Build} build @param {Request} request */
async function fromCache(build, request) {
  const { address, search } = partsOf(request);
  if (request.mode === "navigate") {
    if (`${address}/` in build.files) return redirect(`${address}/${search}`);
    // Such an address holds English, which this device would download only to leave it.
    const namesNoLanguage = build.folder && !folderOf(build, address) && !REASON.test(search);
    const own = namesNoLanguage && toOwnLanguage(build, request, "any");
    if (own) return own;
  }
  // No two builds have a name in common under static/, so any cache that holds one will do.
  const cacheName = address.startsWith("static/") ? undefined : PREFIX + build.id;
  return caches.match(ROOT + address, { cacheName, ignoreVary: true });
}

/** A page in another language needs the network. Without it, this language's says so.
 * @param {Build} build @param {Request} request */
async function fromNetwork(build, request) {
  try {
    return await fetch(request);
  } catch (error) {
    const isForeign = folderOf(build, partsOf(request).address) !== build.folder;
    const own =
      request.mode === "navigate" && isForeign && toOwnLanguage(build, request, "offline");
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

/** @param {Build} build @param {string} address */
const folderOf = (build, address) =>
  build.folders.find((folder) => address.startsWith(folder)) ?? "";

/** A redirect to the same page in this language, if it has one.
 * @param {Build} build @param {Request} request
 * @param {import("./redirect-reason.js").Reason} reason */
function toOwnLanguage(build, request, reason) {
  const { address, search } = partsOf(request);
  const named = build.folder + address.slice(folderOf(build, address).length);
  const own = [named, `${named}/`].find((page) => page in build.files);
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

/** Drops the builds that no open page can use, and fetches the current one again if it was cleared. */
async function tidy() {
  // In this order, a build that is arriving is either not yet listed or already the current one.
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  if (worker.registration.installing) return;
  const build = (await currentBuild()) ?? BUILD;
  const needed = [PREFIX + build.id, CURRENT.cacheName];
  if (!(await caches.has(needed[0]))) return store(build);
  if ((await openPages()).some((id) => build.earlierPages?.includes(id))) return;
  for (const name of names) if (!needed.includes(name)) await caches.delete(name);
}
