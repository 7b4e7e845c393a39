"""Finding the deck in a line that may be a spreadsheet's row."""

import re

from winnable.cards import ORDERED_DECK, Card, find_card
from winnable.formats.lines import split_words

_CELL_BREAK = re.compile(r"[,;:|\t]")


def find_deck(line: str) -> list[Card] | None:
    """The cards of a row, not yet checked as a deck, or None for a row such as a header.

    The cards may share a cell or have one each. Cells before and after them are passed over.
    """
    clean = [find_card(word) for word in line.split()]
    if clean and all(clean):
        return [card for card in clean if card]

    before, hash_sign, _ = line.partition("#")
    if hash_sign and _count_cards(split_words(before)) > 2:
        line = before
    cells = [split_words(cell) for cell in _CELL_BREAK.split(line)]
    counts = [_count_cards(cell) for cell in cells]
    holding = [n for n, cell in enumerate(cells) if counts[n] > 2 or 2 * counts[n] > len(cell)]
    # "As", "ad" and "ah" are words as well as cards.
    if not holding or (sum(counts) <= 2 and sum(counts) < sum(map(len, cells))):
        return None
    if len(ORDERED_DECK) in counts and sum(counts) < 1.5 * len(ORDERED_DECK):
        holding = [counts.index(len(ORDERED_DECK))]
    words = [word for cell in cells[holding[0] : holding[-1] + 1] for word in cell]
    if words[0].isdigit():  # a numbered line
        del words[0]
    return [Card.parse(word) for word in words]


def _count_cards(words: list[str]) -> int:
    return sum(find_card(word) is not None for word in words)
