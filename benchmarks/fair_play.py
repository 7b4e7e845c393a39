"""How often the fair player wins, in how many moves, and whether its chances come true.

With --keep, the counts are saved as they grow, and a later run goes on from them.
"""

import argparse
import json
import time
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass
from functools import partial
from itertools import pairwise
from pathlib import Path

import winnable
from winnable.fair.advice import advice_for, follow_coach, hint_for
from winnable.fair.asking import DEFAULT_EFFORT, Knowledge, knowledge_of
from winnable.games import AnyVariant, find_variant
from winnable.parallel import map_in_order
from winnable.surveys.tally import PlayerSurvey

# No deal from here on has been used to choose a rule, a price or a weight.
FIRST_DEAL = 800_001
TENTHS = tuple(tenth / 10 for tenth in range(11))
SMALL_CHANCES = (0, 0.01, 0.02, 0.04, 0.08, 0.15, 0.3, 0.5, 1)
# For each: the game, how many deals it is measured on, and the edges of its bands of chance.
TRIALS = {
    "klondike-1": (find_variant("klondike-1"), 6000, TENTHS),
    "klondike-3": (find_variant("klondike-3"), 6000, TENTHS),
    "klondike-1-1": (find_variant("klondike-1-1"), 2000, SMALL_CHANCES),
    "klondike-3-3": (find_variant("klondike-3-3"), 2000, SMALL_CHANCES),
    "aces-up": (find_variant("aces-up"), 100_000, SMALL_CHANCES),
}


def advised(known: Knowledge, budget: int) -> tuple[Sequence[str], float | None]:
    advice = advice_for(known, budget)
    return advice.moves, advice.chance


def hinted(known: Knowledge, _budget: int) -> tuple[Sequence[str], float | None]:
    move = hint_for(known)
    return [move] if move else [], None


#: Each is told what has shown, and gives its next moves and any chance.
PLAYERS: dict[str, Callable[[Knowledge, int], tuple[Sequence[str], float | None]]] = {
    "advice": advised,
    "hint": hinted,
    "knowing-stock": lambda known, budget: advised(knowledge_of(known.position), budget),
}


@dataclass
class Counts:
    """Of a trial. The lists have an entry for each band, and count pieces of advice."""

    cases: list[int]
    chances: list[float]
    won: list[int]
    deals: int = 0
    wins: int = 0
    moves_in_wins: int = 0
    seconds: float = 0

    def bands(self) -> Iterator[tuple[int, float, float]]:
        """The cases in each band, their mean estimate, and the share that were then won."""
        for cases, chances, won in zip(self.cases, self.chances, self.won, strict=True):
            yield cases, chances / max(cases, 1), won / max(cases, 1)


def play(game: AnyVariant, player: str, budget: int, number: int) -> tuple[int, list[float], float]:
    """The length of the win or 0, the chances given, and the time taken."""
    started, chances = time.thread_time(), []

    def next_moves(known: Knowledge) -> Sequence[str]:
        moves, chance = PLAYERS[player](known, budget)
        if moves and chance is not None:
            chances.append(chance)
        return moves

    opening = game.numbered(number)
    moves = follow_coach(opening, next_moves)
    length = len(moves) if winnable.replay(opening, moves).is_won else 0
    return length, chances, time.thread_time() - started


def measure(trial: str, options: argparse.Namespace) -> Counts:
    game, deals, edges = TRIALS[trial]
    deals = options.deals or deals
    kept = options.keep and options.keep / f"{trial}-{options.player}-{options.budget}.json"
    size = len(edges) - 1
    counts = Counts([0] * size, [0.0] * size, [0] * size)
    if kept and kept.exists():
        counts = Counts(**json.loads(kept.read_text()))
    numbers = range(FIRST_DEAL + counts.deals, FIRST_DEAL + deals)
    work = partial(play, game, options.player, options.budget)
    for length, chances, seconds in map_in_order(work, numbers, jobs=options.jobs, batch_size=20):
        won = length > 0
        counts.moves_in_wins += length
        counts.deals += 1
        counts.wins += won
        counts.seconds += seconds
        for chance in chances:
            band = bisect_right(edges[:-1], chance) - 1
            counts.cases[band] += 1
            counts.chances[band] += chance
            counts.won[band] += won
        if kept and (counts.deals % 20 == 0 or counts.deals == deals):
            kept.write_text(json.dumps(asdict(counts)))
    return counts


def report(game: AnyVariant, edges: tuple[float, ...], counts: Counts) -> None:
    low, high = PlayerSurvey(unknown=counts.deals, player_wins=counts.wins).player_interval
    print(
        f"{game}: won {counts.wins:,} of {counts.deals:,}, {counts.wins / counts.deals:.2%}"
        f" ({low:.2%} to {high:.2%}), in {counts.moves_in_wins / max(counts.wins, 1):.1f} moves;"
        f" {1000 * counts.seconds / counts.deals:.1f} ms of CPU a game"
    )
    for (start, end), (cases, estimate, won) in zip(pairwise(edges), counts.bands(), strict=True):
        if not cases:
            continue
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
    parser.add_argument("--player", choices=PLAYERS, default="advice")
    parser.add_argument("--budget", type=int, default=DEFAULT_EFFORT)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--keep", type=Path, metavar="FOLDER")
    parser.add_argument("--plot", type=Path, metavar="FILE")
    options = parser.parse_args()
    if options.keep:
        options.keep.mkdir(parents=True, exist_ok=True)
    results = {}
    for trial in [options.only] if options.only else TRIALS:
        game, _, edges = TRIALS[trial]
        results[trial] = measure(trial, options)
        report(game, edges, results[trial])
    if options.plot:
        plot(results, options.plot)


if __name__ == "__main__":
    main()
