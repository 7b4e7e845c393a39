"""A board as an SVG picture that needs no style sheet and no font with suits in it."""

from winnable.cards import Card
from winnable.drawing import Board, Spot

_WIDTH, _HEIGHT, _GAP, _CAPTION = 54, 74, 10, 16
_FACE_UP_STEP, _FACE_DOWN_STEP = 23, 9
_COLUMNS_TOP = 2 * (_GAP + _CAPTION) + _HEIGHT

# Each suit fills a square of side 20.
SUIT_PATHS = {
    "C": "M10 0a4.6 4.6 0 0 0-3.6 7.5A4.6 4.6 0 1 0 9 14l-2 6h6l-2-6a4.6 4.6 0 1 0"
    " 2.6-6.5A4.6 4.6 0 0 0 10 0z",
    "D": "M10 0l8 10-8 10-8-10z",
    "H": "M10 20C5 14 0 11 0 6a5 5 0 0 1 10-1 5 5 0 0 1 10 1c0 5-5 8-10 14z",
    "S": "M10 0C6 5 1 8 1 12a4 4 0 0 0 8 2l-2 6h6l-2-6a4 4 0 0 0 8-2c0-4-5-7-9-12z",
}


def draw_svg(board: Board) -> str:
    parts = [_spot(spot, _left(n)) for n, spot in enumerate(board.spots)]
    if board.note:
        parts.append(_caption(board.note, _left(len(board.spots)), _GAP + _CAPTION))
    lowest = _COLUMNS_TOP
    for index, column in enumerate(board.columns):
        x, y = _left(index), _COLUMNS_TOP
        parts += [_caption(str(index + 1), x, y), _outline(x, y)]
        for card in column:
            parts.append(_face(card, x, y) if card else _back(x, y))
            lowest = max(lowest, y)
            y += _FACE_UP_STEP if card else _FACE_DOWN_STEP
    width, height = _left(len(board.columns)), lowest + _HEIGHT + _GAP
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        f' viewBox="0 0 {width} {height}" font-family="sans-serif">'
        f'<rect width="{width}" height="{height}" rx="8" fill="#17573f"/>{"".join(parts)}</svg>'
    )


def _left(place: int) -> int:
    return _GAP + place * (_WIDTH + _GAP)


def _spot(spot: Spot, x: int) -> str:
    y = _GAP + _CAPTION
    hidden = _back if spot.size else _outline
    picture = _face(spot.top, x, y) if spot.top else hidden(x, y)
    return _caption(f"{spot.name} {spot.size or ''}".strip(), x, y) + picture


def _caption(words: str, x: int, y: int) -> str:
    return (
        f'<text x="{x + _WIDTH // 2}" y="{y - 5}" text-anchor="middle" font-size="10"'
        f' fill="#fff">{words}</text>'
    )


def _rectangle(x: int, y: int, fill: str, stroke: str) -> str:
    return (
        f'<rect x="{x}" y="{y}" width="{_WIDTH}" height="{_HEIGHT}" rx="5" fill="{fill}"'
        f' stroke="{stroke}"/>'
    )


def _outline(x: int, y: int) -> str:
    return _rectangle(x, y, "none", "#7fb39c")


def _back(x: int, y: int) -> str:
    return _rectangle(x, y, "#2b4a86", "#e8ecf5")


def _face(card: Card, x: int, y: int) -> str:
    path = SUIT_PATHS[card.suit]
    return (
        f'<g fill="{"#c0182b" if card.is_red else "#1b1b22"}"><title>{card.label}</title>'
        f"{_rectangle(x, y, '#fffdf7', '#8b8b8b')}"
        f'<text x="{x + 5}" y="{y + 18}" font-size="17" font-weight="bold">{card.label[:-1]}</text>'
        f'<path transform="translate({x + 34} {y + 4}) scale(.75)" d="{path}"/>'
        f'<path transform="translate({x + 11} {y + 33}) scale(1.6)" d="{path}"/></g>'
    )
