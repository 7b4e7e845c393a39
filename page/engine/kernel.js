// One search in an instance of kernel.wasm, as kernel/api.h describes it.

/** @typedef {Record<string, (...numbers: number[]) => number> & {memory: WebAssembly.Memory}} Exports */

/** @param {Exports} kernel @param {import("./pool.js").Search & {megabytes: number}} search */
export function runKernel(kernel, { search, position, budget, megabytes }) {
  new Uint8Array(kernel.memory.buffer).set(position, kernel.position_buffer());
  const result = kernel[search](budget, megabytes);
  const line = new Uint8Array(kernel.memory.buffer, kernel.line_buffer(), 2 * kernel.line_length());
  return { result, line: [...line] };
}
