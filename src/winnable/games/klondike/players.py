"""A player who follows a few fixed rules, never looks ahead and never undoes."""

from collections.abc import Iterator

from winnable.cards import KING, SUITS
from winnable.games.klondike.rules import Klondike, builds_on


def rule_of_thumb(position: Klondike) -> Iterator[tuple[str, Klondike]]:
    idle_recycles = 0
    while not position.is_won:
        move = _choose(position)
        if move:
            idle_recycles = 0
        elif not position.stock:
            idle_recycles += 1
            if not position.can_turn or idle_recycles == 2:
                return
        move = move or "d"
        position = position.play(move)
        yield move, position


def _choose(position: Klondike) -> str | None:
    """A card up, else a column's whole run to another column, else the waste's card down."""
    waste = [("w", card) for card in position.waste[-1:]]
    piles = [(str(n + 1), pile, position.face_down[n]) for n, pile in enumerate(position.columns)]
    for source, card in [(name, pile[-1]) for name, pile, _ in piles if pile] + waste:
        if card.rank == position.foundations[SUITS.index(card.suit)] + 1:
            return f"{source}f"
    leads = [
        (name, pile[down]) for name, pile, down in piles if pile and (down or pile[0].rank != KING)
    ]
    bases = [pile[0] for pile in position.columns if pile]
    for source, card in leads + waste:
        may_enter_gap = card.rank == KING or (position.gaps == "any" and card not in bases)
        for target, pile, _ in piles:
            if builds_on(card, pile[-1]) if pile else may_enter_gap:
                return source + target
    return None
