"""Joining the lines of a row that runs over several."""

import re

from winnable.cards import find_card
from winnable.errors import DealError
from winnable.formats import deck_lines, klondike_solver
from winnable.formats.deck_lines import DECK
from winnable.formats.lines import MAX_LINE_LENGTH, Lines, is_aside

MAX_CELL_LINES = 100

_CLOSED_CELL = re.compile(r'(?:^|(?<=[,;\t|]))\s?"(?:[^"]|"")*+"')
_OPEN_CELL = re.compile(r'(?:^|[,;\t|])\s?"(?:[^"]|"")*+\Z')
_CELL_END = re.compile(r'(?:[^"]|"")*+"\s*(?:[,;\t|]|$)')
_ONLY_DIGITS = re.compile(r"[0-9 ]+")


def take_row(first: str, lines: Lines) -> str:
    """`first` with the lines that go on with it: a quoted cell's, or a wrapped deal's."""
    if '"' in first and _OPEN_CELL.search(_CLOSED_CELL.sub("", first)):
        return _take_quoted(first, lines)
    decks = deck_lines.find(first)
    if len(decks) == 1 and len(decks[0]) < DECK:
        words = deck_lines.words_of(first)
        if words[-len(decks[0]) :] == decks[0]:
            return _take_wrapped_cards(first, decks[0], len(words) > len(decks[0]), lines)
    elif not decks and (runs := klondike_solver.find(first)) and first[-1].isdigit():
        return _take_wrapped_digits(first, len(runs[-1]), lines)
    elif klondike_solver.is_start(first) and lines.peek().replace(" ", "").isdigit():
        return _take_wrapped_digits(digits := first.replace(" ", ""), len(digits), lines)
    return first


def _take_quoted(first: str, lines: Lines) -> str:
    row, taken = first, []
    for line in lines:
        taken.append((line, lines.number))
        row += "\n" + line
        if len(taken) > MAX_CELL_LINES or len(row) > MAX_LINE_LENGTH:
            break
        if '"' in line.replace('""', ""):
            if not _CELL_END.match(line):
                break
            if not _OPEN_CELL.search(_CLOSED_CELL.sub("", row)):
                return row
    # The quote was a stray one, and must not swallow the rows after it.
    for line, number in reversed(taken):
        lines.put_back(line, number)
    return first


def _take_wrapped_cards(first: str, cards: list[str], labelled: bool, lines: Lines) -> str:
    held, widths, after_gap = list(cards), [len(cards)], False
    for line in lines:
        words = deck_lines.words_of(line)
        if is_aside(line) or not (words or "{" in line):
            after_gap = True
            continue
        repeats = len({*map(find_card, held)} & {*map(find_card, words)} - {None})
        begins_another = repeats > (0 if after_gap else 2) or line.startswith(("#", "{"))
        is_mostly_cards = all(len(word) <= 3 and not word.isdigit() for word in words)
        if begins_another or not is_mostly_cards or len(held) + len(words) > DECK:
            lines.put_back(line)
            break
        held += words
        widths.append(len(words))
        after_gap = False
        if len(held) == DECK:
            _check_wrapping(widths[1:] if labelled and len(widths) > 2 else widths)
            break
    return " ".join([first.rstrip(",; \t"), *held[len(cards) :]])


def _check_wrapping(widths: list[int]) -> None:
    """Lines of uneven length are piles, and nothing says which pile is which."""
    *full, last = widths
    is_one_break = len(full) == 1 and full[0] != 24
    if not is_one_break and max(*full, last) - min(full) > 2:
        raise DealError(
            "these lines look like piles, not a wrapped deck: put Talon: before the stock"
        )


def _take_wrapped_digits(row: str, count: int, lines: Lines) -> str:
    while count < klondike_solver.LENGTH and (line := next(lines, None)) is not None:
        digits = line.strip().replace(" ", "")
        count += len(digits)
        if not _ONLY_DIGITS.fullmatch(digits) or count > klondike_solver.LENGTH:
            lines.put_back(line)
            break
        row += digits
    return row
