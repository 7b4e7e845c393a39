"""What a program that plays needs: its view of a game, reshuffles and simple opponents."""

from collections import deque
from collections.abc import Collection, Iterable, Iterator
from functools import partial

from winnable.budgets import DEAD_END_BUDGET, check_budget
from winnable.cards import Card
from winnable.errors import WinnableError
from winnable.games import AnyVariant, Position, variant_of
from winnable.games.replay import positions_along
from winnable.games.view import View, hide, rearranged, showing
from winnable.shuffle import shuffled
from winnable.solver.solve import ask


def view(position: Position | View) -> View:
    """What anyone could learn of `position` without undo.

    Face-down cards are unseen, and so is the stock of Aces Up. Klondike's stock is known, since
    turning through it is free; with limited passes, only once it has been turned.
    """
    if isinstance(position, View):
        return position
    return hide(position, checked_variant(position).hidden_cards(position))


def seen(opening: Position, moves: str | Iterable[str] = ()) -> View:
    """The position after `moves`, with only the cards that have shown on the way.

    Unlike `view`, it does not know a Klondike stock card until that has been turned. Turning three,
    all three show.
    """
    [(position, unseen)] = deque(unseen_along(opening, moves), maxlen=1)
    return hide(position, unseen)


def unseen_along(
    opening: Position, moves: str | Iterable[str]
) -> Iterator[tuple[Position, frozenset[Card]]]:
    """The opening and the position after each move, each with the cards that have yet to show."""
    unseen, variant = unseen_at_first(opening), variant_of(opening)
    yield opening, unseen
    for position in positions_along(opening, moves):
        # Most moves show nothing, and their positions can then share one set.
        if not (covered := _covered(variant, position)) >= unseen:
            unseen &= covered
        yield position, unseen


def unseen_at_first(opening: Position) -> frozenset[Card]:
    return _covered(checked_variant(opening), opening)


def still_unseen(position: Position, unseen: Collection[Card]) -> frozenset[Card]:
    """Those of the `unseen` cards that the move to `position` did not show."""
    return _covered(variant_of(position), position).intersection(unseen)


def _covered(variant: AnyVariant, position: Position) -> frozenset[Card]:
    return frozenset((*variant.hidden_cards(position), *position.stock))


def reshuffle(known: Position | View, seed: int) -> Position:
    """A position that looks the same, with the unseen cards shuffled among their places.

    The result depends on the seed and on what is seen, and never on where those cards really lie.
    """
    if isinstance(seed, bool) or not hasattr(seed, "__index__"):
        raise WinnableError(f"a seed is a whole number, not {type(seed).__name__}")
    known = view(known)
    return rearranged(known.stand_in, shuffled(known.unseen, f"reshuffle/{seed}"))


def is_dead_end(position: Position | View, budget: int = DEAD_END_BUDGET) -> bool:
    """Whether it is proved that the game is not won and can get no further.

    In Klondike, no moves turn up a card or add to the foundations. In Aces Up, the stock is spent
    and no moves discard a card. Neither depends on an unseen card.
    """
    check_budget(budget)
    if isinstance(position, View):
        return None not in position.stock + position.waste and is_dead_end(
            position.stand_in, budget
        )
    variant = checked_variant(position)
    return not position.is_won and variant.is_dead_end(position, partial(ask, position), budget)


def rule_of_thumb(position: Position | View) -> tuple[str, ...]:
    """The moves of a player with a few fixed rules, until it wins or gives up.

    From a view, they end with the first move that shows an unknown card.
    """
    start, unseen = table_and_unseen(position)
    moves = []
    for move, reached in checked_variant(start).rule_of_thumb(start):
        moves.append(move)
        if unseen and showing(reached, unseen):
            break
    return tuple(moves)


def table_and_unseen(given: Position | View) -> tuple[Position, tuple[Card, ...]]:
    return (given.stand_in, given.unseen) if isinstance(given, View) else (given, ())


def checked_variant(position: Position) -> AnyVariant:
    variant = variant_of(position)
    position.validate()
    return variant
