"""Putting questions to the kernel's fair player, as kernel/fair/api.h describes them."""

from winnable.games import AnyVariant
from winnable.user_input import whole_number_within

#: The kernel counts a chance or a share in so many parts.
CERTAIN = 10_000
MAX_EFFORT = 1_000_000


def check_effort(budget: int) -> int:
    return whole_number_within(budget, MAX_EFFORT, "the fair player's budget")


def ask(
    variant: AnyVariant, question: str, told: bytes, budget: int
) -> tuple[int, tuple[str, ...]]:
    """The number that the kernel answers with, and its line."""
    # Loading the WebAssembly runtime takes longer than most commands that never need it.
    from winnable.solver.kernel import run_kernel

    number, line, _ = run_kernel(variant.search(question), told, check_effort(budget))
    return number, variant.decode(line)
