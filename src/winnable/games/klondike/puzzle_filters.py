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
    """Whether a card on a foundation, or next for one, is the only place for a covering card."""
    tops = [column[-1] for column in position.columns if column]
    heights = zip(position.foundations, SUITS, strict=True)
    places = [
        Card(rank, suit) for top, suit in heights for rank in (top, top + 1) if 0 < rank <= KING
    ]
    return any(
        builds_on(card, place)
        and (place in tops or any(builds_on(place, top) for top in tops))
        and not any(builds_on(card, top) for top in tops if top != place)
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
