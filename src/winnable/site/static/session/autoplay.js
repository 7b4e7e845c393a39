/** Plays a line move by move. It stops when told to, or when anything else changes the game.
 * @param {import("./session.js").Session} session
 * @param {readonly string[]} line
 * @param {number} pause milliseconds between moves
 * @param {(move: string) => void} [play]
 */
export function autoplay(session, line, pause, play = (move) => session.play(move)) {
  let timer = 0;
  let stopped = false;
  /** @param {number} index */
  function step(index) {
    const expected = session.cursor + 1;
    play(line[index]);
    const { untilChanged } = session;
    if (stopped || session.cursor !== expected || index + 1 === line.length) return;
    timer = setTimeout(() => untilChanged.aborted || step(index + 1), pause);
  }
  if (line.length) step(0);
  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}
