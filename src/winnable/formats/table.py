"""The cells of a row, and what a header says of them."""

import csv
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from winnable.cards import DECK_SIZE
from winnable.formats import deck_lines
from winnable.games import GAMES, OPTIONS
from winnable.games.given_deal import DealMaker

DECK_NAMES = frozenset({"deck", "decks", "deckline", "cards", "digits", "link", "url", "position"})
KNOWN_NAMES = DECK_NAMES | {"deal", "id", *OPTIONS}

_ID_NAMES = ("id", "dealid", "name", "label", "title", "deal", "number", "no", "seed", "date", "")
# "Draw", "draw_count", "Cards drawn", "Turn (1 or 3)"
_DRAW_HEADING = re.compile(
    r"(?:cards?|num)?(?:drawn?|turn|turned)(?:count|size|mode|type|rule|cards)?(?:1(?:or)?3)?"
)
_MAX_ID_LENGTH = 100
_VARIANTS = {each.id: each for game in GAMES.values() for each in game.all_of_game()}


@dataclass(frozen=True, slots=True)
class Row:
    """A line, a board or an item of JSON: its deals, if any, and what it says of them."""

    deals: Sequence[DealMaker] = ()
    id: str | None = None
    options: Mapping[str, str] = field(default_factory=dict)
    #: How many cells or fields it has.
    width: int = 1
    #: Whether it is a field of the same JSON object as the row before.
    shares_record: bool = False


def column_name(heading: str) -> str:
    name = re.sub(r"[\W_]", "", heading).lower()
    return "draw" if _DRAW_HEADING.fullmatch(name) else name


def cells_of(text: str, count: int | None = None) -> list[str]:
    """The cells, parted by whichever delimiter the row has outside its quotes.

    A note may hold another delimiter, so one that gives `count` cells is preferred.
    """
    bare = re.sub(r'"[^"]*"', "", text)
    choices = [_parted(text, mark) for mark in "\t;|," if mark in bare] or [_parted(text, ",")]
    return next((cells for cells in choices if len(cells) == count), choices[0])


def _parted(text: str, delimiter: str) -> list[str]:
    text = text.strip("|") if delimiter == "|" else text
    try:
        cells = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True), [])
    except csv.Error:  # a line break outside quotes
        cells = text.split(delimiter)
    return [cell.strip() for cell in cells] or [""]


def read_header(line: str) -> list[str] | None:
    """The names of the columns, if the line names one that is known here."""
    names = [*map(column_name, cells_of(line))]
    spaced = [*map(column_name, line.lstrip("# ").split())]
    if len(names) == 1 and OPTIONS.keys() & spaced and DECK_NAMES.intersection(spaced):
        return spaced  # columns that are lined up with spaces
    known = KNOWN_NAMES.intersection(names)
    # "Draw,3" above a table is a remark, but the cards' own columns may be numbered.
    has_numbers = len(known) < 2 and len(names) < DECK_SIZE and any(map(str.isdigit, names))
    return names if known and not has_numbers else None


def describe_fields(fields: Mapping[str, object]) -> Row:
    """The id and the options among fields that have the names that `column_name` gives."""
    texts = {name: str(value) for name, value in fields.items() if isinstance(value, str | float)}
    short = {name: text for name, text in texts.items() if 0 < len(text) <= _MAX_ID_LENGTH}
    row_id = next((short[name] for name in _ID_NAMES if name in short), None)
    variant = _VARIANTS.get(short.get("variant", "").lower())
    options = {name: str(value) for name, value in variant.options.items()} if variant else {}
    return Row(id=row_id, options=options | {name: short[name] for name in OPTIONS.keys() & short})


def describe_row(text: str, header: list[str] | None, deals: Sequence[DealMaker]) -> Row:
    header = header or []
    cells = cells_of(text, len(header))
    width = len(cells)
    if not deals or len(header) < 2:
        return Row(deals, _leading_label(cells[0]) if deals else None, width=width)
    if width == 1:
        cells = text.split()
    if len(header) < DECK_SIZE <= len(cells):  # one heading over a card in each cell
        start = next((n for n, name in enumerate(header) if name in DECK_NAMES), len(header))
        cells[start : start + DECK_SIZE] = [""]
    row = describe_fields(dict(zip(header, cells, strict=False)))
    row_id = row.id or (None if header[0] in {*OPTIONS, "variant"} else _leading_label(cells[0]))
    return replace(row, deals=deals, id=row_id, width=width)


def _leading_label(cell: str) -> str | None:
    """A row's first cell, or the words before the deal in it."""
    words = cell.split()
    for count, word in enumerate(words):
        is_deal = len(word) > 40 or "?" in word or (word.isdigit() and len(word) == 3 < len(words))
        if is_deal or any(map(deck_lines.is_card, deck_lines.words_of(word))):
            del words[count:]
            break
    return " ".join(words).strip("[(`'\".:) ")[:_MAX_ID_LENGTH] or None
