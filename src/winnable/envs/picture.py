"""A board as an array of pixels, of one size for a whole game, so that frames make a video.

Lettering is slow, so each card and label is drawn once, and a frame is made by copying them.
"""

from functools import cache
from typing import Any

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from winnable.cards import Card
from winnable.drawing import Board

_WIDTH, _HEIGHT, _GAP, _STEP = 48, 64, 8, 18
_COLUMNS_TOP = _HEIGHT + 3 * _GAP
_FELT = "#17573f"
#: So many rows at the top of a card show what lies under its round corners.
_CORNER = 4


def draw_picture(board: Board, longest_column: int) -> Any:
    frame = _felt(len(board.columns), longest_column).copy()

    def put(tile: Any, place: int, top: int) -> None:
        height, width, _ = tile.shape
        frame[top : top + height, _left(place) : _left(place) + width] = tile

    for place, spot in enumerate(board.spots):
        put(_card(spot.top, is_there=spot.size > 0), place, _GAP)
        put(_label(f"{spot.size}", 2 * _GAP - 1), place, _GAP + _HEIGHT + 1)
    if board.note:
        put(_label(board.note.replace(" ", "\n", 1), _HEIGHT), len(board.spots), _GAP + 1)
    for place, column in enumerate(board.columns):
        if not column:
            put(_card(None, is_there=False), place, _COLUMNS_TOP)
        for depth, card in enumerate(column):
            top = _COLUMNS_TOP + _STEP * depth
            tile = _card(card, is_there=True, under=_fill(column[depth - 1]) if depth else _FELT)
            put(tile if depth == len(column) - 1 else tile[:_STEP], place, top)
    return frame


def _left(place: int) -> int:
    return _GAP + place * (_WIDTH + _GAP)


def _fill(card: Card | None) -> str:
    return "#fffdf7" if card else "#2b4a86"


@cache
def _felt(columns: int, longest_column: int) -> Any:
    height = _COLUMNS_TOP + _STEP * (longest_column - 1) + _HEIGHT + _GAP
    return np.array(Image.new("RGB", (_left(columns), height), _FELT))


@cache
def _card(card: Card | None, *, is_there: bool, under: str = _FELT) -> Any:
    image = Image.new("RGB", (_WIDTH + 1, _HEIGHT + 1), _FELT)
    pen = ImageDraw.Draw(image)
    if under != _FELT:
        pen.rectangle((0, -1, _WIDTH, _CORNER), under, "#8b8b8b")
    pen.rounded_rectangle((0, 0, _WIDTH, _HEIGHT), 4, _fill(card) if is_there else None, "#8b8b8b")
    if card:  # Pillow's own font has no suits, so they are letters
        pen.text((4, 1), str(card), "#c0182b" if card.is_red else "#1b1b22", _font(15))
    return np.array(image)


@cache
def _label(words: str, height: int) -> Any:
    image = Image.new("RGB", (_WIDTH, height), _FELT)
    ImageDraw.Draw(image).text((0, -1), words, "white", _font(12))
    return np.array(image)


@cache
def _font(size: int) -> Any:
    return ImageFont.load_default(size)
