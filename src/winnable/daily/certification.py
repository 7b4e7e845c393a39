"""Proving daily deals winnable: once to publish them, and again whenever asked."""

from collections.abc import Generator
from contextlib import closing
from datetime import date, timedelta
from functools import partial
from pathlib import Path

from winnable.budgets import CERTIFICATION_BUDGET, VERIFICATION_BUDGET, check_budget
from winnable.daily.published import CANDIDATES, FIRST_DAY, NO_BOARD, DailyList, candidate_deck
from winnable.decoding import decode
from winnable.errors import DealError
from winnable.games import Klondike
from winnable.parallel import map_in_order
from winnable.solver import Verdict, solve

_BATCH_SIZE = 8


def load_list(path: Path) -> DailyList:
    return DailyList.parse(decode(path.read_bytes()))


def days_between(first: date, last: date) -> list[date]:
    if first > last:
        raise DealError(f"the range from {first} to {last} ends before it starts")
    return [date.fromordinal(n) for n in range(first.toordinal(), last.toordinal() + 1)]


def certify_day(day: date) -> str:
    """The day's entry: the first candidate whose win was found and replayed, or NO_BOARD."""
    for candidate in CANDIDATES:
        if _verdict(day, candidate, CERTIFICATION_BUDGET) is Verdict.WINNABLE:
            return str(candidate)
    return NO_BOARD


def days_to_certify(daily: DailyList, first: date | None, last: date | None) -> list[date]:
    """The days from `first` to `last` that the list lacks; by default, up to the year's end."""
    unlisted = daily.last_day + timedelta(1)
    first = first or min(unlisted, last or unlisted)
    if first < FIRST_DAY:
        raise DealError(f"the daily list starts on {FIRST_DAY}, so it cannot take {first}")
    if first > unlisted:
        raise DealError(f"the daily list can have no gap: start at {unlisted}, not at {first}")
    days = days_between(first, last or date(unlisted.year, 12, 31))
    return [day for day in days if day >= unlisted]


def extend_list(
    path: Path, daily: DailyList, days: list[date], *, jobs: int = 1, scheduler: str | None = None
) -> Generator[tuple[date, str], None, None]:
    """Append the entries of `days_to_certify` to the file, giving each as it is settled."""
    entries = daily.entries
    _save(path, daily)  # finds out that the file cannot be written before any work is done
    found = map_in_order(certify_day, days, jobs=jobs, scheduler=scheduler, batch_size=_BATCH_SIZE)
    try:
        with closing(found):
            for day, entry in zip(days, found, strict=True):
                entries += entry
                if (day.month, day.day) == (12, 31):
                    _save(path, DailyList(entries))
                yield day, entry
    finally:
        _save(path, DailyList(entries))


def verify_days(
    daily: DailyList, days: list[date], *, budget: int = VERIFICATION_BUDGET, jobs: int = 1
) -> Generator[tuple[date, Verdict | None], None, None]:
    """Each day with the verdict on its board, or with None where it has no board."""
    check_budget(budget)
    entries = [(day, daily.candidate(day)) for day in days]
    return map_in_order(partial(_verify, budget), entries, jobs=jobs, batch_size=_BATCH_SIZE)


def _verify(budget: int, entry: tuple[date, int | None]) -> tuple[date, Verdict | None]:
    day, candidate = entry
    if candidate is None:
        return day, None
    verdict = _verdict(day, candidate, min(budget, CERTIFICATION_BUDGET))
    if verdict is Verdict.UNKNOWN and budget > CERTIFICATION_BUDGET:
        verdict = _verdict(day, candidate, budget)
    return day, verdict


def _verdict(day: date, candidate: int, budget: int) -> Verdict:
    return solve(Klondike.from_deck(candidate_deck(day, candidate)), budget).verdict


def _save(path: Path, daily: DailyList) -> None:
    # A kill in mid-write must not cost a published entry.
    draft = path.with_name(path.name + ".new")
    draft.write_text(daily.to_text(), encoding="ascii", newline="\n")
    draft.replace(path)
