"""The board as Solvitaire draws it: under each heading, piles side by side."""

import re
from collections.abc import Iterator
from itertools import islice

from winnable.cards import DECK_SIZE
from winnable.errors import DealError
from winnable.formats.found import board_format
from winnable.formats.klondike.piles import ColumnCard, position_from_piles
from winnable.formats.klondike.solvitaire import column_card
from winnable.games import VariantRequest
from winnable.games.given_deal import GivenDeal
from winnable.games.klondike import COLUMNS
from winnable.games.listing import built_up
from winnable.lines import Line, errors_at

_HEADING = re.compile(r"--- (Foundations|Tableau Piles|Stock \| Waste) -+")
_ROW = re.compile(r"(?:\s*+[^\s=-]{2,3}+(?!\S)){1,7}\s*")
_TAB = 8


def _size(lines: Iterator[Line]) -> int:
    headings: list[str] = []
    size = 0
    for line in islice(lines, DECK_SIZE + 9):
        if (heading := _HEADING.fullmatch(line.text)) and heading[1] not in headings:
            headings.append(heading[1])
        elif not (headings and _ROW.fullmatch(line.text)):
            break
        size += 1
    return size


def _read(lines: list[Line], request: VariantRequest) -> GivenDeal:
    sections: dict[str, list[Line]] = {}
    for line in lines:
        if heading := _HEADING.fullmatch(line.text):
            rows = sections[heading[1]] = []
        else:
            rows.append(line)
    columns = _piles(sections.get("Tableau Piles", []), COLUMNS)
    talon = _piles(sections.get("Stock | Waste", []), 2)
    stock, waste = (tuple(card for card, _ in pile) for pile in talon)
    tops = (card for pile in _piles(sections.get("Foundations", []), 4) for card, _ in pile)
    return position_from_piles(request, columns, stock[::-1], waste, built_up(filter(None, tops)))


def _piles(rows: list[Line], count: int) -> list[list[ColumnCard]]:
    """Each pile from its deepest card. A terminal may have turned the tabs into spaces."""
    piles: list[list[ColumnCard]] = [[] for _ in range(count)]
    for depth, row in enumerate(rows):
        with errors_at(row.number):
            for cell in re.finditer(r"\S+", row.typed.expandtabs(_TAB)):
                place, offset = divmod(cell.start(), _TAB)
                if offset or place >= count or len(piles[place]) < depth:
                    raise DealError(f"Solvitaire draws {count} piles here, with a tab between them")
                piles[place] += [column_card(cell[0])] if cell[0] != "[]" else []
    return piles


FORMAT = board_format(_size, _read)
