"""Exact solvers for both games, from any position."""

from winnable.budgets import DEFAULT_BUDGET, MAX_BUDGET
from winnable.solver.solve import (
    Result,
    Verdict,
    most_discards,
    short_line,
    solve,
)

__all__ = [
    "DEFAULT_BUDGET",
    "MAX_BUDGET",
    "Result",
    "Verdict",
    "most_discards",
    "short_line",
    "solve",
]
