"""Cutting text into blocks, each of which one format reads whole."""

import io
import re
from collections import deque
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice

from winnable.formats import deck_lines, json_deals, rows, typed_board
from winnable.formats.found import Format, Row
from winnable.formats.klondike import digits, pile_list, pysol, solvitaire_board
from winnable.lines import Line, read_lines

# What may stand before a block on its first line: "Deal 1: Talon: ...", or the end of an object.
_BEFORE_A_BLOCK = re.compile(
    r'[a-z #]{0,20}\d{1,9}[:.)]? +(?=\{\s*(?:"|$)|talon:)|\s*\},\s*(?=\{)', re.IGNORECASE
)


def _rows_in(text: str) -> list[Row]:
    """The rows with a deal in a cell or in a JSON string."""
    lines = (line._replace(number=0) for line in read_lines(io.StringIO(text)))
    return [row for _, found in read_blocks(lines) for row in found if row.deals]


#: A block is of the first format that claims its first line. The last takes any one line.
_FORMATS = (
    Format(deck_lines.bare_size, deck_lines.read_bare),
    Format(rows.remark_size, lambda lines: [Row()]),
    Format(json_deals.size, partial(json_deals.read, _rows_in)),
    pysol.FORMAT,
    pile_list.FORMAT,
    solvitaire_board.FORMAT,
    typed_board.FORMAT,
    Format(rows.quoted_size, partial(rows.read, _rows_in)),
    Format(deck_lines.wrapped_size, partial(rows.read_wrapped, _rows_in)),
    Format(digits.wrapped_size, lambda lines: rows.read(_rows_in, lines, joint="")),
    Format(lambda lines: 1, partial(rows.read, _rows_in)),
)


def read_blocks(source: Iterable[Line]) -> Iterator[tuple[list[Line], list[Row]]]:
    """The lines of each block, and what they hold."""
    lines = (part for line in source for part in _parts(line))
    waiting: deque[Line] = deque()

    def ahead() -> Iterator[Line]:
        yield from waiting
        for line in lines:
            waiting.append(line)
            yield line

    while any(islice(ahead(), 1)):
        format, size = next((each, size) for each in _FORMATS if (size := each.size(ahead())))
        block = [waiting.popleft() for _ in range(size)]
        yield block, format.read(block)


def _parts(line: Line) -> Iterator[Line]:
    if before := _BEFORE_A_BLOCK.match(line.typed):
        yield Line.of(line.number, before[0])
        line = Line.of(line.number, line.typed[before.end() :], is_latest=line.is_latest)
    yield line
