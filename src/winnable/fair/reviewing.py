"""Telling a game's mistakes from its bad luck."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal

from winnable.fair.accounts import Account, Bounds, account_for, find_bounds, verdict_after
from winnable.fair.advice import Judgement, advice_for, hint_for, judgement_of
from winnable.fair.asking import DEFAULT_EFFORT, Knowledge, check_effort
from winnable.fair.reasons import Reason
from winnable.games import Position, variant_of
from winnable.games.replay import split_moves
from winnable.playing import unseen_along
from winnable.solver import Verdict

#: Praise needs so many moves that could have gone wrong, and so many for each doubtful one.
_MOVES_TO_PRAISE, _MOVES_A_DOUBT = 10, 20


@dataclass(frozen=True, slots=True)
class ReviewedMove:
    """A move, the fair player's chance once it was played, and for a mistake what was better.

    `move_chance` is its chance before any card showed, and `best_chance` that of the `best` moves.
    `reason` is the harm that a mistake or a doubtful move did. A `lucky` mistake turned out well.
    `lost_game` is true of the one move that is proved to have left no win where there was one.
    `better_loses` is true of a mistake if the better moves would have lost a winnable deal.
    `by_stock_order` is true of a poor bet that is Hint's move in Aces Up, and so is not blamed.
    """

    move: str
    chance: float
    label: Literal["good", "mistake", "unlucky"]
    better: tuple[str, ...] = ()
    reason: Reason | None = field(default=None, compare=False)
    lost_game: bool = field(default=False, compare=False)
    lucky: bool = field(default=False, compare=False)
    move_chance: float = field(default=0, compare=False)
    best_chance: float = field(default=0, compare=False)
    best: tuple[str, ...] = field(default=(), compare=False)
    better_loses: bool = field(default=False, compare=False)
    by_stock_order: bool = field(default=False, compare=False)


class Review(list[ReviewedMove]):
    """An item for each move, and what is to be said of the whole game."""

    #: None if the game was won.
    account: Account | None = None
    #: Whether the game is over, and was played nearly as the coach would have played it.
    is_praised: bool = False


def review(opening: Position, moves: str | Iterable[str], budget: int = DEFAULT_EFFORT) -> Review:
    """Judge each move by the cards that had shown when it was made.

    A `mistake` gave away a clear part of the chance that there was. Any other move is `unlucky` if
    the solver, which sees every card, proves that there was a win before it and none after, and
    that it wins in another layout. A move that can be taken back in play is `good`, and so is a
    turn that puts no card out of reach.
    """
    check_effort(budget)
    given = list(split_moves(moves))
    game = [Knowledge(*known) for known in unseen_along(opening, given)]
    tokens = (move.strip().lower() for move in given)
    judgements = [judgement_of(*step, budget) for step in zip(game, tokens, strict=False)]
    chances = [*(each.advice.chance for each in judgements), advice_for(game[-1], budget).chance]
    bounds = find_bounds([known.position for known in game])
    items = Review()
    items.account = account = account_for(game, judgements, bounds)
    for index, (known, judgement) in enumerate(zip(game, judgements, strict=False)):
        (move,), better = judgement.played.moves, judgement.better.moves
        by_stock_order = judgement.kind == "mistake" and _is_peeking_hint(known, move)
        is_mistake = judgement.kind == "mistake" and not by_stock_order
        lost_game = bounds == (index, index + 1)
        is_unlucky = lost_game and account is not None and account.kind == "unlucky"
        item = ReviewedMove(
            move,
            chances[index + 1],
            "mistake" if is_mistake else "unlucky" if is_unlucky else "good",
            better=better if is_mistake else (),
            reason=judgement.played.reason if judgement.is_faulty and not by_stock_order else None,
            lost_game=lost_game,
            lucky=is_mistake and _turned_out_well(game, chances, bounds, index),
            move_chance=judgement.played.chance,
            best_chance=judgement.advice.chance,
            best=better,
            better_loses=is_mistake
            and index <= bounds.last_winnable
            and verdict_after(known.position, better) is Verdict.UNWINNABLE,
            by_stock_order=by_stock_order,
        )
        items.append(item)
    items.is_praised = _earns_praise(judgements, account)
    return items


def _is_peeking_hint(known: Knowledge, move: str) -> bool:
    peeks = variant_of(known.position).hint_sees_hidden_cards
    return peeks and hint_for(known, may_peek=True) == move


def _turned_out_well(
    game: Sequence[Knowledge], chances: Sequence[float], bounds: Bounds, index: int
) -> bool:
    """The game was won, or the next cards to show brought the whole chance back."""
    if index + 1 >= bounds.first_lost:
        return False
    if game[-1].position.is_won:
        return True
    shown = (at for at in range(index, len(game)) if game[at].unseen != game[index].unseen)
    return any(chances[at] >= chances[index] for at in [*shown][:1])


def _earns_praise(judgements: Sequence[Judgement], account: Account | None) -> bool:
    if account and account.kind not in ("never", "unlucky"):
        return False
    if account and account.move and judgements[account.move - 1].kind != "sound":
        return False
    kinds = [each.kind for each in judgements if each.kind != "free" and each.advice.chance]
    needed = max(_MOVES_TO_PRAISE, _MOVES_A_DOUBT * kinds.count("doubtful"))
    return "mistake" not in kinds and len(kinds) >= needed
