"""KlondikeSolver digits: three a card, with the columns dealt row by row."""

import re
from collections.abc import Sequence

from winnable.cards import KING, ORDERED_DECK, SUITS, Card
from winnable.errors import DealError
from winnable.formats.found import Found, require_format
from winnable.formats.layout import opening_deck
from winnable.games import AnyVariant, Klondike
from winnable.games.klondike import COLUMNS

LENGTH = 3 * len(ORDERED_DECK)
ROUNDED = "a spreadsheet has rounded this deal's digits: format the cell as text and enter it again"

_GROUP = r"(?:0[1-9]|1[0-3])[1-4]"
_DIGITS = re.compile(
    # Three digits a cell; or blocks with spaces between; or too few to be more than a beginning.
    r"\b[0-9]{3}(?:[ ,;\t\"]+[0-9]{3}\b){25,}"
    rf"|(?<![0-9])(?:[0-9]{{30,}}|(?:{_GROUP}){{2,9}}(?=\s+{_GROUP}{_GROUP})|(?:{_GROUP} ){{8}})"
    r"[0-9]*(?:[ \n]+[0-9]+\b)*"
    rf"|\b(?:{_GROUP}){{5,}}[0-9]*|^(?:{_GROUP}){{3,}}[0-9]*$"
)
_CELLS = re.compile(r"\b[0-9]{2,3}(?:[,;\t][0-9]{2,3}\b){51,}")

# For each card of the digits, its place in a deck line.
_ROW_BY_ROW = [
    column * (column + 1) // 2 + row for row in range(COLUMNS) for column in range(row, COLUMNS)
]
_PLACES = [*_ROW_BY_ROW, *range(len(_ROW_BY_ROW), len(ORDERED_DECK))]


def find(text: str) -> list[str]:
    """Each run of digits in the text that is meant as a deal, whole or not."""
    found = []
    for match in _DIGITS.finditer(_CELLS.sub(_joined_cells, text)):
        blocks = re.findall(r"[0-9]+", match[0])
        # Beside a block that is about a deal long, a short number is not part of the deal.
        if len("".join(blocks)) % LENGTH and any(len(block) > LENGTH - 9 for block in blocks):
            runs = [block for block in blocks if len(block) >= 30]
        else:
            runs = ["".join(blocks)]
        for run in runs:
            size = len(run) if len(run) % LENGTH else LENGTH
            found += [run[start : start + size] for start in range(0, len(run), size)]
    return found


def _joined_cells(match: re.Match[str]) -> str:
    """A card a cell: a spreadsheet drops each first 0, and other numbers may stand beside them."""
    cells = [cell.zfill(3) for cell in re.findall(r"[0-9]+", match[0])]
    size = len(ORDERED_DECK)
    if len(cells) > size + 4:  # more than a few may be another deal
        return match[0]
    windows = (cells[start : start + size] for start in range(len(cells) - size + 1))
    texts = ("".join(window) for window in windows if len(set(window)) == size)
    decks = [text for text in texts if re.fullmatch(f"(?:{_GROUP})+", text)]
    return decks[0] if len(decks) == 1 else match[0]


def is_start(line: str) -> bool:
    """Whether a line is the digits of some cards, however few."""
    return re.fullmatch(rf"(?:{_GROUP} ?)+[0-9]{{0,2}}", line) is not None


def read(digits: str, variant: AnyVariant) -> Found:
    require_format(variant, "klondikesolver")
    if len(digits) > 100 and digits.endswith("0" * 30):
        raise DealError(ROUNDED)
    if len(digits) != LENGTH:
        raise DealError(
            f"a KlondikeSolver deal has {LENGTH} digits, not {len(digits)}{_what_is_lost(digits)}"
        )
    cards = [_card(digits[start : start + 3]) for start in range(0, LENGTH, 3)]
    return Found(variant.opening(deal_across(cards)))


def write(position: Klondike) -> str:
    deck = opening_deck(position, "the klondikesolver format")
    cards = (deck[place] for place in _PLACES)
    return "".join(f"{card.rank:02}{SUITS.index(card.suit) + 1}" for card in cards)


def deal_across(cards: Sequence[Card]) -> list[Card]:
    """The deck line that gives the table which `cards` give when dealt row by row."""
    return [card for _, card in sorted(zip(_PLACES, cards, strict=True))]


def _what_is_lost(digits: str) -> str:
    if re.fullmatch(f"(?:{_GROUP}){{52}}", "0" + digits):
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
