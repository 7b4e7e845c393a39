"""The board as Solvitaire draws it: under each heading, piles side by side between tabs."""

import re
from functools import partial

from winnable.cards import Card
from winnable.errors import DealError
from winnable.games import AnyVariant
from winnable.games.given_deal import DealMaker, GivenDeal, require_format
from winnable.games.klondike import COLUMNS, STOCK_SIZE
from winnable.games.klondike.formats.piles import ColumnCard, position_from_piles
from winnable.games.klondike.formats.solvitaire import column_card
from winnable.lines import Lines, errors_at

_HEADING = re.compile(r"--- (Foundations|Tableau Piles|Stock \| Waste) -+")
_ROW = re.compile(r"(?:\s*+[^\s=-]{2,3}+(?!\S)){1,7}\s*")

_Rows = list[tuple[int, str]]


def take(first: str, lines: Lines) -> DealMaker | None:
    """Take the lines of one board, if `first` begins one."""
    if not _HEADING.fullmatch(first):
        return None
    lines.put_back(first)
    sections: dict[str, _Rows] = {}
    rows: _Rows = []
    for line in lines:
        if (heading := _HEADING.fullmatch(line)) and heading[1] not in sections:
            rows = sections[heading[1]] = []
        elif _ROW.fullmatch(line) and len(rows) < STOCK_SIZE:
            rows.append((lines.number, line))
        else:
            lines.put_back(line)
            break
    return partial(_read, sections)


def _read(sections: dict[str, _Rows], variant: AnyVariant) -> GivenDeal:
    require_format(variant, "solvitaire")
    columns = _piles(sections.get("Tableau Piles", []), COLUMNS)
    talon = _piles(sections.get("Stock | Waste", []), 2)
    stock, waste = (tuple(card for card, _ in pile) for pile in talon)
    tops = (card for pile in _piles(sections.get("Foundations", []), 4) for card, _ in pile)
    up = tuple(Card(rank + 1, top.suit) for top in tops if top for rank in range(top.rank))
    return position_from_piles(variant, columns, stock[::-1], waste, up)


def _piles(rows: _Rows, count: int) -> list[list[ColumnCard]]:
    """Each pile from its deepest card."""
    piles: list[list[ColumnCard]] = [[] for _ in range(count)]
    for number, row in rows:
        cells = row.rstrip().split("\t")
        with errors_at(number):
            if len(cells) > count or " " in row.strip():
                raise DealError(f"Solvitaire draws {count} piles here, with a tab between them")
            for pile, cell in zip(piles, cells, strict=False):
                if cell not in ("", "[]"):
                    pile.append(column_card(cell))
    return piles
