"""Holds the coach's reasons to their conditions, in games with careless moves.

For a large run: python -m tests.fair.reasons REASONS
"""

import sys
from collections import Counter
from itertools import count, islice
from random import Random
from typing import NamedTuple

from tests.fair import conditions_aces_up, conditions_klondike
from tests.fair.support import GAMES
from winnable import Position, Reason, replay
from winnable.fair.advice import judgement_of
from winnable.fair.asking import Knowledge, Question, ask_coach
from winnable.games import variant_of
from winnable.playing import still_unseen, unseen_at_first

CONDITIONS = {"aces-up": conditions_aces_up.CONDITIONS, "klondike": conditions_klondike.CONDITIONS}
CARELESS = 0.15
LONGEST_GAME = 150


class Case(NamedTuple):
    position: Position
    unseen: frozenset
    moves: tuple
    reason: Reason
    #: The better plan, where the reason is the harm of a move.
    better: tuple = ()

    @property
    def end(self):
        return replay(self.position, self.moves)

    def holds(self):
        condition, cards = (
            CONDITIONS[variant_of(self.position).game][self.reason.kind],
            self.reason.cards,
        )
        # A stranded card that the move does not touch comes last, in a sentence of its own.
        touched = cards[:-1] if str(self.reason).count("That often leaves") and cards[1:] else cards
        return self.unseen.isdisjoint(cards) and condition(self, *touched)


def cases_at(known, moves):
    """The reasons of the few best choices, and of some moves."""
    plans = [(plan, ()) for plan in ask_coach(known, Question.COMPARE, 1).plans]
    for move in moves:
        judgement = judgement_of(known, move, 1)
        plans.append((judgement.played, judgement.better.moves))
    return [Case(*known, plan.moves, plan.reason, better) for plan, better in plans if plan.reason]


def cases_in_game(game, number):
    random, position = Random(number), game.numbered(number)
    unseen, played = unseen_at_first(position), 0
    while played < LONGEST_GAME:
        known = Knowledge(position, unseen)
        if position.is_won or not (plan := ask_coach(known, Question.ADVISE, 1).plans[0].moves):
            return
        whim = random.choice(position.legal_moves())
        yield from cases_at(known, [whim])
        for move in [whim] if random.random() < CARELESS else plan:
            position = position.play(move)
            unseen, played = still_unseen(position, unseen), played + 1


def every_case():
    for number in count(1):
        for game in GAMES:
            yield from cases_in_game(game, number)


if __name__ == "__main__":
    kinds, false = Counter(), 0
    for case in islice(every_case(), int(sys.argv[1])):
        kinds[case.reason.kind] += 1
        if not case.holds():
            false += 1
            print(case.position, case.moves, case.better, case.reason, sep="\n")
    print(f"{false} false reasons in {kinds.total():,}: {dict(kinds.most_common())}")
