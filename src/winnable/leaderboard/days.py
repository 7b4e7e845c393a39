"""When a day's board takes runs."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from functools import lru_cache

from winnable.daily.published import published
from winnable.errors import DealError, excerpt
from winnable.games import Klondike
from winnable.leaderboard.errors import Reason, RefusedError

# From the date's midnight in UTC. It begins at UTC+14, ends at UTC-12, and has a day of grace.
_OPENS = timedelta(hours=-14)
_CLOSES = timedelta(days=2, hours=12)


def parse_day(text: str) -> date:
    if re.fullmatch(r"\d{4}-\d\d-\d\d", text, re.ASCII):
        with suppress(ValueError):
            return date.fromisoformat(text)
    raise RefusedError(Reason.BAD_DATE, f"{excerpt(text)} is not a date: write it as YYYY-MM-DD")


def parse_day_or_today(text: str) -> date:
    """`today` is by this machine's clock, so the API does not take it."""
    text = text.strip()
    return date.today() if text.lower() == "today" else parse_day(text)


@lru_cache(maxsize=64)
def opening_position(day: date) -> Klondike:
    try:
        return Klondike.from_deck(published().deck(day))
    except DealError as error:
        raise RefusedError(Reason.UNLISTED_DATE, str(error)) from None


def check_readable(day: date, now: datetime) -> None:
    """Refuse a day that has no board, or none yet."""
    opening_position(day)
    if _since_midnight(day, now) < _OPENS:
        raise RefusedError(Reason.FUTURE_DATE, f"{day} has not begun anywhere on Earth")


def is_open(day: date, now: datetime) -> bool:
    return _OPENS <= _since_midnight(day, now) < _CLOSES


def first_open_day(now: datetime) -> date:
    return (now - _CLOSES).astimezone(UTC).date() + timedelta(1)


def check_open(day: date, now: datetime) -> None:
    check_readable(day, now)
    if not is_open(day, now):
        raise RefusedError(Reason.CLOSED_DATE, f"the board for {day} has closed")


def _since_midnight(day: date, now: datetime) -> timedelta:
    return now - datetime.combine(day, time(), UTC)
