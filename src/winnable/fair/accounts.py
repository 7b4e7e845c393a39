"""The one account of a game that was not won. It alone sees the hidden cards."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal, NamedTuple

from winnable.budgets import DEAD_END_BUDGET, HINT_BUDGET, LAYOUT_BUDGET, LUCK_LAYOUTS, LUCK_SAMPLE
from winnable.cards import ORDERED_DECK, Card
from winnable.fair.advice import Judgement
from winnable.fair.asking import DEFAULT_EFFORT, Knowledge, Question, ask_coach
from winnable.games import Position, replay, variant_of
from winnable.games.position import STOCK_MOVE
from winnable.games.replay import positions_along
from winnable.games.view import hide, layouts, swapped
from winnable.playing import still_unseen
from winnable.solver.solve import Verdict, solve_as_page

#: How many undecided positions each budget may meet before the search moves on.
_UNDECIDED_ALLOWED = 6
#: How many other cards are tried in a hidden card's place. At least half must keep the win.
_STAND_INS = 6


class Bounds(NamedTuple):
    """Positions count from 0, the opening. Those between the bounds are undecided."""

    last_winnable: int
    first_lost: int


@dataclass(frozen=True, slots=True)
class Account:
    """How a game came not to be won. Its `str` says so in English.

    The deal could `never` be won; or `move` (from 1) lost it, by a `mistake` or by being `unlucky`;
    or it is still `winnable`; or that is `undecided`. `chance` is how often the losing move goes on
    to win, and `winning` holds moves that would have kept the win in its place. `card` is a hidden
    card in whose place most others would have kept the win.

    A move is only `unlucky` if it wins in some other layout. If none is found for a move that was
    no mistake, the kind is `undecided`, with the move.
    """

    kind: Literal["never", "mistake", "unlucky", "winnable", "undecided"]
    move: int | None = None
    chance: float | None = None
    card: Card | None = None
    winning: tuple[str, ...] = field(default=(), compare=False)
    #: Whether the review began at a position in mid-game.
    was_entered: bool = field(default=False, compare=False)

    def __str__(self) -> str:
        if self.kind == "never" and self.was_entered:
            return "The game was already lost when it was entered."
        if self.chance is None:
            return _PLAIN_ACCOUNTS[self.kind]
        words = f"The game could be won until move {self.move}"
        if self.kind != "unlucky":
            return f"{words}, and that {'mistake' if self.kind == 'mistake' else 'move'} lost it."
        words += (
            ", which was unlucky: it was no clear mistake, and goes on to win"
            f" {in_words(self.chance)} of the time."
        )
        if self.card:
            words += f" Another card in the place of the {self.card.label} would have kept the win."
        return words


_PLAIN_ACCOUNTS = {
    "never": "This deal could never be won, however it was played.",
    "winnable": "The game can still be won.",
    "undecided": "The solver could not decide whether, or where, the game was lost.",
}


def in_words(chance: float) -> str:
    """An estimate never reads as none or as certain."""
    if chance < 0.001:
        return "under 0.1%"
    return "over 99%" if chance > 0.99 else f"about {chance:.{1 if chance < 0.1 else 0}%}"


def find_bounds(positions: Sequence[Position]) -> Bounds:
    """Whatever comes before a winnable position is winnable, and whatever follows a lost one is
    lost, so a few verdicts settle a whole game.
    """
    last = len(positions) - 1
    won, lost = last if positions[last].is_won else -1, last + 1
    # Cheap searches narrow the range first, so that few positions need the full budget.
    for budget in (DEAD_END_BUDGET, HINT_BUDGET):
        undecided: list[int] = []
        index = last if won < last < lost else _next_to_try(won, lost, undecided)
        while index is not None and len(undecided) < _UNDECIDED_ALLOWED:
            verdict = solve_as_page(positions[index], budget).verdict
            if verdict is Verdict.UNKNOWN:
                undecided.append(index)
            won = index if verdict is Verdict.WINNABLE else won
            lost = index if verdict is Verdict.UNWINNABLE else lost
            index = _next_to_try(won, lost, undecided)
    return Bounds(won, lost)


def _next_to_try(won: int, lost: int, undecided: Sequence[int]) -> int | None:
    """The middle of the longest stretch between the bounds that holds no undecided position."""
    fences = sorted([won, *(at for at in undecided if won < at < lost), lost])
    start, end = max(pairwise(fences), key=lambda pair: pair[1] - pair[0])
    return (start + end) // 2 if end - start > 1 else None


def account_for(
    game: Sequence[Knowledge], judgements: Sequence[Judgement], bounds: Bounds
) -> Account | None:
    """None for a game that was won."""
    if game[-1].position.is_won:
        return None
    if bounds.last_winnable == len(judgements):
        return Account("winnable")
    if bounds.first_lost == 0:
        return Account("never", was_entered=not _is_opening(game[0].position))
    if bounds.first_lost != bounds.last_winnable + 1:
        return Account("undecided")
    rest, judgement = game[bounds.last_winnable :], judgements[bounds.last_winnable]
    number, chance = bounds.first_lost, judgement.played.chance
    winning = _winning_moves(rest[0], judgement)
    if judgement.kind == "mistake":
        return Account("mistake", number, chance, winning=winning)
    if not _wins_somewhere(rest[1].position, rest[0]):
        return Account("undecided", number, chance, winning=winning)
    return Account("unlucky", number, chance, _culprit(rest), winning)


def verdict_after(position: Position, moves: Sequence[str]) -> Verdict:
    return solve_as_page(replay(position, moves), HINT_BUDGET).verdict


def _is_opening(position: Position) -> bool:
    deck = sum(position.columns, ()) + position.stock
    return len(deck) == len(ORDERED_DECK) and position == variant_of(position).opening(deck)


def _wins_somewhere(after: Position, known: Knowledge) -> bool:
    tables = layouts(hide(after, known.unseen), LUCK_LAYOUTS, LUCK_SAMPLE)
    return any(solve_as_page(each, LAYOUT_BUDGET).verdict is Verdict.WINNABLE for each in tables)


def _winning_moves(known: Knowledge, judgement: Judgement) -> tuple[str, ...]:
    """The coach's best plan that keeps the win, or else the solver's line as far as its first move
    that plays or shows a card.
    """
    choices = ask_coach(known, Question.COMPARE, DEFAULT_EFFORT).plans
    for plan in (judgement.better, *choices[1:]):
        is_idle = variant_of(known.position).has_waste and {*plan.moves} <= {STOCK_MOVE}
        if not is_idle and verdict_after(known.position, plan.moves) is Verdict.WINNABLE:
            return plan.moves
    line = solve_as_page(known.position, HINT_BUDGET).moves
    for count, position in enumerate(positions_along(known.position, line), start=1):
        is_idle = variant_of(position).has_waste and line[count - 1] == STOCK_MOVE
        if not is_idle or still_unseen(position, known.unseen) != known.unseen:
            return line[:count]
    return line


def _culprit(game: Sequence[Knowledge]) -> Card | None:
    """Of the next cards to show from the first move on, the one that was most to blame."""
    unseen, lost = game[0].unseen, game[1].position
    later = next((known.unseen for known in game if known.unseen != unseen), unseen)
    suspects = [card for card in ORDERED_DECK if card in unseen and card not in later]
    others = [card for card in ORDERED_DECK if card in later]
    stand_ins = others[:: len(others) // _STAND_INS or 1][:_STAND_INS]

    def rescues(card: Card) -> int:
        tables = (swapped(lost, card, other) for other in stand_ins)
        return sum(
            solve_as_page(table, LAYOUT_BUDGET).verdict is Verdict.WINNABLE for table in tables
        )

    counts = {card: rescues(card) for card in suspects}
    worst = max(counts, key=counts.__getitem__, default=None)
    return worst if worst and 2 * counts[worst] >= max(len(stand_ins), 1) else None
