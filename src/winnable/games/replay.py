"""Playing a whole line of moves under the rules."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from winnable.errors import MoveError, UnreadableMoveError, not_a_position
from winnable.games.position import PositionProtocol

_P = TypeVar("_P", bound=PositionProtocol)


def split_moves(moves: str | Iterable[str]) -> Iterable[str]:
    """The tokens of a line given as tokens, or as text with spaces or commas between them."""
    if not isinstance(moves, Iterable):
        raise UnreadableMoveError(str(moves), "a line is a list of tokens, or text")
    return moves.replace(",", " ").split() if isinstance(moves, str) else moves


def replay(position: _P, moves: str | Iterable[str]) -> _P:
    """The position after `moves`. The error for a bad move carries that move's number."""
    for reached in positions_along(position, moves):
        position = reached
    return position


def positions_along(position: _P, moves: str | Iterable[str]) -> Iterator[_P]:
    """The position after each move."""
    if not hasattr(position, "play"):
        raise not_a_position(position)
    for number, move in enumerate(split_moves(moves), start=1):
        try:
            position = position.play(move)
        except MoveError as error:
            raise type(error)(error.move, error.reason, number) from None
        yield position
