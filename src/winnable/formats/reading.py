"""Reading a file of deals. Text that could be a deal is answered or reported, never passed over."""

import io
import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple

from winnable.errors import DealError, excerpt
from winnable.formats import deck_lines, json_text, pile_list, pysol, rows, solvitaire, table
from winnable.formats.found import Candidate, Found, refused
from winnable.formats.lines import Lines, blame, is_comment
from winnable.formats.surroundings import Surroundings
from winnable.formats.table import Tags
from winnable.games import AnyGame, game_of

Source = str | os.PathLike[str] | IO[bytes] | IO[str]

_BOARD_IN_A_CELL = re.compile(rf"{pysol.LABEL.pattern}|\s*\{{.*tableau|\s*0:.*\n\s*1:", re.I | re.S)
_LABEL_BEFORE_BOARD = re.compile(r'[a-z #]{0,20}\d{1,9}[:.)]? +(?=\{\s*(?:"|$)|talon:)', re.I)
_DRAW_WORDS = {"one": 1, "three": 3}


class CommentedOut(NamedTuple):
    """A deal in a comment: it is not answered, but a person may want to know of it."""

    line: int

    def __str__(self) -> str:
        return f"line {self.line}: a deal in a comment is left out"


class _Spotted(NamedTuple):
    candidate: Candidate
    tags: Tags = Tags()


class _Taken(NamedTuple):
    spotted: list[_Spotted]
    #: Their text, if it could be a row of a table.
    row: str = ""
    #: Whether they were a board of several lines.
    is_board: bool = False


Entry = Found | DealError | CommentedOut


def read_entries(game: AnyGame, source: Source, *, draw_is_given: bool) -> Iterator[Entry]:
    """A `Found` or an error for each deal, in order. An error that ends the reading is raised.

    Unless `draw_is_given`, a deal that states its own draw gets that one.
    """
    if isinstance(source, str | os.PathLike):
        with Path(source).open("rb") as stream:
            yield from read_entries(game, stream, draw_is_given=draw_is_given)
        return
    if not hasattr(source, "read"):
        raise DealError(f"deals are read from a path or an open file, not {type(source).__name__}")
    for item in _scan(Lines(source)):
        if isinstance(item, DealError | CommentedOut):
            yield item
        else:
            yield from _built(*item, game, draw_is_given)


def _scan(lines: Lines) -> Iterator[tuple[int, list[_Spotted]] | DealError | CommentedOut]:
    around = Surroundings()
    for line in lines:
        number = lines.number
        if is_comment(line) and not _is_row_with_deal(line) and around.is_remark(line):
            around.remark(line)
            if len(line) > 100 and rows.find_candidates(line):
                yield CommentedOut(number)
            continue
        spotted, row, is_board = _take(line, lines, around.header)
        if not spotted:
            yield from around.text(number, row or line)
            continue
        had_header = around.header
        yield from around.deal(row, is_board=is_board, label=spotted[0].tags.id)
        if row and around.header is not had_header:  # only now is the header known
            spotted = _in_row(row, around.header)
        if label := around.take_label():
            spotted = _labelled(spotted, label)
        yield number, spotted
    yield from around.end()


def _labelled(spotted: list[_Spotted], label: str) -> list[_Spotted]:
    return [_Spotted(candidate, tags._replace(id=tags.id or label)) for candidate, tags in spotted]


def _is_row_with_deal(line: str) -> bool:
    """Whether # begins a label, as in `#2 AS KS ...`, and does not comment a deal out."""
    label = re.match(r'"?#(?:\d{1,9}[.:)]?\s|[^\s,;|]{0,40}[,;|\t])', line)
    if not label or deck_lines.is_card(label[0].strip('"#,;|\t')):
        return False
    return len(line) > 40 and bool(rows.find_candidates(line))


def _take(line: str, lines: Lines, header: list[str] | None) -> _Taken:
    """The deals that begin on `line`."""
    if deck := deck_lines.bare_deck(line):
        return _Taken([_Spotted(deck)])
    if label := _LABEL_BEFORE_BOARD.match(line):
        board = _take(line[label.end() :], lines, header)
        return board._replace(spotted=_labelled(board.spotted, label[0].strip(":.) ")))
    try:
        if json_text.starts_object(line):
            number = lines.number
            spotted = list(_in_json(json_text.take_object(line, lines)))
            return _Taken(spotted, is_board=lines.number > number)
        if candidate := pysol.take(line, lines) or pile_list.take(line, lines):
            return _Taken([_Spotted(candidate)], is_board=True)
        if items := json_text.list_of_deals(line):
            return _Taken(list(_in_json(items)))
        row = rows.take_row(line, lines)
    except DealError as error:
        return _Taken([_Spotted(partial(_raise, error))], is_board=True)
    return _Taken(_in_row(row, header), row)


