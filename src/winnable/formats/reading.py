"""Reading a file of deals. Each line is part of a deal, an error, or named in one notice."""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from winnable.errors import DealError, at_line, excerpt
from winnable.formats import table
from winnable.formats.blocks import read_blocks
from winnable.formats.found import TYPED_FORM, Row, refused
from winnable.formats.rows import find_deals
from winnable.games import VariantRequest, variant_of
from winnable.games.given_deal import GivenDeal
from winnable.games.stated_rules import Statement, obeying, speaks_of_rules
from winnable.lines import MAX_LINES, Line, SkippedLines, Source, errors_at, read_lines

MAX_TITLE_LINES = 1000

_REMARK = re.compile(r'[\s"]*(?:#|//)(?:\s|$)')
_NOT_A_ROW = re.compile(rf"\W*(?:$|(?:total|sum|{'|'.join(table.RULE_NAMES)})\b)", re.IGNORECASE)
_HEADING = re.compile(
    r"\W*+(?:(?:deal|deck|game|hand|board|puzzle)[\s#:]*+(?:no\.?|number)? *\d+\b|\d+\W*$)", re.I
)

Entry = GivenDeal | DealError | SkippedLines


def read_entries(request: VariantRequest, source: Source) -> Iterator[Entry]:
    """Each deal or its error, and last the lines skipped. An error that ends the reading is raised.

    A deal gets the rules that its text states, but for those that the request gives.
    """
    if isinstance(source, str | os.PathLike):
        with Path(source).open("rb") as stream:
            yield from read_entries(request, stream)
        return
    if not hasattr(source, "read"):
        raise DealError(f"deals are read from a path or an open file, not {type(source).__name__}")
    file, used = _File(), set()
    for number, row in file.rows(read_lines(source)):
        earlier = []
        for make in (*row.deals, *row.again):
            try:
                with errors_at(number):
                    deal = make(obeying(request, row.statements))
            except DealError as error:
                yield error
                continue
            if make in row.deals or deal.start not in earlier:
                yield replace(deal, line=number, id=row.id)
            earlier.append(deal.start)
            used.add(variant_of(deal.start))
    late = file.stated()
    if any(obeying(request._replace(variant=each), late).variant != each for each in used):
        yield at_line(late[0].line, "these rules come after their deals: put them above")
    if file.skipped.ranges:
        yield file.skipped


class _Text(NamedTuple):
    """A block that holds no deal."""

    lines: list[Line]
    width: int
    #: Whether no blank line parts it from the header or the deal above.
    touches: bool


class _File:
    """Ties each deal to the header and the titles above it."""

    def __init__(self) -> None:
        self.skipped = SkippedLines()
        self._header: list[str] = []
        self._titles: list[Statement] = []
        self._since: list[_Text] = []
        self._width = self._last_line = 0

    def rows(self, lines: Iterable[Line]) -> Iterator[tuple[int, Row]]:
        """The first deal is held back, since its rules may follow it if it is the only one."""
        held: list[tuple[int, Row]] = []
        touches = is_too_late = False
        for block, found in read_blocks(lines):
            line = block[0]
            if any(row.deals for row in found):
                is_too_late = self._last_line > 0 or len(found) > 1 or len(block) > MAX_TITLE_LINES
                held += self._deals(block, found)
                touches = True
            elif line.is_blank:
                touches = False
            elif header := table.read_header(line, is_below_a_deal=self._last_line > 0):
                self._since = [text._replace(width=1) for text in self._since]  # they are titles
                self._header, self._width, touches = header, len(header), True
            elif (
                not _REMARK.match(line.text) or speaks_of_rules(line.text) or find_deals(line.text)
            ):
                self._since.append(_Text(block, found[0].width, touches))
            if is_too_late or (block[-1].is_latest and not self.stated()):
                yield from held
                held.clear()
            if not self._last_line and len(self._since) > MAX_TITLE_LINES:
                break
            if line.number > self._last_line + MAX_LINES:
                raise at_line(line.number, f"a deal must end within {MAX_LINES:,} lines")
        if not self._last_line:
            nothing = 0, Row([refused("there is no deal to read")])
            yield _lost(self._since.pop(0)) if self._since else nothing
        lost = [*self._lost_rows(next_width=0)]
        for number, row in held:
            yield number, replace(row, statements=(*row.statements, *self.stated()))
        yield from lost

    def stated(self) -> list[Statement]:
        """What is said of the rules since the last deal."""
        lines = (text.lines[0] for text in self._since)
        return [Statement(line.number, line.text) for line in lines if speaks_of_rules(line.text)]

    def _deals(self, block: list[Line], found: list[Row]) -> Iterator[tuple[int, Row]]:
        rows = [table.under_header(row, self._header) for row in found]
        yield from self._lost_rows(rows[0].width)
        # A line such as "Deal 2" is about the deal below it, and any other about all below it.
        name, own = None, [Statement(line.number, line.text) for line in block if line.is_comment]
        if self._since and _HEADING.match((heading := self._since[-1].lines[0]).text):
            name = heading.typed.strip("-=*[]:.) \t")
            own.append(Statement(self._since.pop().lines[0].number, heading.text))
        self._titles = self.stated() or self._titles
        for row in rows:
            if not row.deals:
                self.skipped.add(block[0].number, block[0].number)
            statements = (*self._titles, *own, *row.statements)
            yield block[0].number, Row(row.deals, statements, row.id or name, row.again)
        self._since, self._width, self._last_line = [], rows[0].width, block[-1].number

    def _lost_rows(self, next_width: int) -> Iterator[tuple[int, Row]]:
        """Each row of a table that lacks its deal. Other text since the last deal is skipped."""
        since, self._since = self._since, []
        for text in since:
            first, last = text.lines[0], text.lines[-1]
            is_inside = self._last_line and text.width == next_width
            is_at_an_end = text.touches and not _NOT_A_ROW.match(first.text)
            if text.width == self._width > 1 and (is_inside or is_at_an_end):
                yield _lost(text)
                continue
            self._since.append(text)
            if not speaks_of_rules(first.text):
                self.skipped.add(first.number, last.number)


def _lost(text: _Text) -> tuple[int, Row]:
    line, advice = text.lines[0], f"a deck line has 52 cards, such as AS TH 7C; {TYPED_FORM}"
    return line.number, Row([refused(f"{excerpt(line.text)} is not a deal: {advice}")])
