"""What a strong player would do now, knowing only what anyone at the table could."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from winnable.budgets import HINT_BUDGET
from winnable.fair.asking import (
    DEFAULT_EFFORT,
    Advice,
    Knowledge,
    Question,
    Soundness,
    ask_coach,
    check_effort,
    knowledge_of,
)
from winnable.games import Position, replay, variant_of
from winnable.games.replay import positions_along
from winnable.games.view import View
from winnable.playing import is_dead_end, still_unseen, unseen_at_first
from winnable.solver.solve import Verdict, ask, solve


@dataclass(frozen=True, slots=True)
class Judgement:
    """What the coach makes of one move, beside its own advice.

    The kind follows from the two chances. A `mistake` costs 8 points or a quarter of the best
    chance, if that is at least 0.2%. A `doubtful` move costs 3% of it. Any other move is `sound`,
    or `free` if it loses no option. The reason of a faulty move is the harm that it does, as
    against `better`: the advice, less any card that this only sends up or takes in passing.
    """

    kind: Soundness
    played: Advice
    advice: Advice
    better: Advice

    @property
    def is_faulty(self) -> bool:
        return self.kind in ("doubtful", "mistake")


def advise(position: Position | View, budget: int = DEFAULT_EFFORT) -> Advice:
    """What to play, judged without the face-down cards or the order of an Aces Up stock.

    The moves end no later than the one that shows an unknown card, and are empty if nothing leads
    anywhere. The chance is an estimate and never a verdict. A larger budget thinks longer. The same
    arguments give the same answer on any machine, wherever the unknown cards lie.
    """
    check_effort(budget)
    return advice_for(knowledge_of(position), budget)


def compare(position: Position | View, budget: int = DEFAULT_EFFORT) -> list[Advice]:
    """The few best choices, best first. The first is what `advise` gives.

    Each has the chance that `judge` gives to its first move that is not free.
    """
    check_effort(budget)
    known = knowledge_of(position)
    plans = [] if known.position.is_won else ask_coach(known, Question.COMPARE, budget).plans
    return [plan for plan in plans if plan.moves]


def judge(position: Position | View, move: str, budget: int = DEFAULT_EFFORT) -> Judgement:
    """What the coach makes of a legal move, as a review would say it."""
    check_effort(budget)
    known = knowledge_of(position)
    known.position.play(move)
    return judgement_of(known, move.strip().lower(), budget)


def hint(position: Position | View) -> str | None:
    """The move that the page's Hint shows, or None where it shows none.

    Klondike's is the plainest move that the coach finds sound, and sees no face-down card. That of
    Aces Up is the coach's move if that keeps the win, and sees the stock unless it is given a view.
    """
    is_view = isinstance(position, View) and bool(position.unseen)
    return hint_for(knowledge_of(position), may_peek=not is_view)


def play_fairly(position: Position, budget: int = DEFAULT_EFFORT) -> tuple[str, ...]:
    """The moves of a game in which all advice is followed, each played under the rules."""
    moves: list[str] = []
    advice = advise(position, budget)
    while advice.moves:
        moves += advice.moves
        position = replay(position, advice.moves)
        advice = advice_for(knowledge_of(position), budget)
    return tuple(moves)


def follow_coach(
    opening: Position, next_moves: Callable[[Knowledge], Sequence[str]]
) -> tuple[str, ...]:
    """The moves of a game in which `next_moves` is told only what has shown, until it has none."""
    known, moves = Knowledge(opening, unseen_at_first(opening)), list[str]()
    while plan := next_moves(known):
        moves += plan
        for position in positions_along(known.position, plan):
            known = Knowledge(position, still_unseen(position, known.unseen))
    return tuple(moves)


def advice_for(known: Knowledge, budget: int) -> Advice:
    """As `advise`, for arguments that have been checked."""
    if known.position.is_won:
        return Advice((), 1.0)
    return ask_coach(known, Question.ADVISE, budget).plans[0]


def hint_for(known: Knowledge, *, may_peek: bool = False) -> str | None:
    """As `hint`, for a position that has been checked."""
    table, variant = known.position, variant_of(known.position)
    # To call it a dead end while part of the stock is unknown would tell what those cards are.
    if table.is_won or (set(known.unseen).isdisjoint(table.stock) and is_dead_end(table)):
        return None
    if move := variant.finishing_move(table):
        return move
    peeks = variant.hint_sees_hidden_cards and (may_peek or not known.unseen)
    if variant.offers("coach") and (not peeks or _can_be_won(table)):
        (plan,) = ask_coach(known, Question.HINT, DEFAULT_EFFORT).plans
        if plan.moves and (not peeks or _can_be_won(table.play(plan.moves[0]))):
            return plan.moves[0]
    return variant.hint(table, partial(ask, table))


def _can_be_won(position: Position) -> bool:
    return solve(position, HINT_BUDGET).verdict is Verdict.WINNABLE


def judgement_of(known: Knowledge, move: str, budget: int) -> Judgement:
    """As `judge`, for arguments that have been checked."""
    kind, (advice, played, better) = ask_coach(known, Question.JUDGE, budget, move)
    return Judgement(kind, played, advice, better)
