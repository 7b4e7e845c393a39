"""What an agent is shown of a position, as arrays."""

from collections.abc import Container, Iterable
from functools import cache
from typing import Any

import numpy as np

from winnable.cards import DECK_SIZE, ORDERED_DECK, Card
from winnable.errors import WinnableError
from winnable.games import AnyVariant, Position, variant_of
from winnable.games.view import View

EMPTY, UNSEEN = 0, DECK_SIZE + 1

_CODES = {card: code for code, card in enumerate(ORDERED_DECK, start=1)}

Observation = dict[str, Any]


def observe(view: View) -> Observation:
    """The view as an environment's observation, so that a policy can also play in a survey."""
    if not isinstance(view, View):
        raise WinnableError(f"a View is needed, as `view` gives one, not {type(view).__name__}")
    return observation_of(view.stand_in, set(view.unseen))


def observation_of(position: Position, unseen: Container[Card]) -> Observation:
    variant = variant_of(position)

    def codes(pile: Iterable[Card], size: int) -> list[int]:
        filled = [UNSEEN if card in unseen else _CODES[card] for card in pile]
        return filled + [EMPTY] * (size - len(filled))

    stock_size = _stock_size(variant)
    in_play = set[Card]().union(*position.columns, position.stock, position.waste)
    parts: dict[str, Any] = {
        "columns": [codes(pile, variant.longest_column) for pile in position.columns],
        "stock": codes(position.stock, stock_size),
        "gone": [card not in in_play for card in ORDERED_DECK],
    }
    if variant.has_waste:
        parts["waste"] = codes(position.waste, stock_size)
    if position.passes_left:
        parts["passes_left"] = [position.passes_left]
    return {name: np.array(part, np.int8) for name, part in parts.items()}


@cache
def _stock_size(variant: AnyVariant) -> int:
    return len(variant.numbered(1).stock)
