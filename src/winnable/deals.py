"""Getting a position by number, by date, from text or from a file."""

import io
import operator
import os
from collections.abc import Iterator
from datetime import date, datetime
from typing import IO, Literal, overload

from winnable.daily.published import published
from winnable.errors import DealError, excerpt
from winnable.games import AcesUp, AnyGame, Klondike, Position, find_game
from winnable.user_input import read_date, read_number, tidy

LAST_DEAL = 999_999

Which = int | date | str
Source = str | os.PathLike[str] | IO[bytes] | IO[str]


@overload
def deal(game: Literal["aces-up"], which: Which, *, draw: int = 1) -> AcesUp: ...
@overload
def deal(game: Literal["klondike"], which: Which, *, draw: int = 1) -> Klondike: ...
@overload
def deal(game: str, which: Which, *, draw: int = 1) -> Position: ...
def deal(game: str, which: Which, *, draw: int = 1) -> Position:
    """A position of "aces-up" or "klondike"; Klondike turns `draw` cards at a time, 1 or 3.

    `which` is a deal number from 1 to 999,999, the date of a daily Klondike, either of those as
    text, "today", or the text of one deal in any format that `read_deals` reads.
    """
    return deal_of(find_game(game, draw), which)


def deal_of(game: AnyGame, which: Which) -> Position:
    which = identify(which)
    if isinstance(which, str):
        return _from_text(game, which)
    if isinstance(which, date):
        if not game.has_daily_deals:
            raise DealError(f"{game.title} has no daily deals: it takes a deal number")
        return game.opening(published().deck(which))
    if not 1 <= which <= LAST_DEAL:
        raise DealError(f"deals are numbered from 1 to {LAST_DEAL:,}, not {which}")
    return game.numbered(which)


@overload
def read_deals(game: Literal["aces-up"], source: Source, *, draw: int = 1) -> Iterator[AcesUp]: ...
@overload
def read_deals(
    game: Literal["klondike"], source: Source, *, draw: int = 1
) -> Iterator[Klondike]: ...
@overload
def read_deals(game: str, source: Source, *, draw: int = 1) -> Iterator[Position]: ...
def read_deals(game: str, source: Source, *, draw: int = 1) -> Iterator[Position]:
    """The positions in a file, given by its path or already open, read one at a time.

    Deck lines, Solvitaire JSON, PySolFC text and KlondikeSolver digits are told apart by content.
    A bad deal raises `DealError` with its line number when the reading reaches it.
    """
    from winnable.formats.reading import read_positions

    return read_positions(find_game(game, draw), source)


def identify(which: Which) -> Which:
    """The number or the date that `which` stands for, or else its text."""
    if isinstance(which, str):
        number = read_number(which)
        return (read_date(which) or which) if number is None else number
    if isinstance(which, date):
        return which.date() if isinstance(which, datetime) else which
    if isinstance(which, bool) or not hasattr(which, "__index__"):
        raise DealError(f"a deal is a whole number, a date or text, not {type(which).__name__}")
    return operator.index(which)


def only_position(positions: Iterator[Position]) -> Position:
    first = next(positions)
    if next(positions, None) is not None:
        raise DealError("there is more than one deal here, and only one is wanted")
    return first


def _from_text(game: AnyGame, text: str) -> Position:
    from winnable.formats.reading import read_positions

    if len(text) < 100 and len(tidy(text).replace(",", " ").split()) < 5:
        dates = ", a date as YYYY-MM-DD, today" if game.has_daily_deals else ""
        raise DealError(f"{excerpt(text)} is not a deal: give a number{dates} or 52 cards")
    return only_position(read_positions(game, io.StringIO(text)))
