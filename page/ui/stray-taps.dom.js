// A double tap is one action: its second tap does not press what the first brought under the finger.

const MILLISECONDS = 500;
const PIXELS = { finger: 24, mouse: 6 };

let lastTap = { time: -Infinity, x: 0, y: 0, control: "" };
let pressed = "";
let isSecondTap = false;
let isPressStray = false;

/** Whether the latest press is to be ignored. */
export const isStray = () => isPressStray;

/** Names a control by its place and its words, since some are built anew when they are used.
 * @param {EventTarget | null} target */
function controlAt(target) {
  if (!(target instanceof Element)) return "";
  const control = target.closest("#board, a, button, label, select, summary");
  const place = target.closest("dialog, .notice");
  return [
    place?.getAttribute("aria-labelledby") ?? place?.getAttribute("data-notice"),
    control?.id || control?.getAttribute("aria-label") || control?.textContent,
  ].join();
}

export function ignoreStrayTaps() {
  /** @param {PointerEvent} event */
  function press({ timeStamp, clientX, clientY, pointerType, target }) {
    pressed = controlAt(target);
    isSecondTap =
      timeStamp - lastTap.time < MILLISECONDS &&
      Math.hypot(clientX - lastTap.x, clientY - lastTap.y) <
        PIXELS[pointerType === "mouse" ? "mouse" : "finger"];
    isPressStray = isSecondTap && pressed !== lastTap.control;
  }
  /** @param {PointerEvent} event */
  function release({ timeStamp: time, clientX: x, clientY: y }) {
    if (!isPressStray) lastTap = { time, x, y, control: pressed };
  }
  /** @param {MouseEvent} event */
  function swallow(event) {
    // The first tap's answer may also arrive between the second one's press and its click.
    const isReplaced = isSecondTap && controlAt(event.target) !== pressed;
    // A key or assistive technology clicks with no press, and so with no count of clicks.
    if (!(isPressStray || isReplaced) || !event.detail) return;
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener("pointerdown", press, true);
  addEventListener("pointerup", release, true);
  addEventListener("mousedown", swallow, true);
  addEventListener("click", swallow, true);
}
