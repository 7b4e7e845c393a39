"""Joining the lines of a row that runs over several."""

import re
from itertools import islice, takewhile

from winnable.cards import DECK_SIZE
from winnable.errors import DealError
from winnable.formats.deck_lines import find, is_card, words_of
from winnable.games.klondike import STOCK_SIZE
from winnable.games.klondike.formats import digits
from winnable.lines import Lines

MAX_CELL_LINES = 100

_CLOSED_CELL = re.compile(r'(?:^|(?<=[,;\t|]))\s?"(?:[^"]|"")*+"')
_OPEN_CELL = re.compile(r'(?:^|[,;\t|])\s?"(?:[^"]|"")*+\Z')
_CELL_END = re.compile(r'(?:[^"]|"")*+"\s*(?:[,;\t|]|$)')
_COMMENT = re.compile(r"(?:^|\s)(?:#|//)(?!\d).{0,99}$")


def take_whole_row(first: str, lines: Lines) -> str:
    """`first` with the lines that go on with it: a quoted cell's, or a wrapped deal's."""
    if '"' in first and _OPEN_CELL.search(_CLOSED_CELL.sub("", first)):
        return _take_quoted(first, lines)
    start = _COMMENT.sub("", first)
    words = words_of(start)
    cards = len([*takewhile(is_card, reversed(words))])
    # "As", "ad" and "ah" are words as well as cards.
    if (
        min(2, len(words) - 1) < cards < DECK_SIZE
        and cards
        and DECK_SIZE not in map(len, find(start))
    ):
        return start + _take_cards(cards, len(words) > cards, lines)
    return digits.take_wrapped(first, lines)


def _take_quoted(first: str, lines: Lines) -> str:
    text, taken = first, []
    for line in islice(lines, MAX_CELL_LINES):
        taken.append((line, lines.number))
        text += "\n" + line
        if '"' in line.replace('""', ""):
            if not _CELL_END.match(line):
                break
            if not _OPEN_CELL.search(_CLOSED_CELL.sub("", text)):
                return text
    # The quote was a stray one, and must not swallow the rows after it.
    for line, number in reversed(taken):
        lines.put_back(line, number)
    return first


def _take_cards(count: int, has_label: bool, lines: Lines) -> str:
    """The cards that follow the first `count` of a deck."""
    text, widths = "", [count]
    for line in lines:
        words = words_of(_COMMENT.sub("", line))
        # A misspelt card is taken too, so that the error can name it.
        are_cards = line[:1] != "{" and all(len(word) <= 3 and not word.isdigit() for word in words)
        if not are_cards or sum(widths) + len(words) > DECK_SIZE:
            lines.put_back(line)
            break
        text += " " + " ".join(words)
        widths += [len(words)] if words else []
        if sum(widths) == DECK_SIZE:
            _check_is_even(widths[1:] if has_label and len(widths) > 2 else widths)
            break
    return text


def _check_is_even(widths: list[int]) -> None:
    """Lines of uneven length are piles, and nothing says which pile is which."""
    *full, last = widths
    is_one_break = len(full) == 1 and full[0] != STOCK_SIZE
    if not is_one_break and max(*full, last) - min(full) > 2:
        raise DealError(
            "these lines look like piles, not a wrapped deck: put Talon: before the stock"
        )
