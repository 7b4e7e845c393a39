"""Whether grades mean something: how other players fare on each.

With --write, the coach's shares replace those that the page shows.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import count, islice
from pathlib import Path
from random import Random
from statistics import fmean

from fair_play import play

import winnable
from winnable.fair.asking import DEFAULT_EFFORT
from winnable.fair.easy_list import easy_deals
from winnable.fair.finding import find_deals
from winnable.fair.grading import LABELS
from winnable.games import AnyVariant, find_variant

CARELESS_ROUNDS = 0.25
SHOWN = Path(__file__).parents[1] / "src/winnable/site/coach_wins.json"

coach_wins = defaultdict[str, list[float]](list)


def rule_of_thumb_wins(variant: AnyVariant, number: int) -> bool:
    position = variant.numbered(number)
    return winnable.replay(position, winnable.rule_of_thumb(position)).is_won


def careful_player_wins(variant: AnyVariant, number: int) -> bool:
    """It follows the coach, knowing only what has shown."""
    return play(variant, "advice", DEFAULT_EFFORT, number)[0] > 0


def sloppy_player_wins(variant: AnyVariant, number: int) -> bool:
    """It follows hasty advice, but plays some rounds of Aces Up by the rule of thumb instead."""
    position = variant.numbered(number)
    random = Random(str(position.stock))
    while moves := winnable.advise(position, 1).moves:
        if random.random() < CARELESS_ROUNDS:
            careless = tuple(move for move, _ in variant.rule_of_thumb(position))
            moves = careless[: careless.index("d") + 1] if "d" in careless else careless or moves
        position = winnable.replay(position, moves)
    return position.is_won


def report(
    variant: AnyVariant,
    label: str,
    numbers: Iterable[int],
    *players: Callable[[AnyVariant, int], bool],
) -> None:
    deals = list(numbers)
    won = {wins: fmean(wins(variant, n) for n in deals) for wins in players}
    coach_wins[variant.id].append(round(won[careful_player_wins], 2))
    shares = (f"{wins.__name__} {share:.1%}" for wins, share in won.items())
    print(
        f"{variant}, {label}, {len(deals):,} deals: {', '.join(shares).replace('_', ' ')}",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--klondike", type=int, default=1000, help="winnable deals of each draw")
    parser.add_argument("--aces-up", type=int, default=300, help="deals of each grade")
    parser.add_argument("--limited", type=int, default=1000, help="those of each limit on passes")
    parser.add_argument("--write", action="store_true")
    options = parser.parse_args()
    players = [careful_player_wins, rule_of_thumb_wins]
    for variant in map(find_variant, ("klondike-1", "klondike-3", "klondike-1-1", "klondike-3-3")):
        deals = options.limited if "passes" in variant.options else options.klondike
        graded = list(islice(find_deals(variant, count(1), None), deals))
        for label in LABELS if graded else ():
            numbers = (found.deal for found in graded if found.difficulty == label)
            report(variant, label, numbers, *players)
    variant = find_variant("aces-up")
    players.append(sloppy_player_wins)
    report(variant, "easy", easy_deals()[: options.aces_up], *players)
    for label in LABELS[1:]:
        graded = list(islice(find_deals(variant, count(1), label), options.aces_up))
        report(variant, label, (found.deal for found in graded), *players)
    if options.write:
        SHOWN.write_text(json.dumps(json.loads(SHOWN.read_bytes()) | coach_wins) + "\n")


if __name__ == "__main__":
    main()
