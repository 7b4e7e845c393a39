"""KlondikeSolver digits: three a card, with the columns dealt row by row."""

import re
from collections.abc import Sequence

from winnable.cards import DECK_SIZE, KING, ORDERED_DECK, SUITS, Card
from winnable.errors import DealError
from winnable.games import AnyVariant, Klondike
from winnable.games.given_deal import GivenDeal, opening_deck, require_format, whole_decks
from winnable.games.klondike import COLUMNS
from winnable.lines import Lines

LENGTH = 3 * DECK_SIZE

_CARD = r"(?:0[1-9]|1[0-3])[1-4]"
_NUMBERS = re.compile(r'[0-9]+(?:[ ,;\t\n"]+[0-9]+)*')
_DAMAGED = re.compile(rf"(?:{_CARD}){{13}}")
_BEGINNING = re.compile(rf"(?<![0-9])(?:{_CARD})+[0-9]{{0,2}}$")
_ROUNDED = re.compile(r"(?<![\w-])\d(?:[.,]\d+)?E\+?1\d\d\b|\b[1-9]\d{9,17}0{100,}", re.I)

# For each card of the digits, its place in a deck line.
_ROW_BY_ROW = [
    column * (column + 1) // 2 + row for row in range(COLUMNS) for column in range(row, COLUMNS)
]
_PLACES = [*_ROW_BY_ROW, *range(len(_ROW_BY_ROW), len(ORDERED_DECK))]


def find(text: str) -> list[str]:
    """The digits of each deal in the text, and of what is plainly a damaged one."""
    found = _ROUNDED.findall(text)
    for numbers in _NUMBERS.findall(_ROUNDED.sub("x", text)):
        blocks = re.findall(r"[0-9]+", numbers)
        if sum(len(block) in (2, 3) for block in blocks) >= DECK_SIZE and " " not in numbers:
            blocks = [block.zfill(3) for block in blocks]  # a spreadsheet drops each first 0
        # Beside digits that are about a deal long, a short number is not part of the deal.
        long = [block for block in blocks if len(block) > LENGTH - 9]
        for cells in (
            [[block] for block in long] if long and len("".join(blocks)) % LENGTH else [blocks]
        ):
            decks, rest = whole_decks(cells, LENGTH, _is_deck)
            found += filter(_DAMAGED.search, map("".join, [*decks, rest]))
    return found


def take_wrapped(first: str, lines: Lines) -> str:
    """`first`, and if it ends with the beginning of a deal, the lines that hold the rest."""
    matches = filter(None, map(_BEGINNING.search, (first.replace(" ", ""), first)))
    count = next((len(match[0]) for match in matches), LENGTH)
    while count < LENGTH and (line := next(lines, None)) is not None:
        digits = line.strip().replace(" ", "")
        count += len(digits)
        if not digits.isdecimal() or count > LENGTH:
            lines.put_back(line)
            break
        first += digits
    return first


def read(digits: str, variant: AnyVariant) -> GivenDeal:
    require_format(variant, "klondikesolver")
    if _ROUNDED.match(digits):
        raise DealError(
            "a spreadsheet has rounded this deal's digits:"
            " format the cell as text and enter it again"
        )
    if len(digits) != LENGTH:
        raise DealError(
            f"a KlondikeSolver deal has {LENGTH} digits, not {len(digits)}{_what_is_lost(digits)}"
        )
    cards = [_card(digits[start : start + 3]) for start in range(0, LENGTH, 3)]
    return GivenDeal(variant.opening(deal_across(cards)))


def write(position: Klondike) -> str:
    deck = opening_deck(position, "the klondikesolver format")
    cards = (deck[place] for place in _PLACES)
    return "".join(f"{card.rank:02}{SUITS.index(card.suit) + 1}" for card in cards)


def deal_across(cards: Sequence[Card]) -> list[Card]:
    """The deck line that gives the table which `cards` give when dealt row by row."""
    return [card for _, card in sorted(zip(_PLACES, cards, strict=True))]


def _is_deck(digits: Sequence[str]) -> bool:
    return len(set(re.findall(_CARD, "".join(digits)))) == DECK_SIZE


def _what_is_lost(digits: str) -> str:
    if re.fullmatch(f"(?:{_CARD}){{52}}", "0" + digits):
        return ": a spreadsheet may have dropped its first 0"
    missing, odd = divmod(LENGTH - len(digits), 3)
    if odd or missing < 0:
        return ""
    return ": 1 card is missing" if missing == 1 else f": {missing} cards are missing"


def _card(group: str) -> Card:
    rank, suit = divmod(int(group), 10)
    if not (1 <= rank <= KING and 1 <= suit <= len(SUITS)):
        raise DealError(f"{group} is not a card: ranks are 01 to 13 and suits 1 to 4")
    return Card(rank, SUITS[suit - 1])
