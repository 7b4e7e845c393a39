"""Whether blame is fair: what the review says of good games, and of planted blunders."""

import argparse
import time
from collections.abc import Iterable, Iterator
from itertools import count, islice
from random import Random
from statistics import fmean

import winnable
from winnable import Position
from winnable.fair import play_fairly
from winnable.fair.advice import DEFAULT_EFFORT
from winnable.fair.easy_list import easy_deals
from winnable.fair.grading import share_won
from winnable.fair.reviewing import Judgement, judge
from winnable.games import AnyGame, find_game
from winnable.games.replay import positions_along

STRONGER = 10 * DEFAULT_EFFORT
BLUNDER_COST = 0.2
# Cheap looks pick out likely blunders, and the last measures each afresh.
LOOKS = (range(6), range(6, 30), range(30, 230))


def openings(game: AnyGame) -> Iterator[Position]:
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


def cost_of(move: str, position: Position, seeds: range) -> float:
    """By whole games of the grading player on reshuffles, so by none of the review's estimates."""
    tables = [winnable.reshuffle(position, seed) for seed in seeds]
    return fmean(share_won(table, 1) - share_won(table.play(move), 1) for table in tables)


def is_free(position: Position, move: str) -> bool:
    return judge(position, move, 1)[0] is Judgement.FREE


def blunders(game: AnyGame) -> Iterator[tuple[Position, str]]:
    """At most one from each game, and none of the moves that are never blamed."""
    random = Random(1)
    for opening in openings(game):
        line = play_fairly(opening, 1)
        tries = [
            (position, move)
            for position, played in zip(
                [opening, *positions_along(opening, line)], line, strict=False
            )
            for move in position.legal_moves()
            if move != played and not is_free(position, move)
        ]
        for position, move in random.sample(tries, min(len(tries), 15)):
            if all(cost_of(move, position, seeds) >= BLUNDER_COST for seeds in LOOKS):
                yield position, move
                break


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40, help="and half as many stronger ones")
    parser.add_argument("--blunders", type=int, default=40)
    options = parser.parse_args()
    for game in (find_game("klondike", 1), find_game("klondike", 3), find_game("aces-up")):
        print(game)
        report_good_games("Its own games", islice(openings(game), options.games), DEFAULT_EFFORT)
        report_good_games("A stronger budget", islice(openings(game), options.games // 2), STRONGER)
        planted = list(islice(blunders(game), options.blunders))
        caught = sum(winnable.review(at, [move])[0].label == "mistake" for at, move in planted)
        print(f"  Planted blunders: {caught} of {len(planted)} caught", flush=True)


if __name__ == "__main__":
    main()
