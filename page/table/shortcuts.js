// Which shortcut a key stands for, on any keyboard.

/** A letter of another script, or a sign on the row of digits, stands for the key in its place on
 * an American keyboard. @param {{key: string, code: string, shiftKey: boolean}} event */
export function shortcutOf({ key, code, shiftKey }) {
  if (/^[a-z\d?]$/i.test(key)) return key.toLowerCase();
  if (code.startsWith("Digit") && !shiftKey) return code.slice(-1);
  // A sign on a Latin keyboard, such as Dvorak's, means just that sign.
  if (/^[ -~]$/.test(key)) return "";
  if (code === "Slash" && shiftKey) return "?";
  return code.startsWith("Key") ? code.slice(-1).toLowerCase() : "";
}
