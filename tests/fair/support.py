from functools import cache

import pytest

from winnable.fair import play_fairly
from winnable.fair.advice import advice_for, follow_coach
from winnable.games import find_variant
from winnable.games.replay import positions_along

ACES_UP, TURNING_ONE, TURNING_THREE = GAMES = (
    find_variant("aces-up"),
    find_variant("klondike-1"),
    find_variant("klondike-3"),
)
QUICK = 2

each_game = pytest.mark.parametrize("game", GAMES, ids=str)


@cache
def fair_game(game, number):
    """The moves of a quick fair game, and its positions from the opening on."""
    opening = game.numbered(number)
    moves = play_fairly(opening, QUICK)
    return moves, [opening, *positions_along(opening, moves)]


@cache
def coached_game(game, number):
    """The moves of a quick game in which the coach knows only what has shown."""
    return follow_coach(game.numbered(number), lambda known: advice_for(known, QUICK).moves)
