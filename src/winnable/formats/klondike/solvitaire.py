"""Solvitaire's JSON, as Solvitaire and lonelybot write it."""

import json
from collections.abc import Iterable, Mapping

from winnable.cards import SUITS, Card
from winnable.errors import DealError, excerpt
from winnable.formats.found import read_card
from winnable.formats.klondike.piles import ColumnCard, position_from_piles
from winnable.games import Klondike, VariantRequest
from winnable.games.given_deal import GivenDeal
from winnable.games.klondike import COLUMNS, STOCK_SIZE
from winnable.games.view import MaskedPile
from winnable.user_input import tidy

_COLUMNS_KEY = "tableau piles"
#: An object with any of these is meant as a position.
KEYS = frozenset({_COLUMNS_KEY, "tableau", "stock", "waste", "foundations", "foundation"})

_NUMBERED_RANKS = {"1": "A", "11": "J", "12": "Q", "13": "K"}


def read(fields: Mapping[str, object], request: VariantRequest) -> GivenDeal:
    if _COLUMNS_KEY not in fields:
        raise DealError(f'Solvitaire JSON needs "{_COLUMNS_KEY}"')
    columns = [
        [column_card(name) for name in _items(column, f'each of "{_COLUMNS_KEY}"')]
        for column in _items(fields[_COLUMNS_KEY], f'"{_COLUMNS_KEY}"')
    ]
    stock, waste = (_pile(_items(fields.get(key, []), f'"{key}"')) for key in ("stock", "waste"))
    piles = _items(fields.get("foundations", fields.get("foundation", [])), '"foundations"')
    names = (name for pile in piles for name in (pile if isinstance(pile, list) else [pile]))
    # Solvitaire keeps its columns sorted by length, and prints a new deal in that order.
    is_longest_first = [len(column) for column in columns] == [*range(COLUMNS, 0, -1)]
    if is_longest_first and len(stock) + len(waste) == STOCK_SIZE:
        columns.reverse()
    return position_from_piles(
        request, columns, stock[::-1], waste, _pile(name for name in names if name != "")
    )


def write(position: Klondike) -> str:
    columns = zip(position.columns, position.face_down, strict=True)
    heights = zip(SUITS, position.foundations, strict=True)
    return json.dumps(
        {
            _COLUMNS_KEY: [_names(column, hidden) for column, hidden in columns],
            "stock": _names(reversed(position.stock)),
            "waste": _names(position.waste),
            "foundations": _names(Card(n + 1, suit) for suit, top in heights for n in range(top)),
        }
    )


def _names(cards: Iterable[Card], hidden: int = 0) -> list[str]:
    return [
        card.label[:-1] + (card.suit.lower() if n < hidden else card.suit)
        for n, card in enumerate(cards)
    ]


def _items(value: object, what: str) -> list[object]:
    if value == "":  # an empty pile, as Solvitaire prints it
        return []
    if not isinstance(value, list):
        raise DealError(f"{what} must be a list")
    return value


def _pile(names: Iterable[object]) -> MaskedPile:
    return tuple(column_card(name)[0] for name in names)


def column_card(name: object) -> ColumnCard:
    if not isinstance(name, str):
        raise DealError(f'{excerpt(json.dumps(name))} is not a card: write one such as "10H"')
    name = tidy(name).replace("##", "?")
    rank, suit = name[:-1], name[-1:]
    return read_card(_NUMBERED_RANKS.get(rank, rank) + suit), suit.islower()
