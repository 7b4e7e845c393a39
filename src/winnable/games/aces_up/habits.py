"""The lessons of Aces Up, each as the habit that its name commends."""

from collections.abc import Collection, Sequence

from winnable.cards import ACE, Card
from winnable.games.aces_up.rules import COLUMNS, MOVES, AcesUp
from winnable.games.variant import Habit

#: Keeping a card is seldom worth a thought before the stock is down to this.
_LATE_STOCK = 12


def _discards(position: AcesUp) -> list[str]:
    return [move for move in position.legal_moves() if move.endswith("x")]


def _gap_moves(position: AcesUp) -> list[str]:
    """With a discard open, which card takes the gap is not yet the question."""
    moves = [move for move in position.legal_moves() if MOVES[move][1] < COLUMNS]
    return [] if _discards(position) else moves


def _could_keep(position: AcesUp, unseen: Collection[Card]) -> bool:
    has_gap = not all(position.columns)
    return len(_discards(position)) == 1 and (has_gap or len(position.stock) <= _LATE_STOCK)


def _moves_ace(position: AcesUp, moves: Sequence[str]) -> bool:
    return moves[0] in _gap_moves(position) and position.columns[MOVES[moves[0]][0]][-1].rank == ACE


def _starts_chain(position: AcesUp, moves: Sequence[str]) -> bool:
    return moves[0] in _gap_moves(position) and bool(_discards(position.play(moves[0])))


LESSONS = {
    "gap-chains": Habit(
        lambda at, unseen: len({_starts_chain(at, [move]) for move in _gap_moves(at)}) > 1,
        _starts_chain,
    ),
    "free-aces": Habit(
        lambda at, unseen: len({_moves_ace(at, [move]) for move in _gap_moves(at)}) > 1, _moves_ace
    ),
    "keep-card": Habit(_could_keep, lambda at, moves: moves[0] not in _discards(at)),
}
