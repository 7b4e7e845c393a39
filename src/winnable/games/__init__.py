"""The games. Each folder holds all that one game is, behind a subclass of `Game`."""

import re
from typing import Any

from winnable.errors import DealError, excerpt, not_a_position
from winnable.games.aces_up import AcesUp, AcesUpGame
from winnable.games.game import Game
from winnable.games.klondike import Klondike, KlondikeGame
from winnable.games.replay import replay

Position = AcesUp | Klondike
AnyGame = Game[Position]

GAMES: dict[str, type[Game[Any]]] = {game.name: game for game in (AcesUpGame, KlondikeGame)}

__all__ = ["GAMES", "AcesUp", "AnyGame", "Klondike", "Position", "find_game", "game_of", "replay"]


def find_game(name: str, draw: int | None = None) -> AnyGame:
    """The game that a person means by `name`, however it is spaced or capitalised."""
    letters = re.sub(r"[\W_]", "", str(name)).lower()
    for known, game in GAMES.items():
        if known.replace("-", "") == letters:
            return game() if draw is None else game(draw)
    raise DealError(f"{excerpt(str(name))} is not a game: choose {' or '.join(GAMES)}")


def game_of(position: object) -> AnyGame:
    for game in GAMES.values():
        if isinstance(position, game.position_type):
            return game.of(position)
    raise not_a_position(position)
