"""Players who follow a few fixed rules, never look ahead and never undo."""

from collections.abc import Iterator

from winnable.cards import KING, SUITS, Card
from winnable.games import AcesUp, Klondike, Position
from winnable.games.aces_up import strength
from winnable.games.klondike import builds_on


def rule_of_thumb_wins(position: Position) -> bool:
    for _, reached in rule_of_thumb_play(position):
        position = reached
    return position.is_won


def rule_of_thumb_play(position: Position) -> Iterator[tuple[str, Position]]:
    """Each move of the player's game, with the position that it leads to."""
    idle_recycles = 0
    while not position.is_won:
        move = _aces_up_move(position) if isinstance(position, AcesUp) else _klondike_move(position)
        if move:
            idle_recycles = 0
        elif not position.stock:
            idle_recycles += 1
            if isinstance(position, AcesUp) or not position.waste or idle_recycles == 2:
                return
        move = move or "d"
        position = position.play(move)
        yield move, position


def _aces_up_move(position: AcesUp) -> str | None:
    """The leftmost discard, else the top card of the deepest column to the leftmost gap."""
    tops = [(number, pile[-1]) for number, pile in enumerate(position.columns, start=1) if pile]
    for number, card in tops:
        if any(top.suit == card.suit and strength(top) > strength(card) for _, top in tops):
            return f"{number}x"
    depths = [len(column) for column in position.columns]
    if 0 in depths and max(depths) > 1:
        return f"{depths.index(max(depths)) + 1}{depths.index(0) + 1}"
    return None


def _klondike_move(position: Klondike) -> str | None:
    """A card up, else a column's whole run to another column, else the waste's card down."""
    waste = [("w", card) for card in position.waste[-1:]]
    piles = [(str(n + 1), pile, position.face_down[n]) for n, pile in enumerate(position.columns)]
    for source, card in [(name, pile[-1]) for name, pile, _ in piles if pile] + waste:
        if card.rank == position.foundations[SUITS.index(card.suit)] + 1:
            return f"{source}f"
    leads = [
        (name, pile[down]) for name, pile, down in piles if pile and (down or pile[0].rank != KING)
    ]
    for source, card in leads + waste:
        for target, pile, _ in piles:
            if _fits(card, pile[-1] if pile else None):
                return source + target
    return None


def _fits(card: Card, base: Card | None) -> bool:
    return builds_on(card, base) if base else card.rank == KING
