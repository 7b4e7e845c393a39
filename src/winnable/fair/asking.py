"""Putting questions to the kernel's fair player, as kernel/fair/api.h describes them."""

from collections.abc import Collection
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, Literal, NamedTuple

from winnable.cards import Card
from winnable.games import AnyVariant, Position, replay, variant_of
from winnable.games.view import View
from winnable.playing import checked_variant
from winnable.user_input import whole_number_within

#: The kernel counts a chance or a share in so many parts.
CERTAIN = 10_000
DEFAULT_EFFORT = 100
MAX_EFFORT = 1_000_000

Soundness = Literal["free", "sound", "doubtful", "mistake"]


class Question(IntEnum):
    ADVISE = 0
    COMPARE = 1
    JUDGE = 2
    HINT = 3


@dataclass(frozen=True, slots=True)
class Reason:
    """Why a plan is good, or what harm a move does. Its `str` is an English sentence.

    The kind says what the cards, the columns (from 1) and the count stand for.
    """

    kind: str
    cards: tuple[Card, ...]
    columns: tuple[int, ...]
    count: int
    sentence: str

    def __str__(self) -> str:
        return self.sentence


@dataclass(frozen=True, slots=True)
class Advice:
    """Moves to play now, and an estimate of how often the fair player wins by them.

    `step` is the index of the move that matters most. `reason` is None where none holds.
    """

    moves: tuple[str, ...]
    chance: float
    reason: Reason | None = field(default=None, compare=False)
    step: int = field(default=0, compare=False)


class Knowledge(NamedTuple):
    """A position, and those of its cards that the player does not know beyond its hidden ones."""

    position: Position
    unseen: Collection[Card] = ()


class Reply(NamedTuple):
    judgement: Soundness
    plans: list[Advice]


def check_effort(budget: int) -> int:
    return whole_number_within(budget, MAX_EFFORT, "the fair player's budget")


def knowledge_of(given: Position | View) -> Knowledge:
    position, unseen = (given.stand_in, given.unseen) if isinstance(given, View) else (given, ())
    checked_variant(position)
    return Knowledge(position, unseen)


def ask_coach(known: Knowledge, question: Question, budget: int, move: str | None = None) -> Reply:
    """The coach's reply, with each plan replayed under the rules."""
    import json

    variant = variant_of(known.position)
    piles = variant.moves[move] if move else (0, 0)
    request = bytes((question, *piles)) + variant.encode_known(*known)
    reply = json.loads(run(variant, "coach", request, budget)[1])
    plans = [_read_plan(variant, plan) for plan in reply["plans"]]
    for plan in plans:
        replay(known.position, plan.moves)
    return Reply(reply["judgement"], plans)


def run(variant: AnyVariant, question: str, request: bytes, budget: int) -> tuple[int, bytes]:
    """The number that the kernel answers with, and what it wrote."""
    # Loading the WebAssembly runtime takes longer than most commands that never need it.
    from winnable.solver.kernel import run_kernel

    return run_kernel(variant.search(question), request, check_effort(budget))[:2]


def _read_plan(variant: AnyVariant, plan: dict[str, Any]) -> Advice:
    moves = variant.decode(bytes(pile for move in plan["moves"] for pile in move))
    reason = plan["reason"] and _read_reason(variant, **plan["reason"])
    return Advice(moves, plan["chance"] / CERTAIN, reason, plan["step"])


def _read_reason(
    variant: AnyVariant, kind: str, cards: list[str], columns: list[int], count: int
) -> Reason:
    parsed = tuple(map(Card.parse, cards))
    plural = "" if count == 1 else "s"
    sentence = variant.reasons[kind].format(
        *(card.label for card in parsed),
        **dict(zip(("column", "other"), columns, strict=False)),
        count=count,
        cards=f"{count} card{plural}",
        kings=f"{count} king{plural}",
    )
    return Reason(kind, parsed, tuple(columns), count, sentence)
