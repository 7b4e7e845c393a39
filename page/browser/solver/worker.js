// Runs the search kernel off the page's thread. The first message is the compiled module, and each
// later one is a search. Every message gets one reply.

import { runKernel } from "../../core/kernel.js";

/** @type {import("../../core/kernel.js").Exports} */
let kernel;

self.onmessage = ({ data }) => {
  if (data instanceof WebAssembly.Module) {
    kernel = /** @type {typeof kernel} */ (new WebAssembly.Instance(data).exports);
    self.postMessage(null);
  } else {
    self.postMessage(runKernel(kernel, data.search, data.position, data.budget, data.megabytes));
  }
};
