// A short fountain of suits over the table. It takes no input and cleans up after itself.

import { SUITS } from "../games/cards.js";
import { byId, el, icon, mayAnimate } from "../ui/elements.dom.js";

const PIECES = 44;

export function celebrate() {
  if (!mayAnimate()) return;
  const board = byId("board");
  const { clientWidth: width, clientHeight: height } = board;
  const layer = el("div", { class: "confetti", "aria-hidden": "true" });
  board.append(layer);
  const flights = Array.from({ length: PIECES }, (_, index) => {
    const piece = icon(`pip-${SUITS[index % SUITS.length]}`);
    layer.append(piece);
    const x = (Math.random() - 0.5) * width;
    const y = -height * (0.45 + Math.random() * 0.5);
    const spin = (Math.random() - 0.5) * 540;
    const size = 0.7 + Math.random();
    /** @param {number} share @param {number} rise */
    const at = (share, rise) =>
      `translate(${x * share}px, ${rise}px) rotate(${spin * share}deg) scale(${size})`;
    const frames = [
      { transform: at(0, 0), opacity: 1, easing: "cubic-bezier(.2,.7,.5,1)" },
      { transform: at(0.7, y), opacity: 1, offset: 0.45, easing: "cubic-bezier(.5,0,.8,.5)" },
      { transform: at(1, y * 0.2), opacity: 0 },
    ];
    return piece.animate(frames, { duration: 1700, delay: index * 14 }).finished;
  });
  Promise.allSettled(flights).then(() => layer.remove());
}
