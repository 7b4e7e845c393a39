"""Spotting the deals that begin on a line, whichever format they are in."""

import io
import re
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from winnable.errors import DealError, excerpt
from winnable.formats import (
    deck_lines,
    game_numbers,
    json_text,
    pile_list,
    pysol,
    rows,
    solvitaire,
    solvitaire_board,
    table,
)
from winnable.formats.found import Candidate, Found, refused
from winnable.formats.lines import Lines
from winnable.formats.table import Tags
from winnable.formats.wrapping import take_row
from winnable.games import AnyVariant

_BOARD_IN_A_CELL = re.compile(rf"{pysol.LABEL.pattern}|\s*\{{.*tableau|\s*0:.*\n\s*1:", re.I | re.S)
_LABEL_BEFORE_BOARD = re.compile(r'[a-z #]{0,20}\d{1,9}[:.)]? +(?=\{\s*(?:"|$)|talon:)', re.I)


class Spotted(NamedTuple):
    candidate: Candidate
    tags: Tags = Tags()
    #: Which item of a JSON list it is in. Each item is a row of its own.
    item: tuple[int, ...] = ()


class Taken(NamedTuple):
    spotted: list[Spotted]
    #: Their text, if it could be a row of a table.
    row: str = ""
    #: Whether they were a board of several lines.
    is_board: bool = False


def take(line: str, lines: Lines, header: list[str] | None) -> Taken:
    """The deals that begin on `line`."""
    if deck := deck_lines.bare_deck(line):
        return Taken([Spotted(deck)])
    if label := _LABEL_BEFORE_BOARD.match(line):
        board = take(line[label.end() :], lines, header)
        return board._replace(spotted=labelled(board.spotted, label[0].strip(":.) ")))
    try:
        if json_text.starts_object(line):
            number = lines.number
            spotted = list(_in_json(json_text.take_object(line, lines)))
            return Taken(spotted, is_board=lines.number > number)
        for form in (pysol, pile_list, solvitaire_board):
            if candidate := form.take(line, lines):
                return Taken([Spotted(candidate)], is_board=True)
        if items := json_text.list_of_deals(line):
            return Taken(list(_in_json(items)))
        row = take_row(line, lines)
    except DealError as error:
        return Taken([Spotted(partial(_raise, error))], is_board=True)
    return Taken(in_row(row, header), row)


def _raise(error: DealError, variant: AnyVariant) -> Found:
    raise error


def in_row(row: str, header: list[str] | None) -> list[Spotted]:
    cells = table.cells_of(row) if ":" in row else []
    if boards := [*filter(_BOARD_IN_A_CELL.match, cells)]:
        candidates = [spotted.candidate for board in boards for spotted in _in_text(board)]
    else:
        numbers = map(game_numbers.numbered_line, cells)
        candidates = rows.find_candidates(row) or [*filter(None, numbers)]
    tags = table.tags_of_row(row, header) if candidates else Tags()
    return [Spotted(candidate, tags) for candidate in candidates]


def _in_text(text: str) -> list[Spotted]:
    """The deals in a cell or in a JSON string."""
    lines = Lines(io.StringIO(text), numbered=False)
    return [spotted for line in lines for spotted in take(line, lines, None).spotted]


def _in_json(value: object, *, required: bool = True, is_item: bool = False) -> Iterator[Spotted]:
    """The deals in a JSON value. If one is `required` and there is none, that is reported."""
    spotted: list[Spotted] = []
    if isinstance(value, dict):
        spotted = _in_object(value)
    elif isinstance(value, str):
        spotted = _in_text(value)
    elif isinstance(value, list) and _is_one_deck(value):
        spotted = _in_text(" ".join(map(str, value)))
    elif isinstance(value, list):
        spotted = _in_list(value, may_be_row=is_item)
    if required and not spotted:
        spotted = [_no_deal(value)]
    yield from spotted


def _in_list(items: list[object], may_be_row: bool) -> list[Spotted]:
    """Where one item is a deal, all must be, unless the list is a row with other cells."""
    each = [list(_in_json(item, required=False, is_item=True)) for item in items]
    count = sum(map(bool, each))
    has_number = any(isinstance(item, json_text.Digits) for item in items)
    if count > 1 or (count and not may_be_row and not has_number):
        each = [found or [_no_deal(item)] for item, found in zip(items, each, strict=True)]
    return [one._replace(item=(n, *one.item)) for n, found in enumerate(each) for one in found]


def _no_deal(value: object) -> Spotted:
    return Spotted(refused(f"{excerpt(str(value))} is not a deal"))


def _in_object(value: dict[str, object]) -> list[Spotted]:
    fields = {key.strip().lower(): item for key, item in value.items()}
    tags = table.tags_of_fields({table.name_of(key): item for key, item in fields.items()})
    if solvitaire.KEYS.intersection(fields):
        return [Spotted(partial(solvitaire.read, fields), tags)]
    # "1", "2", "3" or "deal1", "deal2": the keys only number a list.
    if len(fields) > 1 and len({re.sub(r"\d+", "", key) for key in fields}) == 1:
        return _in_list([*fields.values()], may_be_row=False)
    if records := _records(fields):
        return _in_list(records, may_be_row=False)
    return [
        one._replace(tags=Tags(one.tags.id or tags.id, one.tags.draw or tags.draw))
        for item in fields.values()
        for one in _in_json(item, required=False)
    ]


def _records(fields: dict[str, object]) -> list[object]:
    """The rows of a table that is stored by its columns, as pandas writes one."""
    values = ([*item.values()] if isinstance(item, dict) else item for item in fields.values())
    columns = [column for column in values if isinstance(column, list) and not _is_one_deck(column)]
    is_table = len(columns) == len(fields) > 1 and len({*map(len, columns)}) == 1
    if not is_table or not table.header_of(",".join(fields)):
        return []
    return [dict(zip(fields, row, strict=True)) for row in zip(*columns, strict=True)]


def _is_one_deck(items: list[object]) -> bool:
    cards = sum(isinstance(item, str) and deck_lines.is_card(item) for item in items)
    return 2 * cards > len(items)


def labelled(spotted: list[Spotted], label: str) -> list[Spotted]:
    return [one._replace(tags=one.tags._replace(id=one.tags.id or label)) for one in spotted]
