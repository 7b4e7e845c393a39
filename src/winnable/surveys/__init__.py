"""Statistics over many deals."""

import os
from collections.abc import Callable, Iterable

from winnable.budgets import DEFAULT_BUDGET, check_budget
from winnable.games import find_variant
from winnable.surveys.players import OwnPlayer, find_player
from winnable.surveys.tally import PlayerSurvey, Survey

__all__ = ["PlayerSurvey", "Survey", "survey"]


def survey(
    game: str,
    deals: range,
    *,
    draw: int | None = None,
    budget: int = DEFAULT_BUDGET,
    player: str | OwnPlayer | None = None,
    player_budget: int | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
    output: str | os.PathLike[str] | None = None,
    include: str | Iterable[str] = (),
    plot: str | os.PathLike[str] | None = None,
    progress: Callable[[Survey], object] | None = None,
    **options: int | None,
) -> Survey:
    """Solve the numbered `deals`, each within `budget` positions, and count the verdicts.

    `player` also plays each deal, and the result is then a `PlayerSurvey`. It is "fair", or a
    function from a `View` to the next move or moves, or to None to give up.

    The work runs in `jobs` processes, or on the Dask cluster whose `scheduler` address is given.
    `output` is a .csv or .jsonl file that gets a row a deal, which can `include` more fields;
    deals already in it are counted and not solved again. `plot` is an image file for the running
    estimate and the solve times. `progress` is called with the counts so far: at the start, and
    after each new deal.
    """
    # Most programs that import this package never survey, and should not wait for its parts.
    from winnable.surveys.rows import Settings, find_extras
    from winnable.surveys.running import run_survey

    chosen = find_player(player, player_budget)
    settings = Settings(
        find_variant(game, draw=draw, **options), check_budget(budget), chosen, find_extras(include)
    )
    return run_survey(settings, deals, jobs, scheduler, output, plot, progress)
