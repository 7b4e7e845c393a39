"""A player who follows a few fixed rules, never looks ahead and never undoes."""

from collections.abc import Iterator

from winnable.games.aces_up.rules import DISCARD, MOVES, STOCK, AcesUp


def rule_of_thumb(position: AcesUp) -> Iterator[tuple[str, AcesUp]]:
    while move := _choose(position):
        position = position.play(move)
        yield move, position


def _choose(position: AcesUp) -> str | None:
    """The leftmost discard, else the deepest column's top card to the leftmost gap, else a deal."""

    def merit(move: str) -> tuple[bool, int]:
        source, target = MOVES[move]
        shifts = target not in (DISCARD, STOCK)
        return target == DISCARD, len(position.columns[source]) if shifts else 0

    return max(position.legal_moves(), key=merit, default=None)
