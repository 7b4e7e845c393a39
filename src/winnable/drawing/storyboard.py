"""Small boards in rows, each with the moves that follow it, as one SVG picture.

It is made for paper: a white ground, hardly any solid ink, and nothing told by colour alone.
"""

import re
from collections.abc import Iterator, Sequence
from html import escape
from math import isqrt
from typing import NamedTuple

from winnable.cards import SUIT_NAMES, Card
from winnable.drawing import Board
from winnable.drawing.svg import SUIT_PATHS


class Step(NamedTuple):
    """The moves from number `first` to `last`, in words."""

    first: int
    last: int
    words: str


class Scene(NamedTuple):
    heading: str
    board: Board
    #: The cards that have just come into sight.
    new: frozenset[Card]
    steps: list[Step]


class _Cell(NamedTuple):
    markup: str
    height: int


_FEWEST_ACROSS, _MARGIN, _GUTTER, _TOP = 4, 16, 14, 82
_CELL_WIDTH = 207
_WIDTH, _HEIGHT, _PITCH = 27, 20, 30
_FACE_UP_STEP, _FACE_DOWN_STEP, _LINE = 15, 3, 16
_COLUMNS_TOP = 60
#: A longer list of moves goes on in cells of its own, so that no row is mostly empty.
_LINES_UNDER_BOARD, _LINES_ALONE = 8, 18
_INK, _RED, _GREY = "#1b1b22", "#c0182b", "#5c5c66"
_SMALL_AND_CENTRED = f'text-anchor="middle" font-size="10" fill="{_GREY}"'
_KEY = "Read along the rows. Under each board are the moves that lead to the next."
#: The picture takes the width that it is given, and is printed on one sheet.
_STYLE = "svg:root{width:100%;height:auto}@media print{svg:root{max-height:99vh}}"


def draw_storyboard(title: str, scenes: Sequence[Scene]) -> str:
    cells = [cell for scene in scenes for cell in _cells(scene)]
    across = max(isqrt(len(cells)), _FEWEST_ACROSS)
    width = 2 * _MARGIN + across * (_CELL_WIDTH + _GUTTER) - _GUTTER
    piles = f"Above the columns: {', '.join(spot.name for spot in scenes[0].board.spots)}."
    piles += " A card with a heavy outline is new." * any(scene.new for scene in scenes)
    parts = [_text(title, _MARGIN, 30, 'font-size="19" font-weight="bold"')]
    parts += [_text(_KEY, _MARGIN, 51), _text(piles, _MARGIN, 51 + _LINE)]
    y = _TOP
    for start in range(0, len(cells), across):
        row = cells[start : start + across]
        for place, cell in enumerate(row):
            x = _MARGIN + place * (_CELL_WIDTH + _GUTTER)
            rule = f'<path d="M0 0h{_CELL_WIDTH}" stroke="{_GREY}"/>'
            parts.append(f'<g transform="translate({x} {y})">{rule}{cell.markup}</g>')
        y += max(cell.height for cell in row) + _GUTTER
    suits = "".join(
        f'<path id="winnable-{suit}" transform="scale(.5)" d="{path}"/>'
        for suit, path in SUIT_PATHS.items()
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {y}" fill="{_INK}"'
        ' font-family="Helvetica, Arial, sans-serif" font-size="14">'
        f"<title>{escape(title)}</title><style>{_STYLE}</style><defs>{suits}</defs>"
        f'<rect width="{width}" height="{y}" fill="#fff"/>\n' + "\n".join(parts) + "\n</svg>\n"
    )


def _cells(scene: Scene) -> Iterator[_Cell]:
    heading = ", ".join(filter(None, (scene.heading, scene.board.note)))
    board = _board(scene.board, scene.new)
    start = _Cell(_text(heading, 0, 15, 'font-weight="bold"') + board.markup, board.height)
    steps, room = scene.steps, _LINES_UNDER_BOARD
    yield _with_steps(start, steps[:room])
    for at in range(room, len(steps), _LINES_ALONE):
        yield _with_steps(_Cell("", 0), steps[at : at + _LINES_ALONE])


def _with_steps(cell: _Cell, steps: Sequence[Step]) -> _Cell:
    markup, y = cell
    for first, last, words in steps:
        y += _LINE
        numbers = f"{first}-{last}" if last > first else f"{first}"
        marked = re.sub(r"\w+[♥♦]", rf'<tspan fill="{_RED}">\g<0></tspan>', escape(words))
        markup += f'<text y="{y}"><tspan fill="{_GREY}">{numbers}.</tspan> {marked}</text>'
    return _Cell(markup, y)


def _board(board: Board, new: frozenset[Card]) -> _Cell:
    parts = []
    foundations = [spot for spot in board.spots if spot.name in SUIT_NAMES.values()]
    first_foundation = len(board.columns) - len(foundations)
    for place, spot in enumerate(board.spots):
        x = _PITCH * (first_foundation + foundations.index(spot) if spot in foundations else place)
        parts.append(_face(spot.top, x, 22) if spot.top else _hidden(x, 22, spot.size))
    lowest = _COLUMNS_TOP
    for index, column in enumerate(board.columns):
        x, y = index * _PITCH, _COLUMNS_TOP
        parts.append(_text(f"{index + 1}", x + _WIDTH / 2, y - 3, _SMALL_AND_CENTRED))
        if not column:
            parts.append(_hidden(x, y, 0))
        for card in column:
            parts.append(_face(card, x, y, is_new=card in new) if card else _back(x, y))
            lowest = max(lowest, y)
            y += _FACE_UP_STEP if card else _FACE_DOWN_STEP
    return _Cell("".join(parts), lowest + _HEIGHT + 3)


def _text(words: str, x: float, y: int, style: str = "") -> str:
    return f'<text x="{x}" y="{y}" {style}>{escape(words)}</text>'


def _box(x: int, y: int, style: str) -> str:
    return f'<rect x="{x}" y="{y}" width="{_WIDTH}" height="{_HEIGHT}" rx="3" {style}/>'


def _back(x: int, y: int) -> str:
    return _box(x, y, f'fill="#d9dee8" stroke="{_GREY}" stroke-width=".6"')


def _hidden(x: int, y: int, size: int) -> str:
    """A pile of which only the size shows."""
    if not size:
        return _box(x, y, f'fill="none" stroke="{_GREY}" stroke-width=".6" stroke-dasharray="2"')
    return _back(x, y) + _text(f"{size}", x + _WIDTH / 2, y + 15, 'text-anchor="middle"')


def _face(card: Card, x: int, y: int, *, is_new: bool = False) -> str:
    """A red suit is hollow, so that it stands apart in black and white too."""
    outline = (
        f'stroke="{_INK}" stroke-width="2"' if is_new else f'stroke="{_GREY}" stroke-width=".6"'
    )
    hollow = f' fill="#f6c9ce" stroke="{_RED}" stroke-width="2.4"' * card.is_red
    ink = _RED if card.is_red else _INK
    rank = f'font-size="12" font-weight="bold" text-anchor="middle" fill="{ink}"'
    return (
        _box(x, y, f'fill="#fff" {outline}')
        + _text(card.label[:-1], x + 8, y + 12, rank)
        + f'<use href="#winnable-{card.suit}" x="{x + 15}" y="{y + 3}"{hollow}/>'
    )
