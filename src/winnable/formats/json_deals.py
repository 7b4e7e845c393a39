"""Deals in JSON: objects and lists, one after another or inside each other."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import chain

from winnable.errors import DealError, at_line, excerpt
from winnable.formats import table
from winnable.formats.deck_lines import is_card
from winnable.formats.found import Row, refused
from winnable.formats.klondike import solvitaire
from winnable.formats.rows import InText
from winnable.lines import MAX_LINE_LENGTH, Line


class _Digits(str):
    """A whole number as it was written, since a deal's digits are wanted as they stand."""


_DECODER = json.JSONDecoder(parse_int=_Digits)
_BETWEEN_OBJECTS = re.compile(r"[\[\],\s]*")
_FIRST = re.compile(r'[\[,\s]*\{|\[[\s\[]*".*\][,\s]*$')
_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"')


def size(lines: Iterator[Line]) -> int:
    """Objects up to the end of a line, or a list that fills one."""
    first = next(lines)
    if not _FIRST.match(first.text):
        return 0
    count = depth = length = 0
    last = ""
    for line in chain([first], lines):
        # A damaged object ends where the next deal begins.
        starts = r'[^\s"\[\]},#/' + "{" * last.endswith(("[", "},", ":")) + "]"
        if count and re.match(starts, line.typed):
            break
        bare = _STRING.sub("", _uncommented(line))
        count, length, last = count + 1, length + len(line.text) + 1, bare.rstrip() or last
        depth += bare.count("{") - bare.count("}")
        if depth <= 0 or length > MAX_LINE_LENGTH:
            break
    return count


def read(in_text: InText, lines: list[Line]) -> list[Row]:
    text = "\n".join(map(_uncommented, lines)).strip(" ")
    try:
        return [row for value in _values(text) for row in _top_rows(value, in_text)]
    except RecursionError:
        return [Row([refused("the JSON is nested too deeply")])]
    except json.JSONDecodeError as error:
        return [Row([refused(_damage(error, lines[0].number))])]


def _uncommented(line: Line) -> str:
    return "" if line.text.lstrip().startswith(("#", "//")) else line.typed


def _values(text: str) -> Iterator[object]:
    if not re.match(r"[\[,\s]*\{", text):
        yield _DECODER.raw_decode(text.strip())[0]
        return
    end = 0
    while (gap := _BETWEEN_OBJECTS.match(text, end)) and gap.end() < len(text):
        value, end = _DECODER.raw_decode(text, gap.end())
        yield value


def _damage(error: json.JSONDecodeError, first_line: int) -> DealError:
    if error.pos < len(error.doc.rstrip()):
        reason = error.msg.lower().removesuffix(" at")
        return at_line(
            first_line and first_line + error.lineno - 1, f"the JSON is damaged: {reason}"
        )
    if len(error.doc) >= MAX_LINE_LENGTH:
        return DealError(f"one JSON object is longer than {MAX_LINE_LENGTH:,} characters")
    return DealError("the JSON is cut off before its closing brace")


def _top_rows(value: object, in_text: InText) -> list[Row]:
    rows = _rows(value, in_text) or [Row()]
    return [replace(row, width=len(value)) for row in rows] if isinstance(value, dict) else rows


def _rows(value: object, in_text: InText, *, may_be_a_row: bool = False) -> list[Row]:
    """The rows in a value, or none if it has no deal."""
    if isinstance(value, str):
        return [table.under_header(row, []) for row in in_text(value)]
    if isinstance(value, dict):
        return _object_rows({key.strip().lower(): item for key, item in value.items()}, in_text)
    if not isinstance(value, list):
        return []
    if _is_one_deck(value):
        return in_text(" ".join(map(str, value)))
    each = [_rows(item, in_text, may_be_a_row=True) for item in value]
    count = sum(map(bool, each))
    if count == 1 and (may_be_a_row or _Digits in map(type, value)):  # a row, with other cells
        cells = [("?column", item) for item in value if isinstance(item, str)]
        return [table.with_fields(row, cells) for rows in each for row in rows]
    # Where one item is a deal, all must be.
    lost = ([Row([refused(f"{excerpt(str(item))} is not a deal")])] for item in value if count)
    return [row for rows, other in zip(each, lost, strict=False) for row in rows or other]


def _object_rows(fields: dict[str, object], in_text: InText) -> list[Row]:
    if solvitaire.KEYS.intersection(fields):
        return [table.with_fields(Row([partial(solvitaire.read, fields)]), _cells(fields))]
    if records := _records(fields):
        return _rows(records, in_text)
    each = {name: _rows(item, in_text) for name, item in fields.items()}
    others = [*_cells({name: item for name, item in fields.items() if not each[name]})]
    rows = [table.with_fields(row, others) for rows in each.values() for row in rows]
    if table.KNOWN_NAMES.isdisjoint(map(table.column_name, fields)):
        return [*rows, Row()] if rows and not all(each.values()) else rows  # each should be a deal
    if len(rows) > 1 and all(len(rows) < 2 for rows in each.values()):  # one deal in two forms
        return [replace(rows[0], again=[deal for row in rows[1:] for deal in row.deals])]
    return rows


def _cells(fields: dict[str, object]) -> Iterator[tuple[str, str]]:
    """The plain fields, and the rules among those of an inner object, such as its settings."""
    for name, value in fields.items():
        if isinstance(value, dict):
            inner = _cells(value)
            yield from (cell for cell in inner if table.column_name(cell[0]) in table.RULE_NAMES)
        elif isinstance(value, str | float | bool):
            yield name, str(value)


def _records(fields: dict[str, object]) -> list[object]:
    """The rows of a table that is stored by its columns, as pandas writes one."""
    values = ([*item.values()] if isinstance(item, dict) else item for item in fields.values())
    columns = [column for column in values if isinstance(column, list) and not _is_one_deck(column)]
    is_table = len(columns) == len(fields) > 1 and len({*map(len, columns)}) == 1
    if not is_table or not table.KNOWN_NAMES.intersection(map(table.column_name, fields)):
        return []
    return [dict(zip(fields, row, strict=True)) for row in zip(*columns, strict=True)]


def _is_one_deck(items: list[object]) -> bool:
    return 2 * sum(isinstance(item, str) and is_card(item) for item in items) > len(items)
