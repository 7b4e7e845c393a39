"""The board as KlondikeSolver and KSolve draw it: a line for each pile, from its top card down."""

import re
from functools import partial

from winnable.errors import DealError
from winnable.games import AnyVariant
from winnable.games.given_deal import DealMaker, GivenDeal, read_card, require_format
from winnable.games.klondike import COLUMNS
from winnable.games.klondike.formats.piles import ColumnCard, position_from_piles
from winnable.games.view import MaskedPile
from winnable.lines import Lines, errors_at

_COLUMNS = [f"tableau {number + 1}" for number in range(COLUMNS)]
_FOUNDATIONS = ["clubs", "diamonds", "spades", "hearts"]
# KlondikeSolver numbers the piles in this order, and KSolve names them.
_PILES = ["waste", *_COLUMNS, "stock", *_FOUNDATIONS]
_PILE = re.compile(
    rf"[\s\"]*(\d|1[0-2]|{'|'.join(_PILES)})\s*:((?:[\s-]*+[^\s\",;-]{{1,3}}+(?!\w)){{0,24}})[\s\",;]*",
    re.IGNORECASE,
)


def take(first: str, lines: Lines) -> DealMaker | None:
    """Take the lines of one board, if `first` begins one."""
    match = _PILE.fullmatch(first)
    if not match or _name(match) not in ("waste", "stock") or not _PILE.fullmatch(lines.peek()):
        return None
    piles = {_name(match): (lines.number, match[2])}
    for line in lines:
        if not line.strip():
            continue
        match = _PILE.fullmatch(line)
        if not match or _name(match) in piles:
            lines.put_back(line)
            break
        piles[_name(match)] = (lines.number, match[2])
        if len(piles) == len(_PILES):
            break
    return partial(_read, piles)


def _name(match: re.Match[str]) -> str:
    return _PILES[int(match[1])] if match[1].isdigit() else match[1].lower()


def _read(lines: dict[str, tuple[int, str]], variant: AnyVariant) -> GivenDeal:
    require_format(variant, "klondikesolver")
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
        variant, columns, cards("stock"), cards("waste")[::-1], cards(*_FOUNDATIONS)
    )


def _pile(number: int, text: str) -> list[ColumnCard]:
    with errors_at(number):
        cards = re.findall(r"(-?)\s*([^\s-]+)", text)
        return [ColumnCard(read_card(name), bool(dash)) for dash, name in cards]
