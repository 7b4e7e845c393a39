// Parts: code that the first screen does not need, with the styles that it imports and the
// sentences that it names. A page fetches all of its parts as soon as it shows.

import { registerOffline } from "../offline/register.dom.js";
import { byId, el } from "./elements.dom.js";
import { say } from "./notices.dom.js";
import { pageShown, site, siteRoot, staticUrl } from "./site.dom.js";
import { addMessages, t } from "./words.js";

/** A wait that is shorter than this needs no word. */
const PATIENCE_MILLISECONDS = 150;
const DOWNLOAD_MILLISECONDS = 20_000;

/** @type {Part<unknown>[]} */
const declared = [];
/** The files that have come or are on their way. @type {Map<string, Promise<any>>} */
const files = new Map();
/** Stands for the latest press that waits for a part. @type {object | null} */
let waiting = null;

/** A browser may never try a failed `import()` again, so scripts are first fetched into its cache.
 * @param {string} name */
async function download(name) {
  const url = staticUrl(name);
  const reply = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_MILLISECONDS) });
  if (!reply.ok) throw new Error(`${url} answered ${reply.status}`);
  return name.endsWith(".json") ? reply.json() : void (await reply.blob());
}

/** @param {string} name */
const addStyles = (name) =>
  new Promise((resolve, reject) => {
    const link = el("link", { rel: "stylesheet", href: `${staticUrl(name)}` });
    const timer = setTimeout(() => link.dispatchEvent(new Event("error")), DOWNLOAD_MILLISECONDS);
    link.onload = () => resolve(clearTimeout(timer));
    link.onerror = () => {
      link.remove();
      reject(new Error(`${link.href} did not load`));
    };
    document.head.append(link);
  });

/** Parts share some files. @param {string} name */
function fetchOnce(name) {
  const arrival = files.get(name) ?? (name.endsWith(".css") ? addStyles : download)(name);
  files.set(name, arrival);
  arrival.catch(() => files.delete(name));
  return arrival;
}

/** @template T */
export class Part {
  #files;
  #start;
  /** @type {Promise<T> | undefined} */
  #loading;
  /** @type {{value: T} | undefined} */
  #loaded;

  /**
   * @param {string} name that of the file which `start` imports
   * @param {(html: string) => Promise<T>} start has the `import()`, and gives what the part offers.
   *   It is handed the template PAGE.NAME.html, if there is one.
   */
  constructor(name, start) {
    if (!site.parts[name]) throw new Error(`this page imports no part called ${name}`);
    this.#files = site.parts[name];
    this.#start = start;
    declared.push(this);
  }

  /** After a failure, the next call tries again. */
  load() {
    this.#loading ??= Promise.all(this.#files.map(fetchOnce))
      .then((fetched) => {
        const { messages, html = "" } = fetched.find(Boolean) ?? {};
        addMessages(messages);
        return this.#start(html);
      })
      .then(
        (value) => {
          this.#loaded = { value };
          return value;
        },
        (error) => {
          this.#loading = undefined;
          throw error;
        },
      );
    return this.#loading;
  }

  /** For a control. It acts at once, or else when the part has come, or says why it cannot.
   * Of presses that wait, only the latest acts. @param {(part: T) => unknown} act */
  use(act) {
    forgetPress();
    if (this.#loaded) return void act(this.#loaded.value);
    const press = {};
    waiting = press;
    setTimeout(() => waiting === press && say(t("part.loading")), PATIENCE_MILLISECONDS);
    this.load().then(
      () => waiting === press && this.use(act),
      (error) => {
        console.warn(error);
        if (waiting !== press) return;
        waiting = null;
        say(t("part.missing"));
      },
    );
  }
}

/** Drops the press that is waiting, as when the player has played on. */
export function forgetPress() {
  if (waiting && byId("status").textContent === t("part.loading")) say("");
  waiting = null;
}

/** Marks the page as ready. Once it shows, fetches its parts and anything more, and then keeps the site for offline.
 * @param {(() => Promise<unknown>)[]} more */
export async function loadTheRest(...more) {
  async function loadAll() {
    const loads = [];
    for (const load of [...declared.map((part) => () => part.load()), ...more]) {
      // Asking for all of them in one go would hold up a first tap.
      await new Promise((resolve) => setTimeout(resolve));
      loads.push(load().catch(console.warn));
    }
    await Promise.all(loads);
  }
  document.documentElement.dataset.ready = "";
  await pageShown;
  addEventListener("online", loadAll);
  await loadAll();
  registerOffline(new URL(site.worker, siteRoot));
  document.documentElement.dataset.complete = "";
}
