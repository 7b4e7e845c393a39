"""Reading a file of deals. Text that could be a deal is answered or reported, never passed over."""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import IO, NamedTuple

from winnable.errors import DealError, excerpt
from winnable.formats import deck_lines, rows
from winnable.formats.found import Found
from winnable.formats.lines import Lines, blame, is_comment
from winnable.formats.spotting import Spotted, in_row, labelled, take
from winnable.formats.surroundings import Surroundings
from winnable.games import AnyVariant, VariantRequest, variant_of

Source = str | os.PathLike[str] | IO[bytes] | IO[str]

_DRAW_WORDS = {"one": 1, "three": 3}


class CommentedOut(NamedTuple):
    """A deal in a comment: it is not answered, but a person may want to know of it."""

    line: int

    def __str__(self) -> str:
        return f"line {self.line}: a deal in a comment is left out"


Entry = Found | DealError | CommentedOut


def read_entries(request: VariantRequest, source: Source) -> Iterator[Entry]:
    """A `Found` or an error for each deal, in order. An error that ends the reading is raised.

    A deal that states an option gets it, unless the request gives that option.
    """
    if isinstance(source, str | os.PathLike):
        with Path(source).open("rb") as stream:
            yield from read_entries(request, stream)
        return
    if not hasattr(source, "read"):
        raise DealError(f"deals are read from a path or an open file, not {type(source).__name__}")
    for item in _scan(Lines(source)):
        if isinstance(item, DealError | CommentedOut):
            yield item
        else:
            yield from _built(*item, request)


def _scan(lines: Lines) -> Iterator[tuple[int, list[Spotted]] | DealError | CommentedOut]:
    around = Surroundings()
    for line in lines:
        number = lines.number
        if is_comment(line) and not _is_row_with_deal(line) and around.is_remark(line):
            around.remark(line)
            if len(line) > 100 and rows.find_candidates(line):
                yield CommentedOut(number)
            continue
        spotted, row, is_board = take(line, lines, around.header)
        if not spotted:
            yield from around.text(number, row or line)
            continue
        had_header = around.header
        yield from around.deal(row, is_board=is_board, label=spotted[0].tags.id)
        if row and around.header is not had_header:  # only now is the header known
            spotted = in_row(row, around.header)
        if label := around.take_label():
            spotted = labelled(spotted, label)
        yield number, spotted
    yield from around.end()


def _is_row_with_deal(line: str) -> bool:
    """Whether # begins a label, as in `#2 AS KS ...`, and does not comment a deal out."""
    label = re.match(r'"?#(?:\d{1,9}[.:)]?\s|(?! )[^,;|\t]{0,40}[,;|\t])', line)
    if not label or any(map(deck_lines.is_card, deck_lines.words_of(label[0]))):
        return False
    return len(line) > 40 and bool(rows.find_candidates(line))


def _built(
    number: int, spotted: Iterable[Spotted], request: VariantRequest
) -> Iterator[Found | DealError]:
    forms: dict[object, object] = {}
    for candidate, tags, item in spotted:
        try:
            with blame(number):
                is_open = "draw" not in request.given
                variant = _with_draw(request.variant, tags.draw if is_open else None)
                found = candidate(variant)
                if request.given and (stated := variant_of(found.start)) != variant:
                    raise DealError(f"this link is to {stated}, not {variant}")
        except DealError as error:
            yield error
            continue
        # A row may give one deal in two forms, such as a deck line and a link.
        form = getattr(candidate, "func", None)
        if forms.setdefault((item, found.start), form) is form:
            yield replace(found, line=number, id=tags.id)


def _with_draw(variant: AnyVariant, stated: str | None) -> AnyVariant:
    if stated is None or "draw" not in variant.options:
        return variant
    word = re.sub(r"^(?:draw|turn)[\W_]*", "", stated.lower()).replace(",", ".")
    is_number = re.fullmatch(r"\+?\d+(\.\d*)?(e\+?0+)?", word)
    number = float(word) if is_number else _DRAW_WORDS.get(word)
    draw = next((draw for draw in (1, 3) if draw == number), None)
    if draw is None:
        raise DealError(f"the draw must be {' or '.join(map(str, (1, 3)))}, not {excerpt(stated)}")
    return VariantRequest(variant).completed_by({"draw": draw})
