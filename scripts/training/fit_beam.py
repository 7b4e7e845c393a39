"""Fit the weights by which the beam search ranks Klondike boards, in kernel/klondike/estimate.c.

python scripts/training/fit_beam.py DRAW

A seeded random search changes a few weights at a time, and keeps what shortens the lines of narrow
sweeps. It starts from the weights in the file, or with --afresh from none. New weights change par,
so afterwards build the kernel and run benchmarks/short_lines.py.
"""

import argparse
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random

from winnable.games import find_variant
from winnable.solver.kernel import Kernel

SOURCE = Path(__file__).parents[2] / "kernel" / "klondike" / "estimate.c"
NAMES = {1: "turning_one", 3: "turning_three"}
FIRST_DEAL, BUDGET, MEGABYTES = 500_001, 200_000, 16

Weights = Sequence[int]


def _pattern(draw: int) -> re.Pattern[str]:
    return re.compile(rf"(?<={NAMES[draw]} = {{)[^}}]*")


def read_weights(source: str, draw: int) -> list[int]:
    return [int(weight) for weight in _pattern(draw).findall(source)[0].split(",")]


def with_weights(source: str, draw: int, weights: Weights) -> str:
    return _pattern(draw).sub(", ".join(map(str, weights)), source)


def moves_in_wins(draw: int, deals: int) -> Callable[[Weights], int]:
    """What is to be made small: the length of all the lines together."""
    kernel, variant = Kernel(), find_variant("klondike", draw=draw)
    openings = (variant.encode(variant.numbered(FIRST_DEAL + n)) for n in range(deals))
    won = [each for each in openings if kernel.run("solve_klondike", each, BUDGET, MEGABYTES)[1]]

    def total(weights: Weights) -> int:
        kernel.set_beam_weights(draw, bytes(weights))
        lines = (kernel.run("short_klondike", each, BUDGET, MEGABYTES)[1] for each in won)
        return sum(map(len, lines)) // 2

    return total


def fit(cost: Callable[[Weights], int], start: Weights, trials: int) -> list[int]:
    random, best, lowest = Random(1), list(start), cost(start)
    for trial in range(trials):
        changed = best.copy()
        for place in random.sample(range(len(best)), random.randint(1, 3)):
            step = random.randint(1, 2 + best[place] // 3)
            changed[place] = min(255, max(0, best[place] + random.choice((-step, step))))
        if (total := cost(changed)) < lowest:
            best, lowest = changed, total
            print(f"trial {trial + 1}: {lowest:,} moves with {best}", flush=True)
    return best


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("draw", type=int, choices=NAMES)
    parser.add_argument("--deals", type=int, default=1500)
    parser.add_argument("--trials", type=int, default=500)
    parser.add_argument("--afresh", action="store_true", help="start with every weight at 0")
    arguments = parser.parse_args()
    source = SOURCE.read_text(encoding="ascii")
    start = [0 if arguments.afresh else weight for weight in read_weights(source, arguments.draw)]
    cost = moves_in_wins(arguments.draw, arguments.deals)
    weights = fit(cost, start, arguments.trials)
    SOURCE.write_text(with_weights(source, arguments.draw, weights), encoding="ascii")


if __name__ == "__main__":
    main()
