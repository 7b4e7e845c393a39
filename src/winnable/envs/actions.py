"""An environment's actions: the game's moves and, if asked, stock cards that are played at once."""

from collections.abc import Container, Iterator

from winnable.cards import ORDERED_DECK, Card
from winnable.errors import WinnableError
from winnable.games import AnyVariant, Position, titles_of
from winnable.games.position import STOCK_MOVE

#: As kernel/batch/api.h has it.
_FROM_STOCK = 16
_WASTE = "w"


def actions_of(variant: AnyVariant, reach_stock: bool) -> dict[str, tuple[int, int]]:
    """Each action's token, with the kernel's source and target. `7H3` plays that card to 3."""
    if reach_stock and not variant.has_waste:
        others = titles_of(lambda other: other.has_waste)
        raise WinnableError(f"only {others} has stock cards that turning can reach")
    from_waste = {move: piles for move, piles in variant.moves.items() if move[0] == _WASTE}
    return {
        **variant.moves,
        **{
            f"{card}{move[1:]}": (_FROM_STOCK + byte, target)
            for byte, card in enumerate(ORDERED_DECK if reach_stock else ())
            for move, (_, target) in from_waste.items()
        },
    }


def stock_plays(position: Position, unseen: Container[Card]) -> Iterator[tuple[str, list[str]]]:
    """Each action that plays a seen card of the stock or the waste, with its moves."""
    turns: list[str] = []
    waste_sizes = set[int]()
    while len(position.waste) not in waste_sizes:
        waste_sizes.add(len(position.waste))
        moves = position.legal_moves()
        for move in moves:
            if move[0] == _WASTE and position.waste[-1] not in unseen:
                yield f"{position.waste[-1]}{move[1:]}", [*turns, move]
        if STOCK_MOVE in moves:
            position = position.play(STOCK_MOVE)
            turns.append(STOCK_MOVE)
