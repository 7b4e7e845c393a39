"""The cells of a row, and what a header says of them."""

import csv
import re
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from winnable.cards import DECK_SIZE
from winnable.formats import deck_lines, solve_link
from winnable.formats.found import Row
from winnable.games import OPTIONS
from winnable.games.stated_rules import Statement
from winnable.lines import Line
from winnable.links import LINK
from winnable.user_input import plain

DECK_NAMES = frozenset({"deck", "decks", "deckline", "cards", "digits", "link", "url", "position"})
RULE_NAMES = frozenset({"variant", "rules", "redeals", "dealt", *OPTIONS})
KNOWN_NAMES = DECK_NAMES | RULE_NAMES | {"deal", "id"}

_ID_NAMES = ("id", "dealid", "name", "label", "title", "deal", "number", "no", "seed", "date", "")
# "Draw", "draw_count", "Cards drawn", "Turn (1 or 3)"
_DRAW_HEADING = re.compile(
    r"(?:cards?|num)?(?:to)?(?:drawn?|turn|turned)(?:count|size|mode|type|rule|cards)?(?:1(?:or)?3)?"
)
_MAX_ID_LENGTH = 100


@lru_cache
def column_name(heading: str) -> str:
    name = re.sub(r"[\W_]", "", plain(heading)).lower()
    return "draw" if _DRAW_HEADING.fullmatch(name) else name


def cells_of(text: str, count: int | None = None) -> list[str]:
    """The cells, parted by whichever delimiter the row has outside its quotes.

    A note may hold another delimiter, so one that gives `count` cells is preferred.
    """
    bare = re.sub(r'"[^"]*"', "", text)
    choices = [_parted(text, mark) for mark in "\t;|,\uff0c" if mark in bare] or [
        _parted(text, ",")
    ]
    return next((cells for cells in choices if len(cells) == count), choices[0])


def _parted(text: str, delimiter: str) -> list[str]:
    text = text.strip("|") if delimiter == "|" else text
    try:
        cells = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True), [])
    except csv.Error:  # a line break outside quotes
        cells = text.split(delimiter)
    return [cell.strip() for cell in cells] or [""]


def read_header(line: Line, *, is_below_a_deal: bool = False) -> list[str] | None:
    """The headings, if the line has one that is known here."""
    headings = cells_of(line.typed)
    if len(headings) == 1 and re.fullmatch(r"[a-z #]*\bdeck\b[a-z ]*", line.text.lower()):
        spaced = line.text.lstrip("# ").split()  # columns that are lined up with spaces
        headings = spaced if RULE_NAMES.intersection(map(str.lower, spaced)) else headings
    known = KNOWN_NAMES.intersection(map(column_name, headings))
    if "{" in line.text or (line.is_comment and (is_below_a_deal or len(headings) < 2)):
        return None
    # One other known word may be a rule's or a row's own, as in `Draw,3` or `sam,,draw`.
    is_doubtful = is_below_a_deal or (len(headings) < 3 and any(map(str.isdigit, headings)))
    is_plain = len(known) > 1 or known & DECK_NAMES
    return headings if is_plain or (known and not is_doubtful and headings[1:]) else None


def with_fields(row: Row, fields: Iterable[tuple[str, str]]) -> Row:
    """The row with the id and the rules that are among its cells, each given with its heading."""
    ids, statements = {}, []
    for heading, cell in fields:
        name, text = column_name(heading), plain(cell)
        if name in RULE_NAMES and text:
            statements.append(f"{name}: {text}")
        else:  # a link has its own rules, and a deck's heading may give them
            statements += [without_links(text), *[heading] * (len(cell) > _MAX_ID_LENGTH)]
        if 0 < len(cell) <= _MAX_ID_LENGTH:
            ids[name] = cell
    row_id = row.id or next((ids[name] for name in _ID_NAMES if name in ids), None)
    stated = (*row.statements, *(Statement(0, text) for text in statements))
    return replace(row, id=row_id, statements=stated)


def under_header(row: Row, header: list[str]) -> Row:
    if row.cells is None:
        return row
    cells = cells_of(row.cells, len(header))
    row = replace(row, width=len(cells))
    if len(cells) == 1 < len(header):
        cells = row.cells.split() if row.cells else []
    names = [*map(column_name, header)]
    if 1 < len(header) < DECK_SIZE <= len(cells):  # one heading over a card in each cell
        start = next((n for n, name in enumerate(names) if name in DECK_NAMES), len(header))
        cells[start : start + DECK_SIZE] = [""]
    row = with_fields(row, zip([*header, *["?column"] * len(cells)], cells, strict=False))
    has_label = not RULE_NAMES.intersection(names[:1])
    return replace(row, id=row.id or (leading_label(cells[0]) if has_label else None))


def leading_label(cell: str) -> str | None:
    """A row's first cell, or the words before the deal in it."""
    words = cell.split()
    for count, word in enumerate(words):
        is_deal = len(word) > 40 or "?" in word or (word.isdigit() and len(word) == 3 < len(words))
        if is_deal or any(map(deck_lines.is_card, deck_lines.uncommented_words(plain(word)))):
            del words[count:]
            break
    return " ".join(words).strip("[(`'\".:) ")[:_MAX_ID_LENGTH] or None


def without_links(text: str) -> str:
    return solve_link.LINK.sub("link", LINK.sub("link", text)) if re.search("[=#]", text) else text
