/** The solver could not start, for a reason that a player can be told. */
export class SolverFailure extends Error {
  /** @param {"solver.failed" | "solver.stalled" | "solver.noWebAssembly"} reason */
  constructor(reason) {
    super(reason);
    this.reason = reason;
  }
}
