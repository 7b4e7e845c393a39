"""The cells of a row, and what a header says of them."""

import csv
import re
from collections.abc import Mapping
from typing import NamedTuple

from winnable.formats import deck_lines
from winnable.formats.deck_lines import DECK

DECK_NAMES = frozenset({"deck", "decks", "deckline", "cards", "digits", "link", "url", "position"})

_ID_NAMES = ("id", "dealid", "name", "label", "title", "deal", "number", "no", "seed", "date", "")
_DRAW = "draw"
# "Draw", "draw_count", "Cards drawn", "Turn (1 or 3)"
_DRAW_HEADING = re.compile(
    r"(?:cards?|num)?(?:drawn?|turn|turned)(?:count|size|mode|type|rule|cards)?(?:1(?:or)?3)?"
)
_DELIMITERS = "\t;|,"
_QUOTED = re.compile(r'"[^"]*"')
_MOST_ID_CHARACTERS = 100


class Tags(NamedTuple):
    """What a row says of its deal."""

    id: str | None = None
    draw: str | None = None


def name_of(heading: str) -> str:
    name = re.sub(r"[\W_]", "", heading).lower()
    return _DRAW if _DRAW_HEADING.fullmatch(name) else name


def cells_of(row: str, count: int | None = None) -> list[str]:
    """The cells, parted by whichever delimiter the row has outside its quotes.

    A note may hold another delimiter, so one that gives `count` cells is preferred.
    """
    bare = _QUOTED.sub("", row)
    choices = [_parted(row, mark) for mark in _DELIMITERS if mark in bare] or [_parted(row, ",")]
    return next((cells for cells in choices if len(cells) == count), choices[0])


def _parted(row: str, delimiter: str) -> list[str]:
    text = row.strip("|") if delimiter == "|" else row
    try:
        cells = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True), [])
    except csv.Error:  # a line break outside quotes, as in a wrapped deck
        cells = text.split(delimiter)
    return [cell.strip() for cell in cells]


def header_of(line: str) -> list[str] | None:
    """The names of the columns, if the line names a column of deals or of draws."""
    cells = cells_of(line)
    if len(cells) == 1 and any(name_of(word) == _DRAW for word in line.split()[1:]):
        cells = line.lstrip("# ").split()  # columns that are lined up with spaces
        if not DECK_NAMES.intersection(map(name_of, cells)):
            return None
    names = [name_of(cell) for cell in cells]
    known = {*DECK_NAMES, _DRAW, "deal", "id"}.intersection(names)
    # "Draw,3" above a table is a remark, but the cards' own columns may be numbered.
    has_numbers = len(known) < 2 and len(names) < DECK and any(map(str.isdigit, names))
    return names if known and not has_numbers else None


def tags_of_fields(fields: Mapping[str, object]) -> Tags:
    """`fields` has the names that `name_of` gives."""

    def first(names: tuple[str, ...]) -> str | None:
        values = (fields.get(name) for name in names)
        texts = (str(value) for value in values if isinstance(value, str | float))
        return next((text for text in texts if 0 < len(text) <= _MOST_ID_CHARACTERS), None)

    return Tags(first(_ID_NAMES), first((_DRAW,)))


def tags_of_row(row: str, header: list[str] | None) -> Tags:
    cells = cells_of(row, len(header) if header else None)
    if header is None or len(header) == 1:
        return Tags(_leading_label(cells))
    if len(cells) == 1:
        cells = row.split()
    if len(header) < DECK <= len(cells):  # one heading over a card in each cell
        start = next((n for n, name in enumerate(header) if name in DECK_NAMES), len(header))
        cells[start : start + DECK] = [""]
    tags = tags_of_fields(dict(zip(header, cells, strict=False)))
    return tags if tags.id or header[0] == _DRAW else tags._replace(id=_leading_label(cells))


def _leading_label(cells: list[str]) -> str | None:
    """The first cell, or the words before the deal in it."""
    words = cells[0].split()
    for count, word in enumerate(words):
        is_deal = len(word) > 40 or "?" in word or (word.isdigit() and len(word) == 3 < len(words))
        if is_deal or any(map(deck_lines.is_card, deck_lines.words_of(word))):
            del words[count:]
            break
    return " ".join(words).strip("[(`'\".:) ")[:_MOST_ID_CHARACTERS] or None
