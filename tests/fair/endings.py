"""Holds the advice on small endings to a plain expectation over every move and arrangement.

For a large run: python -m tests.fair.endings GAME DOUBTFUL
"""

import sys
from itertools import permutations
from random import Random
from statistics import fmean

import pytest

from tests.fair import oracles
from tests.solver import positions
from tests.solver.oracles import TooBig
from winnable import advise, replay, view
from winnable.games.view import rearranged

SERIES = {
    "klondike": (positions.small_klondike, oracles.klondike_chance),
    "aces-up": (positions.late_aces_up, oracles.aces_up_chance),
}


def compare_endings(game, doubtful):
    """Goes on until so many could go either way, and gives how many were compared in all."""
    series, oracle = SERIES[game]
    compared = 0
    for index, position in enumerate(series(Random(1))):
        unseen = view(position).unseen
        if not 2 <= len(unseen) <= 4 or sum(position.foundations or [52]) < 34:
            continue
        advice = advise(position)
        # Certainty either way is common, so it is checked only now and then.
        if advice.chance in (0, 1) and index % 50:
            continue
        try:
            chance = oracle(position)
            tables = (rearranged(position, order) for order in permutations(unseen))
            after = fmean(oracle(replay(table, advice.moves)) for table in tables)
        except TooBig:
            continue
        assert advice.chance == pytest.approx(chance, abs=1e-4), position
        assert after == pytest.approx(chance), position
        compared += 1
        doubtful -= 0 < chance < 1
        if not doubtful:
            break
    return compared


if __name__ == "__main__":
    print(compare_endings(sys.argv[1], int(sys.argv[2])), "endings agreed")
