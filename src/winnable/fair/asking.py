"""Putting questions to the kernel's fair player, as kernel/fair/api.h describes them."""

from winnable.errors import WinnableError
from winnable.games import AnyGame

#: The kernel counts a chance or a share in so many parts.
CERTAIN = 10_000
MAX_EFFORT = 1_000_000


def check_effort(budget: int) -> None:
    if not isinstance(budget, int) or not 1 <= budget <= MAX_EFFORT:
        raise WinnableError(f"the fair player's budget must be 1 to {MAX_EFFORT:,}, not {budget!r}")


def ask(game: AnyGame, question: str, told: bytes, budget: int) -> tuple[int, tuple[str, ...]]:
    """The number that the kernel answers with, and its line."""
    # Loading the WebAssembly runtime takes longer than most commands that never need it.
    from winnable.solver.kernel import run_kernel

    number, line, _ = run_kernel(game.search(question), told, budget)
    return number, game.decode(line)
