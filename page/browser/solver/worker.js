// Runs the search kernel (kernel/api.h) off the page's thread. The first message is the compiled
// module, and each later one is a search. Every message gets one reply.

/** @type {Record<string, (...numbers: number[]) => number> & {memory: WebAssembly.Memory}} */
let kernel;

self.onmessage = ({ data }) => {
  if (data instanceof WebAssembly.Module) {
    kernel = /** @type {typeof kernel} */ (new WebAssembly.Instance(data).exports);
    self.postMessage(null);
    return;
  }
  new Uint8Array(kernel.memory.buffer).set(data.position, kernel.position_buffer());
  const result = kernel[data.search](data.budget, data.megabytes);
  const line = new Uint8Array(kernel.memory.buffer, kernel.line_buffer(), 2 * kernel.line_length());
  self.postMessage({ result, line: [...line] });
};
