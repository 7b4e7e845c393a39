"""Telling a game's mistakes from its bad luck."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from winnable.fair.advice import DEFAULT_EFFORT, advice_for
from winnable.fair.asking import ask, check_effort
from winnable.games import Position, game_of
from winnable.games.replay import positions_along, split_moves
from winnable.solver import Verdict, solve

_FREE, _SOUND, _MISTAKE = range(3)  # as kernel/fair/api.h has them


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
    game = game_of(opening)
    opening.validate()
    tokens = [move.strip().lower() for move in split_moves(moves)]
    positions = [opening, *positions_along(opening, tokens)]
    chance = advice_for(opening, budget).chance
    items, judgements = [], []
    for move, before, after in zip(tokens, positions, positions[1:], strict=False):
        told = game.encode_known(before) + bytes(game.moves[move])
        judgement, better = ask(game, "review", told, budget)
        if judgement != _FREE or after.is_won:
            chance = advice_for(after, budget).chance
        judgements.append(judgement)
        items.append(
            ReviewedMove(move, chance, "mistake" if judgement == _MISTAKE else "good", better)
        )
    losing = _losing_move(positions)
    if losing is not None and judgements[losing] == _SOUND:
        items[losing] = replace(items[losing], label="unlucky")
    return items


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
