// Starts the workers that run kernel.wasm.

import { Refusal } from "../deals/deals.js";
import { site, staticUrl } from "../ui/site.dom.js";
import { Pool } from "./pool.js";

/** How long a player waits for the solver's files before being told. */
const START_MILLISECONDS = 6000;

/** @type {WebAssembly.Module | undefined} */
let compiled;

/** @typedef {(name: string) => URL | string} Locate */

/** A download that ends after its wait was given up still serves the next try.
 * @param {Locate} urlOf */
async function compile(urlOf) {
  if (compiled) return compiled;
  const response = await fetch(urlOf("kernel.wasm"));
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  compiled = await WebAssembly.compile(await response.arrayBuffer());
  return compiled;
}

/** @param {Locate} urlOf @returns {Promise<import("./pool.js").Runner>} */
async function startWorker(urlOf) {
  if (typeof WebAssembly === "undefined") throw new Refusal(["solver.noWebAssembly"]);
  const worker = new Worker(urlOf("worker.js"));
  /** @param {unknown} message @returns {Promise<any>} */
  const ask = (message) =>
    new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = ({ message }) => reject(new Error(message));
      worker.postMessage(message);
    });
  const failure = new Promise((_, reject) => {
    worker.addEventListener("error", reject);
    setTimeout(() => reject(new Refusal(["solver.stalled"])), START_MILLISECONDS);
  });
  try {
    await Promise.race([compile(urlOf).then(ask), failure]);
  } catch (error) {
    worker.terminate();
    throw error instanceof Refusal ? error : new Refusal(["solver.failed"]);
  }
  return (search) => ask({ ...search, megabytes: site.megabytes });
}

/** @param {Locate} urlOf */
export const poolFrom = (urlOf) => new Pool(() => startWorker(urlOf));

export const pool = poolFrom(staticUrl);
