"""The board as KlondikeSolver and KSolve draw it: a line for each pile, from its top card down."""

import re
from collections.abc import Iterator
from itertools import islice

from winnable.errors import DealError
from winnable.formats.found import board_format, read_card
from winnable.formats.klondike.piles import ColumnCard, position_from_piles
from winnable.games import VariantRequest
from winnable.games.given_deal import GivenDeal
from winnable.games.klondike import COLUMNS
from winnable.games.view import MaskedPile
from winnable.lines import Line, errors_at

_COLUMNS = [f"tableau {number + 1}" for number in range(COLUMNS)]
_FOUNDATIONS = ["clubs", "diamonds", "spades", "hearts"]
# KlondikeSolver numbers the piles in this order, and KSolve names them.
_PILES = ["waste", *_COLUMNS, "stock", *_FOUNDATIONS]
_PILE = re.compile(
    rf"[\s\"]*(\d|1[0-2]|{'|'.join(_PILES)})\s*:((?:[\s-]*+[^\s\",;-]{{1,3}}+(?!\w)){{0,24}})[\s\",;]*",
    re.IGNORECASE,
)


def _size(lines: Iterator[Line]) -> int:
    """Typed boards have some of these labels, so a drawing must be whole or show its marks."""
    names: list[str] = []
    size, is_marked = 0, False
    for count, line in enumerate(islice(lines, 2 * len(_PILES)), start=1):
        if match := _PILE.fullmatch(line.text):
            if _name(match) in names or (not names and _name(match) not in ("waste", "stock")):
                break
            names.append(_name(match))
            size, is_marked = count, is_marked or bool(re.search(r"-\w", match[2]))
        if len(names) == len(_PILES) or not (match or line.is_blank):
            break
    return size if is_marked or len(names) == len(_PILES) else 0


def _name(match: re.Match[str]) -> str:
    return _PILES[int(match[1])] if match[1].isdigit() else match[1].lower()


def _read(block: list[Line], request: VariantRequest) -> GivenDeal:
    matches = ((line.number, _PILE.fullmatch(line.text)) for line in block)
    lines = {_name(match): (number, match[2]) for number, match in matches if match}
    if absent := [name for name in _COLUMNS if name not in lines]:
        raise DealError(f"the drawing of the board has no line for {absent[0]}")
    piles = {name: _pile(*lines[name]) if name in lines else [] for name in _PILES}
    # Early KSolve numbered the stock and the waste first, which leaves a column in the last place.
    if not piles["tableau 1"] and {marked for _, marked in piles["stock"]} == {True, False}:
        piles = dict(zip(["stock", "waste", *_COLUMNS, *_FOUNDATIONS], piles.values(), strict=True))

    def cards(*names: str) -> MaskedPile:
        return tuple(card for name in names for card, _ in piles[name])

    columns = [piles[name][::-1] for name in _COLUMNS]
    return position_from_piles(
        request, columns, cards("stock"), cards("waste")[::-1], cards(*_FOUNDATIONS)
    )


def _pile(number: int, text: str) -> list[ColumnCard]:
    with errors_at(number):
        cards = re.findall(r"(-?)\s*([^\s-]+)", text)
        return [(read_card(name), bool(dash)) for dash, name in cards]


FORMAT = board_format(_size, _read)
