"""KlondikeSolver digits: three a card, with the columns dealt row by row."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from winnable.cards import DECK_SIZE, KING, SUITS, Card
from winnable.errors import DealError
from winnable.formats.deck_lines import whole_decks
from winnable.formats.found import klondike_of
from winnable.games import Klondike, VariantRequest
from winnable.games.given_deal import GivenDeal, opening_deck
from winnable.games.klondike import ACROSS
from winnable.lines import Line

LENGTH = 3 * DECK_SIZE

_CARD = r"(?:0[1-9]|1[0-3])[1-4]"
_NUMBERS = re.compile(r'[0-9][0-9 ,;\t\n"]{37,}[0-9]')
_DAMAGED = re.compile(rf"(?:{_CARD}){{13}}")
_BEGINNING = re.compile(rf"(?<![0-9])(?:{_CARD})+[0-9]{{0,2}}$")
_ROUNDED = re.compile(r"(?<![\w-])\d(?:[.,]\d+)?E\+?1\d\d\b|\b[1-9]\d{9,17}0{100,}", re.I)


def find(text: str) -> list[str]:
    """The digits of each deal in the text, and of what is plainly a damaged one."""
    found = _ROUNDED.findall(text)
    for numbers in _NUMBERS.findall(_ROUNDED.sub("x", text)):
        blocks = re.findall(r"[0-9]+", numbers)
        if sum(len(block) in (2, 3) for block in blocks) >= DECK_SIZE and " " not in numbers:
            blocks = [block.zfill(3) for block in blocks]  # a spreadsheet drops each first 0
        # Beside digits that are about a deal long, a short number is not part of the deal.
        long = [block for block in blocks if len(block) > LENGTH - 9]
        has_others = long and len("".join(blocks)) % LENGTH
        for cells in [[block] for block in long] if has_others else [blocks]:
            decks, rest = whole_decks(cells, LENGTH, _is_deck)
            found += filter(_DAMAGED.search, map("".join, [*decks, rest]))
    return found


def wrapped_size(lines: Iterator[Line]) -> int:
    """A line that ends with the beginning of a deal, and those that hold the rest."""
    first = next(lines).text
    matches = filter(None, map(_BEGINNING.search, (first.replace(" ", ""), first)))
    count, size = next((len(match[0]) for match in matches), LENGTH), 0
    for number, line in enumerate(islice(lines, max(LENGTH - count, 0)), start=2):
        digits = line.text.strip().replace(" ", "")
        count += len(digits)
        size = number if digits.isdecimal() and count <= LENGTH else size
        if size != number or count == LENGTH:
            break
    return size


def read(digits: str, request: VariantRequest) -> GivenDeal:
    if _ROUNDED.match(digits):
        raise DealError("a spreadsheet has rounded this deal's digits: format the cell as text")
    if len(digits) != LENGTH:
        is_shorn = re.fullmatch(f"(?:{_CARD}){{52}}", "0" + digits)
        cause = ": a spreadsheet may have dropped its first 0" if is_shorn else ""
        raise DealError(f"a KlondikeSolver deal has {LENGTH} digits, not {len(digits)}{cause}")
    cards = [_card(digits[start : start + 3]) for start in range(0, LENGTH, 3)]
    return GivenDeal(klondike_of(request).dealt_across(cards))


def write(position: Klondike) -> str:
    deck = opening_deck(position, "the klondikesolver format")
    cards = (deck[place] for place in ACROSS)
    return "".join(f"{card.rank:02}{SUITS.index(card.suit) + 1}" for card in cards)


def _is_deck(digits: Sequence[str]) -> bool:
    return len(set(re.findall(_CARD, "".join(digits)))) == DECK_SIZE


def _card(group: str) -> Card:
    rank, suit = divmod(int(group), 10)
    if not (1 <= rank <= KING and 1 <= suit <= len(SUITS)):
        raise DealError(f"{group} is not a card: ranks are 01 to 13 and suits 1 to 4")
    return Card(rank, SUITS[suit - 1])
