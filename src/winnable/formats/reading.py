"""Reading a file of deals. Each line is part of a deal, an error, or named in one notice."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from winnable.errors import DealError, excerpt
from winnable.formats.deck_lines import is_card, words_of
from winnable.formats.rows import find_deals, take_rows
from winnable.formats.table import DECK_NAMES, KNOWN_NAMES, Row, read_header
from winnable.games import AnyVariant, Position, VariantRequest, variant_of
from winnable.games.given_deal import TYPED_FORM, GivenDeal, refused
from winnable.lines import MAX_LINES, Lines, Source, errors_at, is_comment

MAX_TITLE_LINES = 1000

_MAX_RANGES_NAMED = 1000
_BLANK = re.compile(r"[\s,;|\[\]]*")
_REMARK = re.compile(r'[\s"]*(?:#|//)(?:\s|$)')
_ROW_LABEL = re.compile(r'"?#(?:\d{1,9}[.:)]?\s|(?! )[^,;|\t]{0,40}[,;|\t])')
_HEADING = re.compile(
    r"\W*+(?:(?:deal|deck|game|hand|board|puzzle)[\s#:]*+(?:no\.?|number)? *)?\d+\b", re.I
)
_NO_DEAL = "there is no deal to read"
_NUMBER_WORDS = {"one": "1", "three": "3"}


@dataclass
class SkippedLines:
    """The lines that held no deal, and were not blank, a comment or the table's header."""

    ranges: list[range] = field(default_factory=list)
    unnamed: int = 0

    def add(self, numbers: range) -> None:
        if self.ranges and numbers.start <= self.ranges[-1].stop:
            self.ranges[-1] = range(self.ranges[-1].start, numbers.stop)
        elif len(self.ranges) < _MAX_RANGES_NAMED:
            self.ranges.append(numbers)
        else:
            self.unnamed += len(numbers)

    def __str__(self) -> str:
        names = [f"{each[0]}-{each[-1]}" if len(each) > 1 else f"{each[0]}" for each in self.ranges]
        lines = "line" if sum(map(len, self.ranges)) == 1 else "lines"
        more = f" and {self.unnamed:,} more" if self.unnamed else ""
        return f"skipped text that is not a deal: {lines} {', '.join(names)}{more}"


Entry = GivenDeal | DealError | SkippedLines


def read_entries(request: VariantRequest, source: Source) -> Iterator[Entry]:
    """Each deal or its error, and last the lines skipped. An error that ends the reading is raised.

    A deal that states an option gets it, unless the request gives that option.
    """
    if isinstance(source, str | os.PathLike):
        with Path(source).open("rb") as stream:
            yield from read_entries(request, stream)
        return
    if not hasattr(source, "read"):
        raise DealError(f"deals are read from a path or an open file, not {type(source).__name__}")
    skipped = SkippedLines()
    forms: dict[Position, object] = {}
    for number, row in _rows_with_deals(Lines(source), skipped):
        if not row.shares_record:
            forms.clear()
        for make in row.deals:
            try:
                with errors_at(number):
                    variant = _variant_for(row, request)
                    deal = make(variant)
                    if request.given and (linked := variant_of(deal.start)) != variant:
                        _check_agrees(linked, request)
            except DealError as error:
                yield error
                continue
            # A row may give one deal in two forms, such as a deck line and a link.
            form = getattr(make, "func", None)
            if forms.setdefault(deal.start, form) is form:
                yield replace(deal, line=number, id=row.id)
    if skipped.ranges:
        yield skipped


def _check_agrees(linked: AnyVariant, request: VariantRequest) -> None:
    if linked != (asked := request.completed_by(linked.options)):
        raise DealError(f"this link is to {linked}, not {asked}")


class _Text(NamedTuple):
    """A line or a row that holds no deal."""

    numbers: range
    line: str
    width: int
    #: The names of the columns, if it is a header.
    names: list[str] | None


def _rows_with_deals(lines: Lines, skipped: SkippedLines) -> Iterator[tuple[int, Row]]:
    header: list[str] | None = None
    last_deal: Row | None = None
    since: list[_Text] = []
    for line in lines:
        number = lines.number
        if _BLANK.fullmatch(line):
            continue
        is_left_out = is_comment(line) and not _is_labelled_deal(line)
        rows = [Row()] if is_left_out else take_rows(line, lines, header)
        if not any(row.deals for row in rows):
            names = _header_names(line, is_below_a_deal=last_deal is not None)
            header = names or header
            if not _REMARK.match(line) or find_deals(line):
                numbers = range(number, max(number, lines.number) + 1)
                since.append(_Text(numbers, line[:100], rows[0].width, names))
            if not last_deal and len(since) > MAX_TITLE_LINES:
                break
            continue
        is_same_table = last_deal and last_deal.width == rows[0].width > 1
        is_same_table = is_same_table and not any(text.names for text in since)
        for text in since:
            if is_same_table and text.width == rows[0].width:
                yield text.numbers.start, _lost(text)
            elif not text.names or text.names != header:
                skipped.add(text.numbers)
        heading = _heading(since[-1]) if since else None
        for row in rows:
            if row.deals:
                yield number, replace(row, id=heading) if heading and not row.id else row
            else:
                skipped.add(range(number, number + 1))
        last_deal, since, lines.limit = rows[0], [], lines.number + MAX_LINES
    if not last_deal:
        first = next((text for text in since if not text.names), None)
        yield (first.numbers.start, _lost(first)) if first else (0, Row([refused(_NO_DEAL)]))
        since = [text for text in since if text is not first and not text.names]
    for text in since:
        skipped.add(text.numbers)


def _header_names(line: str, *, is_below_a_deal: bool) -> list[str] | None:
    names = [] if "{" in line else read_header(line) or []
    if is_comment(line):
        return names if len(names) > 1 and not is_below_a_deal else None
    # Below a deal, one known word may be a row's own, as in `sam,,draw`.
    is_plain = len(KNOWN_NAMES & {*names}) > 1 or DECK_NAMES & {*names}
    return names if names and (is_plain or not is_below_a_deal) else None


def _heading(text: _Text) -> str | None:
    """A line such as "Deal 2" is the id of the deal below it."""
    return text.line.strip("-=*[]: \t") if text.width == 1 and _HEADING.match(text.line) else None


def _is_labelled_deal(line: str) -> bool:
    """Whether # begins a label, as in `#2 AS KS ...`, and does not comment a deal out."""
    label = _ROW_LABEL.match(line)
    return label is not None and not any(map(is_card, words_of(label[0])))


def _lost(text: _Text) -> Row:
    advice = f"a deck line has 52 cards, such as AS TH 7C; {TYPED_FORM}"
    return Row([refused(f"{excerpt(text.line)} is not a deal: {advice}")])


def _variant_for(row: Row, request: VariantRequest) -> AnyVariant:
    declared, values = request.variant.declared_options(), {}
    for name in row.options.keys() & declared.keys() - request.given:
        word = re.sub(r"^(?:draw|turn)[\W_]*", "", row.options[name].lower())
        # A spreadsheet may write 3 as 3.0 or 3E+00.
        digit = re.fullmatch(r"\+?0*(\d)(?:[.,]0*)?(?:e\+?0+)?", _NUMBER_WORDS.get(word, word))
        if not digit or int(digit[1]) not in declared[name].choices:
            choices = declared[name].choices_in_words
            raise DealError(f"the {name} must be {choices}, not {excerpt(row.options[name])}")
        values[name] = int(digit[1])
    return request.completed_by(values) if values else request.variant
