"""The one account of a game that was not won. It alone sees the hidden cards."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from winnable.budgets import CULPRIT_BUDGET
from winnable.cards import ORDERED_DECK, Card
from winnable.fair.advice import Judgement
from winnable.fair.asking import Knowledge
from winnable.games import Position
from winnable.games.view import swapped
from winnable.solver import Verdict, solve

#: How many positions may stay undecided before the search for the losing move gives up.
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
    to win. `card` is a hidden card in whose place most others would have kept the win.
    """

    kind: Literal["never", "mistake", "unlucky", "winnable", "undecided"]
    move: int | None = None
    chance: float | None = None
    card: Card | None = None

    def __str__(self) -> str:
        if self.chance is None:
            return _PLAIN_ACCOUNTS[self.kind]
        if self.kind == "mistake":
            return f"The game could be won until move {self.move}, and that mistake lost it."
        words = (
            f"The game could be won until move {self.move}, which was unlucky: it was no clear"
            f" mistake, and goes on to win {in_words(self.chance)} of the time."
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
    won, lost = -1, len(positions)
    undecided: set[int] = set()
    index = lost - 1
    while len(undecided) < _UNDECIDED_ALLOWED:
        verdict = solve(positions[index]).verdict
        if verdict is Verdict.UNKNOWN:
            undecided.add(index)
        won = index if verdict is Verdict.WINNABLE else won
        lost = index if verdict is Verdict.UNWINNABLE else lost
        between = [at for at in range(won + 1, lost) if at not in undecided]
        if not between:
            break
        index = between[len(between) // 2]
    return Bounds(won, lost)


def account_for(
    game: Sequence[Knowledge], judgements: Sequence[Judgement], bounds: Bounds
) -> Account | None:
    """None for a game that was won."""
    if game[-1].position.is_won:
        return None
    if bounds.last_winnable == len(judgements):
        return Account("winnable")
    if bounds.first_lost == 0:
        return Account("never")
    if bounds.first_lost != bounds.last_winnable + 1:
        return Account("undecided")
    judgement = judgements[bounds.last_winnable]
    if judgement.kind == "mistake":
        return Account("mistake", bounds.first_lost, judgement.played.chance)
    card = _culprit(game[bounds.last_winnable :])
    return Account("unlucky", bounds.first_lost, judgement.played.chance, card)


def _culprit(game: Sequence[Knowledge]) -> Card | None:
    """Of the next cards to show from the first move on, the one that was most to blame."""
    unseen, lost = game[0].unseen, game[1].position
    later = next((known.unseen for known in game if known.unseen != unseen), unseen)
    suspects = [card for card in ORDERED_DECK if card in unseen and card not in later]
    others = [card for card in ORDERED_DECK if card in later]
    stand_ins = others[:: len(others) // _STAND_INS or 1][:_STAND_INS]

    def rescues(card: Card) -> int:
        tables = (swapped(lost, card, other) for other in stand_ins)
        return sum(solve(table, CULPRIT_BUDGET).verdict is Verdict.WINNABLE for table in tables)

    counts = {card: rescues(card) for card in suspects}
    worst = max(counts, key=counts.__getitem__, default=None)
    return worst if worst and 2 * counts[worst] >= max(len(stand_ins), 1) else None
