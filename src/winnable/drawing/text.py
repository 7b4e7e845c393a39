"""A board as lines of text."""

from itertools import zip_longest

from winnable.cards import SUIT_NAMES, Card
from winnable.drawing import Board, Spot

FACE_DOWN = "##"
_EMPTY = "--"


def draw_text(board: Board) -> str:
    foundations = [spot for spot in board.spots if spot.name in SUIT_NAMES.values()]
    piles = [_spot(spot) for spot in board.spots if spot not in foundations]
    if foundations:
        piles.append("foundations " + " ".join(_top(spot) for spot in foundations))
    if board.note:
        piles.append(board.note)
    columns = [
        [f"{number} ", *([_card(card) for card in column] or [_EMPTY])]
        for number, column in enumerate(board.columns, start=1)
    ]
    rows = ("  ".join(f"{cell:>3}" for cell in row) for row in zip_longest(*columns, fillvalue=""))
    return "\n".join(["   ".join(piles), *(row.rstrip() for row in rows)])


def _spot(spot: Spot) -> str:
    return f"{spot.name} {spot.size}" + (f" ({spot.top.label})" if spot.top else "")


def _top(spot: Spot) -> str:
    return spot.top.label if spot.top else _EMPTY


def _card(card: Card | None) -> str:
    return card.label if card else FACE_DOWN
