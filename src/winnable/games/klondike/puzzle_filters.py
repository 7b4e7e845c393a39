"""Quick signs that a position may hold a puzzle of a rare lesson, so that the coach sees few."""

from collections.abc import Collection

from winnable.cards import KING, SUITS, Card
from winnable.games.klondike.rules import Klondike, builds_on


def _has_stock_to_see(position: Klondike, unseen: Collection[Card]) -> bool:
    return any(card in unseen for card in position.stock)


def _has_gap(position: Klondike, unseen: Collection[Card]) -> bool:
    covering = (*_covering_cards(position), *position.stock, *position.waste)
    return not all(position.columns) and sum(card.rank == KING for card in covering) > 1


def _has_place_on_foundation(position: Klondike, unseen: Collection[Card]) -> bool:
    """Whether a foundation's card could come down, and then take one that has no other place."""
    tops = [column[-1] for column in position.columns if column]
    heights = zip(position.foundations, SUITS, strict=True)
    places = [Card(height, suit) for height, suit in heights if height]
    return any(
        builds_on(card, place)
        and any(builds_on(place, top) for top in tops)
        and not any(builds_on(card, top) for top in tops)
        for card in _covering_cards(position)
        for place in places
    )


def _covering_cards(position: Klondike) -> list[Card]:
    piles = zip(position.columns, position.face_down, strict=True)
    return [column[down] for column, down in piles if down]


PUZZLE_FILTERS = {
    "look-first": _has_stock_to_see,
    "kings": _has_gap,
    "needed-below": _has_place_on_foundation,
}
