"""Telling a game's mistakes from its bad luck."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from typing import Literal

from winnable.fair.advice import DEFAULT_EFFORT, advice_for
from winnable.fair.asking import ask, check_effort
from winnable.games import Position, variant_of
from winnable.games.replay import positions_along, split_moves
from winnable.playing import checked_variant
from winnable.solver import Verdict, solve


class Judgement(Enum):
    """As kernel/fair/api.h has them."""

    FREE = 0
    SOUND = 1
    MISTAKE = 2


@dataclass(frozen=True, slots=True)
class ReviewedMove:
    """A move, the fair player's chance once it was played, and for a mistake what was better."""

    move: str
    chance: float
    label: Literal["good", "mistake", "unlucky"]
    better: tuple[str, ...] = ()


def review(
    opening: Position, moves: str | Iterable[str], budget: int = DEFAULT_EFFORT
) -> list[ReviewedMove]:
    """Judge each move by what the player could see when making it.

    A `mistake` gave away a clear part of the chance. A sound move is `unlucky` if the solver, which
    sees every card, proves that there was a win before it and none after. Turning Klondike's stock
    and a move that can be taken back in play are always `good`, and leave the chance as it was.
    """
    check_effort(budget)
    checked_variant(opening)
    given = list(split_moves(moves))
    positions = [opening, *positions_along(opening, given)]
    tokens = [move.strip().lower() for move in given]
    chance = advice_for(opening, budget).chance
    items, judgements = [], []
    for move, before, after in zip(tokens, positions, positions[1:], strict=False):
        judgement, better = judge(before, move, budget)
        if judgement is not Judgement.FREE or after.is_won:
            chance = advice_for(after, budget).chance
        judgements.append(judgement)
        is_mistake = judgement is Judgement.MISTAKE
        items.append(ReviewedMove(move, chance, "mistake" if is_mistake else "good", better))
    losing = _losing_move(positions)
    if losing is not None and judgements[losing] is Judgement.SOUND:
        items[losing] = replace(items[losing], label="unlucky")
    return items


def judge(position: Position, move: str, budget: int) -> tuple[Judgement, tuple[str, ...]]:
    """What the fair player makes of a legal move, and for a mistake the better moves."""
    variant = variant_of(position)
    code, better = ask(
        variant, "review", variant.encode_known(position) + bytes(variant.moves[move]), budget
    )
    return Judgement(code), better


def _losing_move(positions: Sequence[Position]) -> int | None:
    """The index of the move that is proved to have left no win where there was one."""
    won, lost = 0, len(positions) - 1
    if solve(positions[lost]).verdict is not Verdict.UNWINNABLE:
        return None
    if solve(positions[won]).verdict is not Verdict.WINNABLE:
        return None
    while lost - won > 1:
        middle = (won + lost) // 2
        verdict = solve(positions[middle]).verdict
        if verdict is Verdict.UNKNOWN:
            return None
        won, lost = (middle, lost) if verdict is Verdict.WINNABLE else (won, middle)
    return won
