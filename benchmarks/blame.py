"""Whether reviews are fair and teach: what they say of good games, poor ones and planted blunders.

`python -m tests.fair.reasons 10000` checks that the reasons are true.
"""

import argparse
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import count, islice
from statistics import fmean

from fair_play import PLAYERS, TRIALS

import winnable
from winnable import Position, Review
from winnable.fair.advice import follow_coach
from winnable.fair.asking import DEFAULT_EFFORT
from winnable.fair.easy_list import easy_deals
from winnable.fair.grading import share_won
from winnable.games import AnyVariant

BLUNDER_COST = 0.2
# Cheap looks pick out likely blunders, and the last measures each afresh.
LOOKS = (range(4), range(4, 25), range(25, 175))


def openings(variant: AnyVariant) -> Iterator[Position]:
    # In most Aces Up deals there is never much of a chance to throw away. Tuning used the first.
    numbers = easy_deals()[::-1] if variant.lists_easy_deals else count(1)
    return map(variant.numbered, numbers)


def report(
    title: str, games: Iterable[Position], play: Callable[[Position], Sequence[str]]
) -> None:
    reviews: list[Review] = []
    seconds = 0.0
    for opening in games:
        moves = play(opening)
        started = time.process_time()
        reviews.append(winnable.review(opening, moves))
        seconds += time.process_time() - started
    items = [item for review in reviews for item in review]
    harms = Counter(item.reason and item.reason.kind for item in items if item.label == "mistake")
    explained = harms.total() - harms[None]
    lost = [review for review in reviews if review.account]
    accounts = Counter(review.account.kind for review in lost if review.account)
    blamed, praised = sum(map(has_mistake, reviews)), sum(each.is_praised for each in reviews)
    told = sum(map(has_one_account, lost))
    print(
        f"  {title}: {len(reviews):,} games, {len(items):,} moves,"
        f" {1000 * seconds / max(len(items), 1):.1f} ms of CPU a move\n"
        f"    {blamed} games with a mistake, {praised} praised\n"
        f"    {harms.total()} mistakes, {explained} with a reason: {dict(harms)}\n"
        f"    {len(lost)} not won, {told} with one account: {dict(accounts)}",
        flush=True,
    )


def has_mistake(review: Review) -> bool:
    return any(item.label == "mistake" for item in review)


def has_one_account(review: Review) -> bool:
    """Whether the moves' marks tell the same story as the account."""
    marks = [
        (n, item.label)
        for n, item in enumerate(review, 1)
        if item.lost_game or item.label == "unlucky"
    ]
    account = review.account
    return account is not None and marks == ([(account.move, account.kind)] if account.move else [])


def is_blunder(position: Position, move: str) -> bool:
    """By whole games of the grading player on reshuffles, so by none of the review's estimates."""

    def cost(seed: int) -> float:
        table = winnable.reshuffle(position, seed)
        return share_won(table, 1) - share_won(table.play(move), 1)

    return all(fmean(map(cost, seeds)) >= BLUNDER_COST for seeds in LOOKS)


def blunders(variant: AnyVariant) -> Iterator[tuple[Position, str]]:
    """The first in each game of the rule of thumb, among the moves that can be blamed at all."""
    for position in openings(variant):
        for move, after in variant.rule_of_thumb(position):
            if winnable.judge(position, move, 1).kind != "free" and is_blunder(position, move):
                yield position, move
                break
            position = after


def dealing_out(opening: Position) -> Sequence[str]:
    return ["d"] * (len(opening.stock) // len(opening.columns))


def following(player: str) -> Callable[[Position], Sequence[str]]:
    return lambda opening: follow_coach(
        opening, lambda known: PLAYERS[player](known, DEFAULT_EFFORT)[0]
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="of each poor player")
    parser.add_argument("--good-games", type=int, default=20, help="of advice, and of Hint")
    parser.add_argument("--blunders", type=int, default=20)
    parser.add_argument("--only", choices=TRIALS)
    options = parser.parse_args()
    for trial in [options.only] if options.only else TRIALS:
        variant = TRIALS[trial][0]
        print(variant)
        report("Rule of thumb", islice(openings(variant), options.games), winnable.rule_of_thumb)
        if variant.lists_easy_deals:
            report("Only dealing", islice(openings(variant), options.games), dealing_out)
        for player in ("advice", "hint")[: 2 - variant.hint_sees_hidden_cards]:
            report(
                f"Following {player}",
                islice(openings(variant), options.good_games),
                following(player),
            )
        planted = list(islice(blunders(variant), options.blunders))
        caught = sum(winnable.judge(at, move).kind == "mistake" for at, move in planted)
        print(f"  Planted blunders: {caught} of {len(planted)} caught", flush=True)


if __name__ == "__main__":
    main()
