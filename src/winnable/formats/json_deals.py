"""Deals in JSON: objects and lists, one after another or inside each other."""

import json
import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from winnable.errors import DealError, at_line, excerpt
from winnable.formats import table
from winnable.formats.deck_lines import is_card
from winnable.formats.table import Row
from winnable.games.given_deal import refused
from winnable.games.klondike.formats import solvitaire
from winnable.lines import MAX_LINE_LENGTH, Lines

#: Gives the rows with a deal in a string.
InText = Callable[[str], list[Row]]


class _Digits(str):
    """A whole number as it was written, since a deal's digits are wanted as they stand."""


_DECODER = json.JSONDecoder(parse_int=_Digits)


def take(first: str, lines: Lines, in_text: InText) -> list[Row]:
    """The rows of the object that begins on this line, or of a list that fills it."""
    try:
        if re.match(r"[\[,\s]*\{", first):
            fields = _take_object(first[first.index("{") :], lines)
            return [replace(row, width=len(fields)) for row in _rows(fields, in_text) or [Row()]]
        items = _DECODER.decode(first.rstrip(", ")) if first.startswith("[") else []
        # A list with a number in it is a table's row.
        return [] if _Digits in map(type, items) else _rows(items, in_text)
    except json.JSONDecodeError:
        return []
    except RecursionError:
        raise DealError("the JSON is nested too deeply") from None


def _take_object(text: str, lines: Lines) -> dict[str, object]:
    """Other deals may follow the object, even if it is damaged, so what is left is put back."""
    start, line = lines.number, text
    while True:
        is_last = len(text) > MAX_LINE_LENGTH or not line
        try:
            if "}" in line or is_last:
                value, end = _DECODER.raw_decode(text)
                lines.put_back(text[end:].lstrip(", \t"))
                return dict(value)
        except json.JSONDecodeError as error:
            if error.pos < len(text.rstrip()) or is_last:
                raise _give_up(error, start, lines) from None
        # Each line keeps its place, so that an error's line can be counted.
        line = next(("\n" + each for each in lines), "")
        text += "\n" if line.lstrip().startswith(("#", "//")) else line


def _give_up(error: json.JSONDecodeError, start: int, lines: Lines) -> DealError:
    """Puts back the lines from the first that could begin another deal."""
    taken = error.doc.split("\n")
    others = (n for n, line in enumerate(taken) if n and re.match(r'[^\s"\[\]},]', line))
    own = next(others, len(taken))
    for n in reversed(range(own, len(taken))):
        lines.put_back(taken[n], start and start + n)
    if len(error.doc) > MAX_LINE_LENGTH and own == len(taken):
        return DealError(f"one JSON object is longer than {MAX_LINE_LENGTH:,} characters")
    if error.pos >= len(error.doc.rstrip()) or error.lineno > own:
        return DealError("the JSON is cut off before its closing brace")
    reason = error.msg.lower().removesuffix(" at")
    return at_line(start and start + error.lineno - 1, f"the JSON is damaged: {reason}")


def _rows(value: object, in_text: InText, *, may_be_a_row: bool = False) -> list[Row]:
    """The rows in a value, or none if it has no deal."""
    if isinstance(value, str):
        return in_text(value)
    if isinstance(value, dict):
        return _object_rows({key.strip().lower(): item for key, item in value.items()}, in_text)
    if not isinstance(value, list):
        return []
    if _is_one_deck(value):
        return in_text(" ".join(map(str, value)))
    each = [_rows(item, in_text, may_be_a_row=True) for item in value]
    count = sum(map(bool, each))
    # Where one item is a deal, all must be, unless the list is a row with other cells.
    if count > 1 or (count and not may_be_a_row and _Digits not in map(type, value)):
        lost = (Row([refused(f"{excerpt(str(item))} is not a deal")]) for item in value)
        each = [rows or [row] for rows, row in zip(each, lost, strict=True)]
    return [row for rows in each for row in rows]


def _object_rows(fields: dict[str, object], in_text: InText) -> list[Row]:
    named = {table.column_name(key): item for key, item in fields.items()}
    own = table.describe_fields(named)
    if solvitaire.KEYS.intersection(fields):
        return [replace(own, deals=[partial(solvitaire.read, fields)])]
    if records := _records(fields):
        return _rows(records, in_text)
    each = [_rows(item, in_text) for item in fields.values()]
    rows = [
        replace(row, id=row.id or own.id, options={**own.options, **row.options})
        for rows in each
        for row in rows
    ]
    if rows and all(len(rows) < 2 for rows in each):  # its fields may be one deal in two forms
        rows = [replace(row, shares_record=n > 0) for n, row in enumerate(rows)]
    # With no field of a known name, each of its values should have been a deal.
    has_lost_one = rows and not all(each) and table.KNOWN_NAMES.isdisjoint(named)
    return [*rows, Row()] if has_lost_one else rows


def _records(fields: dict[str, object]) -> list[object]:
    """The rows of a table that is stored by its columns, as pandas writes one."""
    values = ([*item.values()] if isinstance(item, dict) else item for item in fields.values())
    columns = [column for column in values if isinstance(column, list) and not _is_one_deck(column)]
    is_table = len(columns) == len(fields) > 1 and len({*map(len, columns)}) == 1
    if not is_table or not table.read_header(",".join(fields)):
        return []
    return [dict(zip(fields, row, strict=True)) for row in zip(*columns, strict=True)]


def _is_one_deck(items: list[object]) -> bool:
    return 2 * sum(isinstance(item, str) and is_card(item) for item in items) > len(items)
