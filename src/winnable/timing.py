"""How long a deal takes to solve."""

import threading
import time
from collections.abc import Callable

from winnable.games import Position
from winnable.solver import Result, solve

Solver = Callable[[Position, int], Result]

_this_thread = threading.local()


def timed_solve(position: Position, budget: int, solver: Solver = solve) -> tuple[Result, float]:
    """The result and the milliseconds of `solver`, without the one-off loading of the kernel."""
    if not hasattr(_this_thread, "has_kernel"):
        solve(position, 1)
        _this_thread.has_kernel = True
    start = time.perf_counter()
    result = solver(position, budget)
    return result, round(1000 * (time.perf_counter() - start), 3)
