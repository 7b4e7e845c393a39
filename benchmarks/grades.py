"""Whether grades mean something: how players that had no part in grading fare on each."""

import argparse
from collections.abc import Callable, Iterable
from itertools import count, islice
from random import Random

import winnable
from winnable import Position
from winnable.fair.easy_list import easy_deals
from winnable.fair.finding import find_deals
from winnable.fair.grading import LABELS
from winnable.games import find_variant, variant_of

CARELESS_ROUNDS = 0.25


def rule_of_thumb_wins(position: Position) -> bool:
    return winnable.replay(position, winnable.rule_of_thumb(position)).is_won


def following_hint_wins(position: Position) -> bool:
    while move := winnable.hint(position):
        position = position.play(move)
    return position.is_won


def sloppy_player_wins(position: Position) -> bool:
    """It follows hasty advice, but plays some rounds of Aces Up by the rule of thumb instead."""
    random = Random(str(position.stock))
    while moves := winnable.advise(position, 1).moves:
        if random.random() < CARELESS_ROUNDS:
            careless = tuple(move for move, _ in variant_of(position).rule_of_thumb(position))
            moves = careless[: careless.index("d") + 1] if "d" in careless else careless or moves
        position = winnable.replay(position, moves)
    return position.is_won


def report(title: str, openings: Iterable[Position], *players: Callable[[Position], bool]) -> None:
    deals = list(openings)
    shares = (f"{wins.__name__} {sum(map(wins, deals)) / len(deals):.1%}" for wins in players)
    print(f"{title}, {len(deals):,} deals: {', '.join(shares).replace('_', ' ')}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--klondike", type=int, default=1000, help="winnable deals of each draw")
    parser.add_argument("--aces-up", type=int, default=300, help="medium deals, and hard ones")
    options = parser.parse_args()
    for game in (find_variant("klondike-1"), find_variant("klondike-3")):
        graded = list(islice(find_deals(game, count(1), None), options.klondike))
        for label in LABELS:
            openings = (game.numbered(found.deal) for found in graded if found.difficulty == label)
            report(f"{game}, {label}", openings, rule_of_thumb_wins, following_hint_wins)
    game = find_variant("aces-up")
    players = (rule_of_thumb_wins, sloppy_player_wins)
    report(f"{game}, easy", map(game.numbered, easy_deals()), *players)
    for label in LABELS[1:]:
        graded = list(islice(find_deals(game, count(1), label), options.aces_up))
        report(f"{game}, {label}", (game.numbered(found.deal) for found in graded), *players)


if __name__ == "__main__":
    main()
