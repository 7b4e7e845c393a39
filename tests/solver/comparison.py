"""Compares the kernel with the oracles.

For a large run: python -m tests.solver.comparison NAME POSITIONS
NAME is a key of GAMES or LENGTHS.
"""

import sys
from collections import Counter
from functools import cache, partial
from itertools import islice, product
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


def compare_both_builds(position, limit=300):
    verdict = compare_restarting(position, limit)
    assert solve(position).verdict == verdict, position
    return verdict


def count_losses_that_hold(opening, random, budget=30_000):
    """Plays until a move throws the win away, and checks that no move from there brings it back.

    A win is replayed, so only a loss can be wrong, and it is likeliest wrong where a win is near.
    """
    position, losses = opening, 0
    for _ in range(60):
        line = solve(position, budget).moves
        if not line:
            break
        position = replay(position, line[: random.randint(0, 3)])
        for after in islice(positions.wander(position, random), 1, 6):
            if solve(after, budget).verdict == Verdict.UNWINNABLE:
                losses += 1
                for later in islice(positions.wander(after, random), 12):
                    for move in later.legal_moves():
                        assert not solve(later.play(move), budget).moves, after
                break
            position = after
    return losses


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
KLONDIKE_RULES = [
    {"draw": range(1, 8), "passes": passes, "returns": [returns], "gaps": [gaps]}
    for passes, returns, gaps in product(([None], [1, 2, 3]), (True, False), ("kings", "any"))
]
ACES_UP_RULES = [{"forced": [True]}, {"gaps": ["aces"]}, {"forced": [True], "gaps": ["aces"]}]


def under_each(all_rules, *all_series):
    return tuple(positions.under(each, **rules) for each in all_series for rules in all_rules)


OTHER_KLONDIKES = (
    *under_each(KLONDIKE_RULES[::2], positions.small_klondike),
    *under_each(KLONDIKE_RULES[1::2], positions.crowded_klondike),
)
OTHER_ACES_UPS = under_each(ACES_UP_RULES, positions.small_aces_up)
GAMES = {
    "aces-up": (compare_aces_up, ACES_UP_SERIES),
    "klondike": (compare_klondike, (positions.small_klondike, positions.late_klondike)),
    "klondike-restarts": (compare_restarting, (positions.small_klondike,)),
    "klondike-passes": (compare_klondike, LIMITED_SERIES),
    "klondike-passes-restarts": (compare_restarting, LIMITED_SERIES[:2]),
    "aces-up-rules": (compare_aces_up, OTHER_ACES_UPS),
    "klondike-rules": (compare_both_builds, tuple(map(positions.mostly_lost, OTHER_KLONDIKES))),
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
    "aces-up-rules-lengths": (partial(compare_length, oracles.aces_up_shortest), OTHER_ACES_UPS),
    "klondike-rules-lengths": (
        partial(compare_length, oracles.klondike_shortest),
        # With any gaps, the line is not searched for.
        under_each(KLONDIKE_RULES[::2], positions.klondike_endings),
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
