"""Getting a position by number, by date, from text or from a file."""

import io
import operator
import warnings
from collections.abc import Callable, Iterable, Iterator
from datetime import date, datetime
from typing import TYPE_CHECKING, Any, Literal, TypeVar, overload

from winnable.errors import DealError, excerpt
from winnable.games import AcesUp, Klondike, Position, VariantRequest, request_variant
from winnable.games.given_deal import GivenDeal
from winnable.games.view import View
from winnable.lines import Source
from winnable.links import LAST_DEAL, offered_deal
from winnable.user_input import read_date, read_number

if TYPE_CHECKING:
    from winnable.formats.reading import Entry

__all__ = [
    "LAST_DEAL",
    "deal",
    "find_deal",
    "number_date_or_text",
    "only",
    "read_deals",
    "read_view",
]

Which = int | date | str
OnError = Callable[[DealError], object] | None

_T = TypeVar("_T")


@overload
def deal(game: Literal["aces-up"], which: Which, **options: Any) -> AcesUp: ...
@overload
def deal(game: Literal["klondike"], which: Which, **options: Any) -> Klondike: ...
@overload
def deal(game: str, which: Which, **options: Any) -> Position: ...
def deal(game: str, which: Which, **options: Any) -> Position:
    """A position of "aces-up" or "klondike"; Klondike turns `draw` cards at a time, 1 to 7.

    `which` is a deal number from 1 to 999,999, the date of a daily Klondike, either of those as
    text, "today", a share link, or the text of one deal in any format that `read_deals` reads.
    With no `draw`, Klondike turns one card unless the text says otherwise. `game` may also be a
    variant's id, such as "klondike-3". With `dealt="across"`, 52 cards are dealt a row at a time.
    """
    return find_deal(request_variant(game, **options), which).position()


def read_view(game: str, text: str, **options: Any) -> View:
    """As `deal`, for the text of a position with `?` for the cards that have not been seen."""
    return find_deal(request_variant(game, **options), text).view()


@overload
def read_deals(
    game: Literal["aces-up"], source: Source, *, on_error: OnError = None, **options: Any
) -> Iterator[AcesUp]: ...
@overload
def read_deals(
    game: Literal["klondike"], source: Source, *, on_error: OnError = None, **options: Any
) -> Iterator[Klondike]: ...
@overload
def read_deals(
    game: str, source: Source, *, on_error: OnError = None, **options: Any
) -> Iterator[Position]: ...
def read_deals(
    game: str, source: Source, *, on_error: OnError = None, **options: Any
) -> Iterator[Position]:
    """The positions in a file, given by its path or already open, read one at a time.

    Each deal's format is told by its content. A bad deal raises `DealError` with its line number
    when the reading reaches it; or the error is passed to `on_error`, and the reading goes on.
    """
    from winnable.formats.reading import read_entries

    entries = read_entries(request_variant(game, **options), source)
    return _positions(entries, on_error)


def find_deal(request: VariantRequest, which: Which) -> GivenDeal:
    which = number_date_or_text(which)
    if not isinstance(which, str):
        return offered_deal(request.variant, which)

    from winnable.formats.reading import read_entries
    from winnable.formats.rows import find_deals

    if len(which) < 100 and len(which.split()) < 5 and not find_deals(which):
        dates = ", a date as YYYY-MM-DD, today" if request.variant.has_daily_deals else ""
        raise DealError(f"{excerpt(which)} is not a deal: give a number{dates}, a link or 52 cards")
    return only(_deals_among(read_entries(request, io.StringIO(which))))


def number_date_or_text(which: Which) -> Which:
    """The number or the date that `which` stands for, or else its text."""
    if isinstance(which, str):
        number = read_number(which)
        return (read_date(which) or which) if number is None else number
    if isinstance(which, date):
        return which.date() if isinstance(which, datetime) else which
    if isinstance(which, bool) or not hasattr(which, "__index__"):
        raise DealError(f"a deal is a whole number, a date or text, not {type(which).__name__}")
    return operator.index(which)


def only(deals: Iterator[_T]) -> _T:
    first = next(deals)
    if next(deals, None) is not None:
        raise DealError("there is more than one deal here, and only one is wanted")
    return first


def _deals_among(entries: Iterable["Entry"]) -> Iterator[GivenDeal]:
    for entry in entries:
        if isinstance(entry, DealError):
            raise entry
        if isinstance(entry, GivenDeal):
            yield entry
        else:
            warnings.warn(str(entry), stacklevel=4)


def _positions(entries: Iterable["Entry"], on_error: OnError) -> Iterator[Position]:
    for entry in entries:
        try:
            yield from (deal.position() for deal in _deals_among([entry]))
        except DealError as error:
            if on_error is None:
                raise
            on_error(error)
