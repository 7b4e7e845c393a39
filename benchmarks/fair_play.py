"""How often the fair player wins, what a game costs, and whether its chances come true.

With --keep, the counts are saved as they grow, and a later run goes on from them.
"""

import argparse
import json
import time
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from functools import partial
from itertools import pairwise
from pathlib import Path

import winnable
from winnable.games import AnyVariant, find_variant
from winnable.parallel import map_in_order
from winnable.surveys.tally import PlayerSurvey

TENTHS = tuple(tenth / 10 for tenth in range(11))
SMALL_CHANCES = (0, 0.01, 0.02, 0.04, 0.08, 0.15, 0.3, 0.5, 1)
# For each: the game, how many deals it is measured on, and the edges of its bands of chance.
TRIALS = {
    "klondike-1": (find_variant("klondike-1"), 4000, TENTHS),
    "klondike-3": (find_variant("klondike-3"), 3000, TENTHS),
    "aces-up": (find_variant("aces-up"), 100_000, SMALL_CHANCES),
}


@dataclass
class Counts:
    """Of a trial. The lists have an entry for each band, and count pieces of advice."""

    cases: list[int]
    chances: list[float]
    won: list[int]
    deals: int = 0
    wins: int = 0
    seconds: float = 0

    def bands(self) -> Iterator[tuple[int, float, float]]:
        """The cases in each band, their mean estimate, and the share that were then won."""
        for cases, chances, won in zip(self.cases, self.chances, self.won, strict=True):
            yield cases, chances / max(cases, 1), won / max(cases, 1)


def play(game: AnyVariant, number: int) -> tuple[bool, list[float], float]:
    started, chances = time.thread_time(), []
    position = game.numbered(number)
    while (advice := winnable.advise(position)).moves:
        chances.append(advice.chance)
        position = winnable.replay(position, advice.moves)
    return position.is_won, chances, time.thread_time() - started


def measure(trial: str, deals: int, jobs: int, kept: Path | None) -> Counts:
    game, _, edges = TRIALS[trial]
    size = len(edges) - 1
    counts = Counts([0] * size, [0.0] * size, [0] * size)
    if kept and kept.exists():
        counts = Counts(**json.loads(kept.read_text()))
    numbers = range(counts.deals + 1, deals + 1)
    for won, chances, seconds in map_in_order(
        partial(play, game), numbers, jobs=jobs, batch_size=20
    ):
        counts.deals += 1
        counts.wins += won
        counts.seconds += seconds
        for chance in chances:
            band = bisect_right(edges[:-1], chance) - 1
            counts.cases[band] += 1
            counts.chances[band] += chance
            counts.won[band] += won
        if kept and (counts.deals % 100 == 0 or counts.deals == deals):
            kept.write_text(json.dumps(asdict(counts)))
    return counts


def report(game: AnyVariant, edges: tuple[float, ...], counts: Counts) -> None:
    low, high = PlayerSurvey(unknown=counts.deals, player_wins=counts.wins).player_interval
    print(
        f"{game}: won {counts.wins:,} of {counts.deals:,}, {counts.wins / counts.deals:.2%}"
        f" ({low:.2%} to {high:.2%}); {1000 * counts.seconds / counts.deals:.1f} ms of CPU a game"
    )
    for (start, end), (cases, estimate, won) in zip(pairwise(edges), counts.bands(), strict=True):
        print(
            f"  {start:4.0%} to {end:4.0%}{cases:10,} cases, said {estimate:6.2%}, won {won:6.2%}"
        )


def plot(results: dict[str, Counts], path: Path) -> None:
    from matplotlib.figure import Figure
    from matplotlib.ticker import PercentFormatter

    figure = Figure((3.2 * len(results), 3.3), layout="constrained")
    for index, (trial, counts) in enumerate(results.items(), start=1):
        axes = figure.add_subplot(1, len(results), index)
        _, estimates, won = zip(*(band for band in counts.bands() if band[0]), strict=True)
        axes.fill_between((0, 1), (-0.05, 0.95), (0.05, 1.05), color="0.9", label="within 5 points")
        axes.plot(estimates, won, "o-", markersize=4, label="bands of advice")
        axes.set(title=str(TRIALS[trial][0]), xlim=(0, 1), ylim=(0, 1))
        axes.set(xlabel="Mean estimated chance", ylabel="Then won")
        for axis in (axes.xaxis, axes.yaxis):
            axis.set_major_formatter(PercentFormatter(1))
    figure.axes[0].legend(loc="upper left", frameon=False)
    figure.savefig(path, dpi=90)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=TRIALS)
    parser.add_argument("--deals", type=int, help="in place of each game's own number")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--keep", type=Path, metavar="FOLDER")
    parser.add_argument("--plot", type=Path, metavar="FILE")
    options = parser.parse_args()
    if options.keep:
        options.keep.mkdir(parents=True, exist_ok=True)
    results = {}
    for trial in [options.only] if options.only else TRIALS:
        game, deals, edges = TRIALS[trial]
        kept = options.keep and options.keep / f"{trial}.json"
        results[trial] = measure(trial, options.deals or deals, options.jobs, kept)
        report(game, edges, results[trial])
    if options.plot:
        plot(results, options.plot)


if __name__ == "__main__":
    main()
