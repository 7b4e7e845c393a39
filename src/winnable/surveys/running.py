"""Running a survey, from where its file left off."""

import os
import pickle
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from typing import NamedTuple

from winnable.errors import DealError, WinnableError
from winnable.parallel import check_jobs, map_in_order
from winnable.surveys.pairing import Outcomes, PairedSurvey, pair
from winnable.surveys.plot import Plot
from winnable.surveys.row_file import open_rows
from winnable.surveys.rows import Row, Settings, survey_deal
from winnable.surveys.tally import PlayerSurvey, Survey, count_deal

# The page's numbers end at 999,999, but the shuffle has a deck for any number.
LAST_SURVEY_DEAL = 999_999_999

_BATCH_SIZE = 16


_File = str | os.PathLike[str] | None


class Run(NamedTuple):
    """Which deals are surveyed, where the work is done, and where its results go."""

    deals: range
    jobs: int
    scheduler: str | None
    output: _File
    plot: _File
    progress: Callable[[Survey], object] | None


def run_paired(first: Settings, second: Settings, run: Run) -> PairedSurvey:
    if first.variant.game != second.variant.game:
        raise WinnableError(
            f"{first.variant.title} and {second.variant.title} have no deals in common"
        )
    if second.player and not first.player:
        raise WinnableError("a player to compare against needs a first player: name both")
    if not (first.player or first.budget):
        raise WinnableError("with no solving and no player, there is nothing to compare")
    _check(first, run)
    _check(second, run)
    again = run._replace(output=_beside(run.output), plot=_beside(run.plot))
    if again.output:  # a file of another study is refused now, and not after the first survey
        with open_rows(Path(again.output), second) as file:
            next(file.recover(), None)
    outcomes = [Outcomes(run.deals, by_player=bool(first.player)) for _ in range(2)]
    counts = [run_survey(first, run, outcomes[0].add), run_survey(second, again, outcomes[1].add)]
    return pair(run.deals, counts, *outcomes)


def _beside(file: _File) -> Path | None:
    return None if file is None else Path(file).with_stem(f"{Path(file).stem}-against")


def run_survey(settings: Settings, run: Run, on_row: Callable[[Row], None] | None = None) -> Survey:
    _check(settings, run)
    deals, jobs, scheduler, output, plot_path, progress = run
    plot = None if plot_path is None else Plot(Path(plot_path), str(settings.variant))
    counts = PlayerSurvey() if settings.player else Survey()
    recovered = _DealSet(deals)

    def count(row: Row) -> None:
        nonlocal counts
        counts = count_deal(counts, row.verdict, row.rule_of_thumb_won, row.player_won)
        if plot:
            plot.add(counts, row)
        if on_row:
            on_row(row)

    with ExitStack() as stack:
        file = None if output is None else stack.enter_context(open_rows(Path(output), settings))
        for row in file.recover() if file else ():
            if row.deal in deals and row.deal not in recovered:
                recovered.add(row.deal)
                count(row)
        if file:
            file.check_is_one_study(will_add=counts.deals < len(deals))
        if progress:
            progress(counts)
        rows = map_in_order(
            partial(survey_deal, settings),
            (deal for deal in deals if deal not in recovered),
            jobs=jobs,
            scheduler=scheduler,
            batch_size=_BATCH_SIZE,
        )
        for row in stack.enter_context(closing(rows)):
            if file:
                file.append(row)
            count(row)
            if progress:
                progress(counts)
    if plot:
        plot.save(counts)
    return counts


def _check(settings: Settings, run: Run) -> None:
    """A long survey must not find out half way that it cannot go on."""
    _check_deals(run.deals)
    check_jobs(run.jobs)
    if settings.extras and run.output is None:
        raise WinnableError("there are no rows to include more in: name an output file")
    if not settings.budget and (run.plot is not None or {*settings.extras} - {"deck"}):
        raise WinnableError("a plot, a line and a difficulty each need the deals to be solved")
    if settings.player and settings.player.is_ours:
        settings.variant.search("coach")
    if "difficulty" in settings.extras:
        settings.variant.search("grade")
    if run.jobs > 1 and run.scheduler is None:
        _check_can_be_sent(settings)


def _check_deals(deals: range) -> None:
    if not isinstance(deals, range) or not deals:
        raise DealError("a survey needs a range of at least one deal, such as range(1, 4001)")
    for end in (deals[0], deals[-1]):
        if not 1 <= end <= LAST_SURVEY_DEAL:
            raise DealError(f"a survey takes deals from 1 to {LAST_SURVEY_DEAL:,}, not {end}")


def _check_can_be_sent(settings: Settings) -> None:
    try:
        pickle.dumps(settings)
    except (pickle.PicklingError, AttributeError, TypeError):
        raise WinnableError(
            "the player cannot be sent to other processes: define it at the top of a module"
        ) from None


class _DealSet:
    """A set of deals from a range, at a bit each up to the last one added."""

    def __init__(self, deals: range) -> None:
        self._deals = deals
        self._bits = bytearray()

    def add(self, deal: int) -> None:
        byte, bit = divmod(self._deals.index(deal), 8)
        self._bits += bytes(max(byte + 1 - len(self._bits), 0))
        self._bits[byte] |= 1 << bit

    def __contains__(self, deal: int) -> bool:
        byte, bit = divmod(self._deals.index(deal), 8)
        return byte < len(self._bits) and bool(self._bits[byte] >> bit & 1)
