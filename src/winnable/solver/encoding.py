"""A position of any game as the bytes that kernel/api.h describes."""

from winnable.games import Position, game_of


def encode_position(position: Position) -> bytes:
    return game_of(position).encode(position)
