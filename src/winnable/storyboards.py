"""A line as a storyboard: a board wherever the columns show a new card, and the moves between."""

import re
from collections.abc import Iterator, Sequence

from winnable.cards import Card
from winnable.drawing import Board
from winnable.drawing.storyboard import Scene, Step, draw_storyboard
from winnable.games import Position, variant_of
from winnable.games.position import STOCK_MOVE

#: The board shows where a card comes from, and without that the words can be larger.
_SOURCE = re.compile(r" from .*?(?= (on)?to |$)")


def storyboard(position: Position, moves: Sequence[str], name: str | None = None) -> str:
    """The SVG picture of legal `moves`. `name` says which deal it is."""
    scenes, end = _scenes(position, moves)
    count = f"{len(moves)} move{'s' * (len(moves) != 1)}"
    outcome = f"a win in {count}" if end.is_won else count
    return draw_storyboard(f"{name or variant_of(position)}: {outcome}", scenes)


def _scenes(position: Position, moves: Sequence[str]) -> tuple[list[Scene], Position]:
    scenes = [Scene("Start", position._board(), frozenset(), [])]
    was_turning = False
    for number, move in enumerate(moves, start=1):
        steps, words = scenes[-1].steps, _SOURCE.sub("", position.describe(move))
        is_turning = move == STOCK_MOVE and bool(position.stock)
        # Several turns of the stock in a row are one step, to the card that they end on.
        first = steps.pop().first if is_turning and was_turning and steps else number
        steps.append(Step(first, number, words))
        shown, position, was_turning = (
            {*_face_up(position._board())},
            position.play(move),
            is_turning,
        )
        board = position._board()
        new = frozenset(filter(None, sum(board.columns, ()))) - shown
        if new or number == len(moves):
            scenes.append(
                Scene("Won" if position.is_won else f"After move {number}", board, new, [])
            )
    return scenes, position


def _face_up(board: Board) -> Iterator[Card]:
    return filter(None, (*(spot.top for spot in board.spots), *sum(board.columns, ())))
