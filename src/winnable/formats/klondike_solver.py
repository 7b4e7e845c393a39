"""KlondikeSolver digits: three a card, with the columns dealt row by row."""

import re

from winnable.cards import KING, ORDERED_DECK, SUITS, Card
from winnable.errors import DealError
from winnable.formats.layout import opening_deck
from winnable.games import Klondike
from winnable.games.klondike import COLUMNS

_LENGTH = 3 * len(ORDERED_DECK)
_DIGITS = re.compile(r"[0-9]{30,}|\b[0-9]{3}(?:[ ,;\t]+[0-9]{3}\b){25,}")

# For each card of the digits, its place in a deck line.
_ROW_BY_ROW = [
    column * (column + 1) // 2 + row for row in range(COLUMNS) for column in range(row, COLUMNS)
]
_PLACES = [*_ROW_BY_ROW, *range(len(_ROW_BY_ROW), len(ORDERED_DECK))]


def find(line: str) -> str | None:
    """The digits in a line, if it has enough of them to be meant as a deal."""
    match = _DIGITS.search(line)
    return re.sub(r"\D", "", match[0]) if match else None


def read(digits: str, draw: int) -> Klondike:
    if len(digits) != _LENGTH:
        raise DealError(f"a KlondikeSolver deal has {_LENGTH} digits, not {len(digits)}")
    cards = [_card(digits[start : start + 3]) for start in range(0, _LENGTH, 3)]
    return Klondike.from_deck([card for _, card in sorted(zip(_PLACES, cards, strict=True))], draw)


def write(position: Klondike) -> str:
    deck = opening_deck(position, "the klondikesolver format")
    cards = (deck[place] for place in _PLACES)
    return "".join(f"{card.rank:02}{SUITS.index(card.suit) + 1}" for card in cards)


def _card(group: str) -> Card:
    rank, suit = divmod(int(group), 10)
    if not (1 <= rank <= KING and 1 <= suit <= len(SUITS)):
        raise DealError(f"{group} is not a card: ranks are 01 to 13 and suits 1 to 4")
    return Card(rank, SUITS[suit - 1])
