"""Compares the kernel with the oracles.

For a large run: python -m tests.solver.comparison GAME POSITIONS
"""

import sys
from collections import Counter
from random import Random

from tests.solver import oracles, positions
from winnable.games import replay
from winnable.solver import Verdict, most_discards, solve


def verdict_of(winnable):
    return Verdict.WINNABLE if winnable else Verdict.UNWINNABLE


def compare_aces_up(position, limit=1000):
    best = oracles.aces_up_best(position, limit)
    expected = verdict_of(best == 48)
    most = most_discards(position)
    assert (solve(position).verdict, most.verdict) == (expected, expected), position
    assert replay(position, most.moves).discarded == best, position
    return expected


def compare_klondike(position, limit=200):
    expected = verdict_of(oracles.klondike_is_winnable(position, limit))
    assert solve(position).verdict == expected, position
    return expected


GAMES = {
    "aces-up": (compare_aces_up, (positions.small_aces_up, positions.late_aces_up)),
    "klondike": (compare_klondike, (positions.small_klondike, positions.late_klondike)),
}


def compare_many(compare, series, wanted):
    """Counts the agreed verdicts of `wanted` different positions, and those too big to check."""
    tally, seen = Counter(), set()
    for position in series(Random(1)):
        if position in seen:
            continue
        seen.add(position)
        try:
            tally[compare(position).value] += 1
        except oracles.TooBig:
            tally["too big"] += 1
        if tally.total() - tally["too big"] == wanted:
            break
    return tally


if __name__ == "__main__":
    compare, all_series = GAMES[sys.argv[1]]
    for series in all_series:
        tally = compare_many(compare, series, int(sys.argv[2]) // len(all_series))
        print(series.__name__, dict(tally), flush=True)
