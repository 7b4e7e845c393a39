"""Asking the search kernel a question, and checking its answer under the rules."""

from dataclasses import dataclass, field
from enum import StrEnum

from winnable.budgets import DEFAULT_BUDGET, PAGE_MEGABYTES, QUICK_BUDGET, check_budget
from winnable.errors import MoveError
from winnable.games import AcesUp, Position, replay, variant_of


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Result:
    """A verdict, the winning line if there is one, and how many positions were searched.

    A notebook shows the line as a storyboard.
    """

    verdict: Verdict
    moves: tuple[str, ...]
    nodes: int
    #: Where the line starts.
    position: Position | None = field(default=None, compare=False, repr=False)

    def _repr_svg_(self) -> str | None:
        from winnable.storyboards import storyboard

        return storyboard(self.position, self.moves) if self.position and self.moves else None


_VERDICTS = (Verdict.UNKNOWN, Verdict.WINNABLE, Verdict.UNWINNABLE)  # as kernel/api.h has them


def solve(position: Position, budget: int = DEFAULT_BUDGET) -> Result:
    """Decide whether `position` can be won with every card known, face-down ones included.

    A winning line has been replayed under the rules, and `unwinnable` is a proof. After `budget`
    positions the verdict is `unknown`. The same arguments give the same result on any machine.
    """
    return _run("solve", position, budget)


def short_line(position: Position, budget: int = DEFAULT_BUDGET) -> Result:
    """As `solve`, but a win is then shortened with up to a quarter of the budget.

    The line is the shortest that was found, which need not be the shortest possible. A larger
    budget never gives a longer one. Its length from an opening, at the default budget, is par.
    """
    return _run("short_line", position, budget)


def quick_short_line(position: Position, budget: int = DEFAULT_BUDGET) -> Result:
    """A short line for someone who is waiting. Only a hard verdict gets the whole budget."""
    result = short_line(position, min(budget, QUICK_BUDGET))
    is_final = result.verdict is not Verdict.UNKNOWN or budget <= QUICK_BUDGET
    return result if is_final else short_line(position, budget)


def most_discards(position: AcesUp, budget: int = DEFAULT_BUDGET) -> Result:
    """The line that discards most, or with `unknown` the best one found within the budget."""
    return _run("most_discards", position, budget)


def solve_as_page(position: Position, budget: int) -> Result:
    """As `solve`, within the memory that the page has."""
    return _run("solve", position, budget, PAGE_MEGABYTES)


def ask(position: Position, question: str, budget: int) -> Result:
    """The answer to one of a game's questions."""
    # Whether a game can progress is a verdict with no line to replay.
    return (_search if question == "can_progress" else _run)(question, position, budget)


def _search(question: str, position: Position, budget: int, megabytes: int = 0) -> Result:
    # Loading the WebAssembly runtime takes longer than most commands that never solve.
    from winnable.solver.kernel import run_kernel, table_megabytes

    variant = variant_of(position)
    search = variant.search(question)
    budget = check_budget(budget)
    position.validate()
    code, line, nodes = run_kernel(
        search, variant.encode(position), budget, megabytes or table_megabytes(budget)
    )
    return Result(_VERDICTS[code], variant.decode(line), nodes, position)


def _run(question: str, position: Position, budget: int, megabytes: int = 0) -> Result:
    result = _search(question, position, budget, megabytes)
    try:
        won = replay(position, result.moves).is_won
    except MoveError as error:
        raise RuntimeError(f"the solver's line breaks the rules: {error}") from error
    if won != (result.verdict is Verdict.WINNABLE):
        raise RuntimeError(f"the solver's line contradicts its verdict of {result.verdict}")
    return result
