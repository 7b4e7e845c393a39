"""Putting questions to the kernel's fair player, as kernel/fair/api.h describes them."""

from collections.abc import Collection
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, Literal, NamedTuple

from winnable.cards import Card
from winnable.fair.reasons import Reason, read_reason
from winnable.games import AnyVariant, Position, replay, variant_of
from winnable.games.view import View
from winnable.playing import checked_variant, table_and_unseen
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
class Advice:
    """Moves to play now, and an estimate of how often the fair player wins by them.

    `step` is the index of the move that matters most. `reason` is None where none holds.
    """

    moves: tuple[str, ...]
    chance: float
    reason: Reason | None = field(default=None, compare=False)
    step: int = field(default=0, compare=False)


class Knowledge(NamedTuple):
    """A position, and those of its cards whose places the player does not know."""

    position: Position
    unseen: Collection[Card]


class Reply(NamedTuple):
    judgement: Soundness
    plans: list[Advice]


def check_effort(budget: int) -> int:
    return whole_number_within(budget, MAX_EFFORT, "the fair player's budget")


def knowledge_of(given: Position | View) -> Knowledge:
    """A view with nothing unknown is a deal like any other, and its hidden cards are kept back."""
    position, unseen = table_and_unseen(given)
    hidden = checked_variant(position).hidden_cards(position)
    return Knowledge(position, unseen or hidden)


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
    reason = plan["reason"] and read_reason(variant, **plan["reason"])
    return Advice(moves, plan["chance"] / CERTAIN, reason, plan["step"])
