"""Compares the kernel with the oracles.

For a large run: python -m tests.solver.comparison NAME POSITIONS
NAME is a key of GAMES or LENGTHS.
"""

import sys
from collections import Counter
from functools import cache, partial
from random import Random

from scripts.build_kernel import compile_kernel
from tests.solver import oracles, positions
from winnable.games import replay, variant_of
from winnable.solver import Verdict, most_discards, short_line, solve
from winnable.solver.kernel import Kernel


def verdict_of(winnable):
    return Verdict.WINNABLE if winnable else Verdict.UNWINNABLE


def compare_aces_up(position, limit=1000):
    best = oracles.aces_up_best(position, limit)
    expected = verdict_of(best == 48)
    most = most_discards(position)
    assert (solve(position).verdict, most.verdict) == (expected, expected), position
    assert replay(position, most.moves).discarded == best, position
    return expected


@cache
def restarting_kernel():
    """A build that restarts, and so tries boards turning one, from its second position on."""
    flags = "-DRESTART_AT_ONCE", "-DASSERTIONS", "-O0", "-fno-sanitize=undefined"
    return Kernel(compile_kernel(*flags, patterns=("*.c", "klondike/*.c")))


def compare_klondike(position, limit=200):
    expected = verdict_of(oracles.klondike_is_winnable(position, limit))
    assert solve(position).verdict == expected, position
    return expected


def compare_restarting(position, limit=200):
    game, expected = variant_of(position), verdict_of(oracles.klondike_is_winnable(position, limit))
    code, line, _ = restarting_kernel().run("solve_klondike", game.encode(position), 10**7, 16)
    assert code == (1 if expected == Verdict.WINNABLE else 2), position
    assert replay(position, game.decode(line)).is_won == (code == 1), position
    return expected


def compare_length(shortest, position, limit=300):
    length, result = shortest(position, limit), short_line(position)
    assert result.verdict == verdict_of(length is not None), position
    assert len(result.moves) == (length or 0), position
    return result.verdict


ACES_UP_SERIES = (positions.small_aces_up, positions.late_aces_up)
LIMITED_SERIES = tuple(
    map(
        positions.limited,
        (positions.small_klondike, positions.stocked_klondike, positions.late_klondike),
    )
)
GAMES = {
    "aces-up": (compare_aces_up, ACES_UP_SERIES),
    "klondike": (compare_klondike, (positions.small_klondike, positions.late_klondike)),
    "klondike-restarts": (compare_restarting, (positions.small_klondike,)),
    "klondike-passes": (compare_klondike, LIMITED_SERIES),
    "klondike-passes-restarts": (compare_restarting, LIMITED_SERIES[:2]),
}
LENGTHS = {
    "aces-up-lengths": (partial(compare_length, oracles.aces_up_shortest), ACES_UP_SERIES),
    "klondike-lengths": (
        partial(compare_length, oracles.klondike_shortest),
        (positions.klondike_endings, positions.late_klondike),
    ),
    "klondike-passes-lengths": (
        partial(compare_length, oracles.klondike_shortest),
        (positions.limited(positions.klondike_endings), LIMITED_SERIES[1]),
    ),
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
    compare, all_series = (GAMES | LENGTHS)[sys.argv[1]]
    for series in all_series:
        tally = compare_many(compare, series, int(sys.argv[2]) // len(all_series))
        print(series.__name__, dict(tally), flush=True)
