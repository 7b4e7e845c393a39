"""The append-only list of daily deals.

The file has a line a month: the month, a space, then a character a day. A digit is the candidate
that passed, and `-` is a day with no board.
"""

from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache
from itertools import groupby
from pathlib import Path

from winnable.cards import Pile
from winnable.errors import DealError
from winnable.shuffle import shuffled_deck

LIST_PATH = Path(__file__).with_name("list.txt")
FIRST_DAY = date(2025, 1, 1)
CANDIDATES = range(1, 7)
NO_BOARD = "-"


def candidate_deck(day: date, candidate: int) -> Pile:
    return shuffled_deck(f"daily/{day.isoformat()}/{candidate}")


@dataclass(frozen=True)
class DailyList:
    """`entries` has one character for each day from FIRST_DAY on."""

    entries: str

    @classmethod
    def parse(cls, text: str) -> "DailyList":
        daily = cls("".join(text.split()[1::2]))
        known = {NO_BOARD, *map(str, CANDIDATES)}
        if daily.to_text().split() != text.split() or not set(daily.entries) <= known:
            raise DealError("the daily list is damaged: it needs a line a month from 2025-01 on")
        return daily

    def to_text(self) -> str:
        dated = ((FIRST_DAY + timedelta(n), entry) for n, entry in enumerate(self.entries))
        months = groupby(dated, key=lambda pair: (pair[0].year, pair[0].month))
        return "".join(
            f"{year}-{month:02} {''.join(entry for _, entry in days)}\n"
            for (year, month), days in months
        )

    @property
    def last_day(self) -> date:
        return FIRST_DAY + timedelta(len(self.entries) - 1)

    def candidate(self, day: date) -> int | None:
        """The candidate that passed on a listed day, or None where the day has no board."""
        if not FIRST_DAY <= day <= self.last_day:
            raise DealError(
                f"{day} is not on the daily list, which runs from {FIRST_DAY} to {self.last_day}"
            )
        entry = self.entries[(day - FIRST_DAY).days]
        return None if entry == NO_BOARD else int(entry)

    def deck(self, day: date) -> Pile:
        candidate = self.candidate(day)
        if candidate is None:
            raise DealError(f"{day} has no board: none of its candidates was confirmed")
        return candidate_deck(day, candidate)


@cache
def published() -> DailyList:
    """The list that ships with the package."""
    return DailyList.parse(LIST_PATH.read_text(encoding="ascii"))
