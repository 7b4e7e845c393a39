// Runs the search kernel off the page's thread. The first message is the compiled module, and each
// later one is a search. Every message gets one reply.

import { runKernel } from "./kernel.js";

/** @type {import("./kernel.js").Exports} */
let kernel;

self.onmessage = ({ data }) => {
  if (data instanceof WebAssembly.Module) {
    kernel = /** @type {typeof kernel} */ (new WebAssembly.Instance(data).exports);
    self.postMessage(null);
  } else {
    self.postMessage(runKernel(kernel, data));
  }
};