def _raise(error: DealError, game: AnyGame) -> Found:
    raise error


def _in_row(row: str, header: list[str] | None) -> list[_Spotted]:
    may_hold_board = ":" in row and '"' in row
    boards = list(filter(_BOARD_IN_A_CELL.match, table.cells_of(row))) if may_hold_board else []
    if boards:
        candidates = [spotted.candidate for board in boards for spotted in _in_text(board)]
    else:
        candidates = rows.find_candidates(row)
    tags = table.tags_of_row(row, header) if candidates else Tags()
    return [_Spotted(candidate, tags) for candidate in candidates]


def _in_text(text: str) -> list[_Spotted]:
    """The deals in a cell or in a JSON string."""
    lines = Lines(io.StringIO(text))
    return [spotted for line in lines for spotted in _take(line, lines, None).spotted]


def _in_json(value: object, *, required: bool = True, is_item: bool = False) -> Iterator[_Spotted]:
    """The deals in a JSON value. If one is `required` and there is none, that is reported."""
    spotted: list[_Spotted] = []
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


def _in_list(items: list[object], may_be_row: bool) -> list[_Spotted]:
    """Where one item is a deal, all must be, unless the list is a row with other cells."""
    each = [list(_in_json(item, required=False, is_item=True)) for item in items]
    count = sum(map(bool, each))
    has_number = any(isinstance(item, json_text.Digits) for item in items)
    if count > 1 or (count and not may_be_row and not has_number):
        each = [found or [_no_deal(item)] for item, found in zip(items, each, strict=True)]
    return [spotted for found in each for spotted in found]


def _no_deal(value: object) -> _Spotted:
    return _Spotted(refused(f"{excerpt(str(value))} is not a deal"))


def _in_object(value: dict[str, object]) -> list[_Spotted]:
    fields = {key.strip().lower(): item for key, item in value.items()}
    tags = table.tags_of_fields({table.name_of(key): item for key, item in fields.items()})
    if solvitaire.KEYS.intersection(fields):
        return [_Spotted(partial(solvitaire.read, fields), tags)]
    return [
        _Spotted(candidate, Tags(inner.id or tags.id, inner.draw or tags.draw))
        for item in fields.values()
        for candidate, inner in _in_json(item, required=False)
    ]


def _is_one_deck(items: list[object]) -> bool:
    return 2 * sum(isinstance(item, str) and deck_lines.is_card(item) for item in items) > len(
        items
    )


def _built(
    number: int, spotted: Iterable[_Spotted], game: AnyGame, draw_is_given: bool
) -> Iterator[Found | DealError]:
    forms: dict[object, object] = {}
    for candidate, tags in spotted:
        try:
            with blame(number):
                found = candidate(game if draw_is_given else _with_draw(game, tags.draw))
                if draw_is_given and (stated := game_of(found.start)) != game:
                    raise DealError(f"this link is to {stated}, not {game}")
        except DealError as error:
            yield error
            continue
        # A row may give one deal in two forms, such as a deck line and a link.
        form = getattr(candidate, "func", None)
        if forms.setdefault(found.start, form) is form:
            yield replace(found, line=number, id=tags.id)


def _with_draw(game: AnyGame, stated: str | None) -> AnyGame:
    if stated is None or len(game.draws) == 1:
        return game
    word = re.sub(r"^(?:draw|turn)[\W_]*", "", stated.lower()).replace(",", ".")
    number = (
        float(word) if re.fullmatch(r"\+?\d+(\.\d*)?(e\+?0+)?", word) else _DRAW_WORDS.get(word)
    )
    draw = next((draw for draw in game.draws if draw == number), None)
    if draw is None:
        raise DealError(
            f"the draw must be {' or '.join(map(str, game.draws))}, not {excerpt(stated)}"
        )
    return replace(game, draw=draw)
