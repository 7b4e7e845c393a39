"""Whether blame is fair: what the review says of good games, and of planted blunders."""

import argparse
import time
from collections.abc import Iterable, Iterator
from itertools import count, islice
from statistics import fmean

from fair_play import TRIALS

import winnable
from winnable import Position
from winnable.fair import play_fairly
from winnable.fair.asking import DEFAULT_EFFORT
from winnable.fair.easy_list import easy_deals
from winnable.fair.grading import share_won
from winnable.games import AnyVariant

STRONGER = 10 * DEFAULT_EFFORT
BLUNDER_COST = 0.2
# Cheap looks pick out likely blunders, and the last measures each afresh.
LOOKS = (range(4), range(4, 25), range(25, 175))


def openings(game: AnyVariant) -> Iterator[Position]:
    # In most Aces Up deals there is never much of a chance to throw away.
    return map(game.numbered, easy_deals() if game.lists_easy_deals else count(1))


def report_good_games(title: str, games: Iterable[Position], budget: int) -> None:
    moves = mistakes = 0
    seconds = 0.0
    for opening in games:
        line = play_fairly(opening, budget)
        started = time.process_time()
        mistakes += sum(item.label == "mistake" for item in winnable.review(opening, line))
        seconds += time.process_time() - started
        moves += len(line)
    cost = f"{1000 * seconds / moves:.1f} ms of CPU a move"
    print(f"  {title}: {mistakes} mistakes in {moves:,} moves, at {cost}", flush=True)


def is_blunder(position: Position, move: str) -> bool:
    """By whole games of the grading player on reshuffles, so by none of the review's estimates."""

    def cost(seed: int) -> float:
        table = winnable.reshuffle(position, seed)
        return share_won(table, 1) - share_won(table.play(move), 1)

    return all(fmean(map(cost, seeds)) >= BLUNDER_COST for seeds in LOOKS)


def blunders(game: AnyVariant) -> Iterator[tuple[Position, str]]:
    """The first in each game of the rule of thumb, among the moves that can be blamed at all."""
    for position in openings(game):
        for move, after in game.rule_of_thumb(position):
            if winnable.judge(position, move, 1).kind != "free" and is_blunder(position, move):
                yield position, move
                break
            position = after


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20, help="and half as many stronger ones")
    parser.add_argument("--blunders", type=int, default=20)
    parser.add_argument("--only", choices=TRIALS)
    options = parser.parse_args()
    for trial in [options.only] if options.only else TRIALS:
        game = TRIALS[trial][0]
        print(game)
        report_good_games("Its own games", islice(openings(game), options.games), DEFAULT_EFFORT)
        report_good_games("A stronger budget", islice(openings(game), options.games // 2), STRONGER)
        planted = list(islice(blunders(game), options.blunders))
        caught = sum(winnable.review(at, [move])[0].label == "mistake" for at, move in planted)
        print(f"  Planted blunders: {caught} of {len(planted)} caught", flush=True)


if __name__ == "__main__":
    main()
