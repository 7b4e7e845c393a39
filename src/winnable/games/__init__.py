"""The games. Each folder holds all that one game is, behind a subclass of `Game`."""

import re
from collections.abc import Callable
from typing import Any

from winnable.errors import DealError, excerpt, not_a_position
from winnable.games.aces_up import AcesUp, AcesUpGame
from winnable.games.game import Game
from winnable.games.klondike import Klondike, KlondikeGame
from winnable.games.replay import replay

Position = AcesUp | Klondike
AnyGame = Game[Position]

GAMES: dict[str, type[Game[Any]]] = {game.name: game for game in (AcesUpGame, KlondikeGame)}

__all__ = [
    "GAMES",
    "AcesUp",
    "AnyGame",
    "Klondike",
    "Position",
    "find_game",
    "game_of",
    "replay",
    "titles_of",
]


def find_game(name: str, draw: int | None = None) -> AnyGame:
    """The game that a person means by `name`, however it is spaced or capitalised."""
    letters = re.sub(r"[\W_]", "", str(name)).lower()
    for known, game in GAMES.items():
        if known.replace("-", "") == letters:
            if draw not in (None, *game.draws) and len(game.draws) == 1:
                others = titles_of(lambda other: len(other.draws) > 1)
                raise DealError(f"only {others} has a choice of how many cards to turn")
            return game() if draw is None else game(draw)
    raise DealError(f"{excerpt(str(name))} is not a game: choose {' or '.join(GAMES)}")


def titles_of(is_wanted: Callable[[type[AnyGame]], bool]) -> str:
    """For a message that says which games would do."""
    return " or ".join(game.title for game in GAMES.values() if is_wanted(game))


def game_of(position: object) -> AnyGame:
    for game in GAMES.values():
        if isinstance(position, game.position_type):
            return game.of(position)
    raise not_a_position(position)
