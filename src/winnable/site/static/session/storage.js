// The browser's storage, which may be full or blocked. Nothing here throws.

const PREFIX = "winnable.";

/** @template T @param {() => T} use @param {T} fallback */
function attempt(use, fallback) {
  try {
    return use();
  } catch {
    return fallback;
  }
}

/** @param {string} key */
export const readItem = (key) => attempt(() => localStorage.getItem(PREFIX + key), null);

/** Whether the text was stored. @param {string} key @param {string} text */
export const writeItem = (key, text) =>
  attempt(() => {
    localStorage.setItem(PREFIX + key, text);
    return true;
  }, false);

/** @param {string} key */
export const removeItem = (key) => attempt(() => localStorage.removeItem(PREFIX + key), undefined);

/** @param {string} start */
export const keysStarting = (start) =>
  attempt(() => Object.keys(localStorage), [])
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length));

/** The fields of a stored JSON object; none if it is anything else.
 * @param {string | null} text @returns {Record<string, unknown>} */
export const parseFields = (text) => attempt(() => ({ ...JSON.parse(text ?? "") }), {});
