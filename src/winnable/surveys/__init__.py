"""Statistics over many deals."""

import os
from collections.abc import Callable, Iterable
from typing import Any, overload

from winnable.budgets import DEFAULT_BUDGET, check_budget
from winnable.games import find_variant
from winnable.surveys.pairing import PairedSurvey
from winnable.surveys.players import OwnPlayer, find_player
from winnable.surveys.tally import PlayerSurvey, Survey

__all__ = ["PairedSurvey", "PlayerSurvey", "Survey", "survey"]


@overload
def survey(
    game: str, deals: range, *, against: None = None, against_player: None = None, **settings: Any
) -> Survey: ...
@overload
def survey(game: str, deals: range, **settings: Any) -> Any: ...
def survey(
    game: str,
    deals: range,
    *,
    budget: int = DEFAULT_BUDGET,
    solve: bool = True,
    player: str | OwnPlayer | None = None,
    player_budget: int | None = None,
    against: str | None = None,
    against_player: str | OwnPlayer | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
    output: str | os.PathLike[str] | None = None,
    include: str | Iterable[str] = (),
    plot: str | os.PathLike[str] | None = None,
    progress: Callable[[Survey], object] | None = None,
    **options: Any,
) -> Survey | PairedSurvey:
    """Solve the numbered `deals`, each within `budget` positions, and count the verdicts.

    `player` also plays each deal, and the result is then a `PlayerSurvey`. It is "fair", or a
    function from a `View` to the next move or moves, or to None to give up, or a class of such
    callables. Without `solve`, the deals are only played, and each verdict is unknown.

    The same deals are surveyed again `against` another variant, or with an `against_player`, and
    the result is then a `PairedSurvey`.

    The work runs in `jobs` processes, or on the Dask cluster whose `scheduler` address is given.
    `output` is a .csv or .jsonl file that gets a row a deal, which can `include` more fields;
    deals already in it are counted and not solved again. `plot` is an image file for the running
    estimate and the solve times. `progress` is called with the counts so far: at the start, and
    after each new deal.
    """
    # Most programs that import this package never survey, and should not wait for its parts.
    from winnable.surveys.rows import NO_SEARCH, Settings, find_extras
    from winnable.surveys.running import Run, run_paired, run_survey

    settings = Settings(
        find_variant(game, **options),
        check_budget(budget) if solve else NO_SEARCH,
        find_player(player, player_budget),
        find_extras(include),
    )
    run = Run(deals, jobs, scheduler, output, plot, progress)
    if against is None and against_player is None:
        return run_survey(settings, run)
    rival = settings._replace(
        variant=settings.variant if against is None else find_variant(against),
        player=find_player(against_player, None) or settings.player,
    )
    return run_paired(settings, rival, run)
