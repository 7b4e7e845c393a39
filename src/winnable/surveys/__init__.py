"""Statistics over many deals."""

import os
from collections.abc import Callable

from winnable.games import find_game
from winnable.solver import DEFAULT_BUDGET
from winnable.surveys.tally import Survey

__all__ = ["Survey", "survey"]


def survey(
    game: str,
    deals: range,
    *,
    draw: int = 1,
    budget: int = DEFAULT_BUDGET,
    jobs: int = 1,
    scheduler: str | None = None,
    output: str | os.PathLike[str] | None = None,
    plot: str | os.PathLike[str] | None = None,
    progress: Callable[[Survey], object] | None = None,
) -> Survey:
    """Solve the numbered `deals`, each within `budget` positions, and count the verdicts.

    The work runs in `jobs` processes, or on the Dask cluster whose `scheduler` address is given.
    `output` is a .csv or .jsonl file that gets a row a deal; deals already in it are counted and
    not solved again. `plot` is an image file for the running estimate and the solve times.
    `progress` is called with the counts so far: at the start, and after each new deal.
    """
    # Most programs that import this package never survey, and should not wait for its parts.
    from winnable.surveys.rows import Settings
    from winnable.surveys.running import run_survey

    settings = Settings(find_game(game, draw), budget)
    return run_survey(settings, deals, jobs, scheduler, output, plot, progress)
