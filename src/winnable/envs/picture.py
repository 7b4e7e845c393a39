"""A board as an array of pixels, of one size for a whole game, so that frames make a video."""

from functools import cache
from typing import Any

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from winnable.cards import Card
from winnable.drawing import Board

_WIDTH, _HEIGHT, _GAP, _STEP = 48, 64, 8, 18
_COLUMNS_TOP = _HEIGHT + 3 * _GAP


def draw_picture(board: Board, longest_column: int) -> Any:
    width = _left(len(board.columns))
    height = _COLUMNS_TOP + _STEP * (longest_column - 1) + _HEIGHT + _GAP
    image = Image.new("RGB", (width, height), "#17573f")
    pen = ImageDraw.Draw(image)
    for place, spot in enumerate(board.spots):
        _draw_card(pen, _left(place), _GAP, spot.top, is_there=spot.size > 0)
        pen.text((_left(place), _GAP + _HEIGHT), f"{spot.size}", "white", _font(12))
    pen.text((_left(len(board.spots)), _GAP), board.note.replace(" ", "\n", 1), "white", _font(12))
    for place, column in enumerate(board.columns):
        _draw_card(pen, _left(place), _COLUMNS_TOP, None, is_there=False)
        for depth, card in enumerate(column):
            _draw_card(pen, _left(place), _COLUMNS_TOP + _STEP * depth, card, is_there=True)
    return np.array(image)


def _left(place: int) -> int:
    return _GAP + place * (_WIDTH + _GAP)


def _draw_card(
    pen: ImageDraw.ImageDraw, x: int, y: int, card: Card | None, *, is_there: bool
) -> None:
    fill = "#fffdf7" if card else "#2b4a86" if is_there else None
    pen.rounded_rectangle((x, y, x + _WIDTH, y + _HEIGHT), 4, fill, "#8b8b8b")
    if card:  # Pillow's own font has no suits, so they are letters
        pen.text((x + 4, y + 1), str(card), "#c0182b" if card.is_red else "#1b1b22", _font(15))


@cache
def _font(size: int) -> Any:
    return ImageFont.load_default(size)
