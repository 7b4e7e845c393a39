// Owns the solver's worker: starts it, runs one search in it, and replaces it to cancel one.

import { site, staticUrl } from "../site.js";
import { SolverFailure } from "./failure.js";

/** Most searches end sooner than a new worker would start, so a cancelled one gets this long. */
const GRACE_MILLISECONDS = 80;
/** How long a player waits for the solver's files before being told. */
const START_MILLISECONDS = 6000;
const WORKER_URL = staticUrl("worker.js");

/** @type {WebAssembly.Module | undefined} */
let compiled;
/** @type {Promise<Worker> | undefined} */
let running;
/** A copy of the worker's script, from which a replacement starts without a request. */
let scriptCopy = "";
export let hasStarted = false;

/** @param {URL} url */
async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response.arrayBuffer();
}

/** @param {Worker} worker @param {unknown} message */
const ask = (worker, message) =>
  new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => reject(new Error(event.message || "the worker did not start"));
    worker.postMessage(message);
  });

/** @param {string | URL} script */
async function startWorker(script) {
  if (typeof WebAssembly === "undefined") throw new SolverFailure("solver.noWebAssembly");
  const loading =
    compiled ??
    download(staticUrl("kernel.wasm"))
      .then(WebAssembly.compile)
      // A download that ends after its wait was given up still serves the next try.
      .then((module) => (compiled = module));
  const worker = new Worker(script);
  let timer = 0;
  const failure = new Promise((_, reject) => {
    worker.addEventListener("error", reject);
    timer = setTimeout(() => reject(new SolverFailure("solver.stalled")), START_MILLISECONDS);
  });
  try {
    await Promise.race([Promise.resolve(loading).then((module) => ask(worker, module)), failure]);
    hasStarted = true;
    return worker;
  } catch (error) {
    worker.terminate();
    throw error instanceof SolverFailure ? error : new SolverFailure("solver.failed");
  } finally {
    clearTimeout(timer);
  }
}

function currentWorker() {
  // A site's Content-Security-Policy may forbid the copy.
  running ??= (
    scriptCopy
      ? startWorker(scriptCopy).catch(() => startWorker(WORKER_URL))
      : startWorker(WORKER_URL)
  ).catch((error) => {
    running = undefined;
    throw error;
  });
  return running;
}

/** Fetches all that the solver will ever need. */
export async function preload() {
  await currentWorker();
  if (scriptCopy) return;
  const script = new Blob([await download(WORKER_URL)], { type: "text/javascript" });
  scriptCopy = URL.createObjectURL(script);
}

/** Runs a search of kernel/api.h. The caller waits for it to end before asking for another.
 * @param {string} search @param {number[]} position @param {number} budget
 * @param {AbortSignal} signal
 * @returns {Promise<{result: number, line: number[]}>} */
export async function run(search, position, budget, signal) {
  const worker = await currentWorker();
  signal.throwIfAborted();
  let timer = 0;
  let cancel = () => {};
  const cancelled = new Promise((_, reject) => {
    cancel = () => {
      timer = setTimeout(() => reject(signal.reason), GRACE_MILLISECONDS);
    };
  });
  signal.addEventListener("abort", cancel);
  try {
    const reply = ask(worker, { search, position, budget, megabytes: site.megabytes });
    return await Promise.race([reply, cancelled]);
  } catch (error) {
    worker.terminate();
    running = undefined;
    throw error;
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", cancel);
  }
}
