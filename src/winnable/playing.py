"""What a program that plays needs: its view of a game, reshuffles, Hint and simple opponents."""

from functools import partial

from winnable.budgets import DEAD_END_BUDGET, check_budget
from winnable.errors import WinnableError
from winnable.games import AnyVariant, Position, variant_of
from winnable.games.view import View, hide, rearranged
from winnable.shuffle import shuffled
from winnable.solver.solve import ask


def view(position: Position) -> View:
    """What anyone could learn of `position` without undo.

    Face-down cards are unseen, and so is the stock of Aces Up. Klondike's stock is known, since
    turning through it is free; with limited passes, only once it has been turned.
    """
    return hide(position, checked_variant(position).hidden_cards(position))


def reshuffle(known: Position | View, seed: int) -> Position:
    """A position that looks the same, with the unseen cards shuffled among their places.

    The result depends on the seed and on what is seen, and never on where those cards really lie.
    """
    if isinstance(seed, bool) or not hasattr(seed, "__index__"):
        raise WinnableError(f"a seed is a whole number, not {type(seed).__name__}")
    known = known if isinstance(known, View) else view(known)
    return rearranged(known._stand_in, shuffled(known.unseen, f"reshuffle/{seed}"))


def is_dead_end(position: Position, budget: int = DEAD_END_BUDGET) -> bool:
    """Whether it is proved that the game is not won and can get no further.

    In Klondike, no moves turn up a card or add to the foundations. In Aces Up, the stock is spent
    and no moves discard a card. Neither depends on an unseen card.
    """
    check_budget(budget)
    variant = checked_variant(position)
    return not position.is_won and variant.is_dead_end(position, partial(ask, position), budget)


def hint(position: Position) -> str | None:
    """The move that the page's Hint shows, or None where it shows none.

    Klondike's follows a few rules and sees no face-down card. That of Aces Up sees the stock.
    """
    if is_dead_end(position) or position.is_won:
        return None
    return variant_of(position).hint(position, partial(ask, position))


def rule_of_thumb(position: Position) -> tuple[str, ...]:
    """The moves of a player with a few fixed rules, until it wins or gives up."""
    return tuple(move for move, _ in checked_variant(position).rule_of_thumb(position))


def checked_variant(position: Position) -> AnyVariant:
    variant = variant_of(position)
    position.validate()
    return variant
