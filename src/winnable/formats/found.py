"""What a format's parser finds in its block of text."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from winnable.cards import Card
from winnable.errors import DealError, at_line
from winnable.games import AnyVariant, VariantRequest
from winnable.games.given_deal import GivenDeal
from winnable.games.stated_rules import Statement
from winnable.lines import Line

UNSEEN = ("?", "??")
TYPED_FORM = 'a typed board has a line for each pile, such as "Waste: 7H" and "Column 3: ? ? 8C"'

#: Text that is meant as one deal. Given the rules, it gives the deal or raises `DealError`.
DealMaker = Callable[[VariantRequest], GivenDeal]


@dataclass(frozen=True, slots=True)
class Row:
    """A line, a board or an item of JSON: its deals, if any, and what it says of them."""

    deals: Sequence[DealMaker] = ()
    statements: tuple[Statement, ...] = ()
    id: str | None = None
    #: Deals in another form, which may be the same ones again.
    again: Sequence[DealMaker] = ()
    #: How many cells or fields it has.
    width: int = 1
    #: Where it is a table's row, its text, for the header to explain.
    cells: str | None = None


#: How many of the lines that come next make one block of a format, or 0. It looks no further than
#: it must, since someone may be waiting at a pipe.
Size = Callable[[Iterator[Line]], int]


class Format(NamedTuple):
    size: Size
    #: Reads a whole block.
    read: Callable[[list[Line]], list[Row]]


def board_format(size: Size, read: Callable[[list[Line], VariantRequest], GivenDeal]) -> Format:
    """A format whose block is one board. Any of its lines, or their comments, may state rules."""

    def rows(lines: list[Line]) -> list[Row]:
        statements = tuple(Statement(line.number, line.text) for line in lines)
        return [Row([lambda request: read(lines, request)], statements)]

    return Format(size, rows)


def refused(reason: str | DealError) -> DealMaker:
    def refuse(request: VariantRequest) -> GivenDeal:
        raise at_line(None, reason)

    return refuse


def klondike_of(request: VariantRequest) -> AnyVariant:
    """The variant of a deal in another program's format."""
    if "pysol" not in request.variant.formats:
        raise DealError(f"this is a Klondike format, and {request.variant.title} needs a deck line")
    return request.variant


def read_card(word: str) -> Card | None:
    """None for a card that the writer has not seen."""
    return None if word in UNSEEN else Card.parse(word)
