/** Plays a line move by move. It stops when anything else changes the game.
 * @param {import("./session.js").Session} session
 * @param {readonly string[]} line
 * @param {number} pause milliseconds between moves
 * @param {(move: string) => void} play
 */
export function autoplay(session, line, pause, play) {
  /** @param {number} index */
  function step(index) {
    const expected = session.cursor + 1;
    play(line[index]);
    const { untilChanged } = session;
    if (session.cursor !== expected || index + 1 === line.length) return;
    setTimeout(() => untilChanged.aborted || step(index + 1), pause);
  }
  if (line.length) step(0);
}
