// The cards of a won game bounce off the table. Each flight is worked out ahead, so that the browser
// runs it without the page's help. Any tap or key ends it.

import { faceMarkup } from "../table/faces.dom.js";
import { isColumn } from "../table/geometry.js";
import { el, mayAnimate } from "../ui/elements.dom.js";

const STAGGER_MILLISECONDS = 65;
const FRAME_MILLISECONDS = 40;
/** So many cards wait in sight under those that are leaving. */
const CARDS_AHEAD = 6;
/** In heights of the table, for each frame. */
const GRAVITY = 0.0045;
const BOUNCE = 0.72;

/** @param {{x: number, y: number}} start @param {number} width of the card
 * @param {{clientWidth: number, clientHeight: number}} table @param {number} way 1 or -1 */
function flight({ x, y }, width, { clientWidth, clientHeight }, way) {
  const floor = clientHeight - 1.4 * width;
  const distance = way > 0 ? clientWidth - x : x + width;
  const across = (way * (distance + width)) / (32 + 26 * Math.random());
  let [down, turn] = [-clientHeight * 0.022 * Math.random(), 0];
  const frames = [];
  for (; x > -2 * width && x < clientWidth + width; x += across) {
    frames.push({ transform: `translate(${x}px,${y}px) rotate(${turn}deg)` });
    down += GRAVITY * clientHeight;
    [y, turn] = [Math.min(y + down, floor), turn + way * 0.7];
    if (y === floor) down *= -BOUNCE;
  }
  return frames;
}

/** @param {import("../table/table.dom.js").Table} table @param {() => void} then called at its end */
export function cascade({ board, untilMoved }, then) {
  if (!mayAnimate()) return then();
  const { element, cardWidth } = board;
  const leaving = board.piles
    .filter((pile) => !isColumn(pile))
    .flatMap(({ id, cards }) => cards.map((card, index) => ({ card, index, box: board.box(id) })))
    .sort((a, b) => b.index - a.index);
  const layer = el("div", { class: "cascade", "aria-hidden": "true" });
  /** @type {Promise<unknown>[]} */
  const flights = [];

  function launch() {
    const next = leaving.shift();
    if (!next) return Promise.allSettled(flights).then(end);
    const face = el("div", { class: "face" });
    face.innerHTML = faceMarkup(next.card, board.face);
    layer.prepend(face);
    const frames = flight(
      next.box,
      cardWidth,
      element,
      Math.random() * element.clientWidth > next.box.x ? 1 : -1,
    );
    const delay = Math.min(flights.length, CARDS_AHEAD) * STAGGER_MILLISECONDS;
    const timing = {
      duration: frames.length * FRAME_MILLISECONDS,
      delay,
      fill: /** @type {const} */ ("both"),
    };
    flights.push(face.animate(frames, timing).finished.then(() => face.remove()));
    if (flights.length <= CARDS_AHEAD) launch();
    else timer = setTimeout(launch, STAGGER_MILLISECONDS);
  }

  function end() {
    if (hasEnded) return;
    hasEnded = true;
    clearTimeout(timer);
    layer.remove();
    element.classList.remove("cascading");
    then();
  }

  let hasEnded = false;
  // The last card is still on its way up.
  let timer = setTimeout(() => {
    element.append(layer);
    element.classList.add("cascading");
    launch();
  }, 6 * STAGGER_MILLISECONDS);
  untilMoved.addEventListener("abort", end);
  for (const event of ["pointerup", "keydown", "resize"])
    addEventListener(event, end, { signal: untilMoved });
}
