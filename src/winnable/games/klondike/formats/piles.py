"""Between the piles that files list and the positions of the rules."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from winnable.cards import SUITS, Card, Pile
from winnable.errors import DealError
from winnable.games import AnyVariant, Klondike
from winnable.games.given_deal import GivenDeal, stand_ins
from winnable.games.klondike.rules import COLUMNS, STOCK_SIZE, builds_on
from winnable.games.view import MaskedPile


class ColumnCard(NamedTuple):
    """A card in a column, and whether its file marks it as face down."""

    card: Card | None
    is_marked: bool


def position_from_piles(
    variant: AnyVariant,
    written: Sequence[Sequence[ColumnCard]],
    stock: MaskedPile,
    waste: MaskedPile,
    up: MaskedPile,
) -> GivenDeal:
    """A checked position. `up` lists every card on the foundations, and None is a `?`."""
    if len(written) != COLUMNS:
        raise DealError(f"Klondike has {COLUMNS} columns, not {len(written)}")
    if None in up:
        raise DealError("a card on the foundations is given as ?: say which it is")
    columns = tuple(tuple(card for card, _ in column) for column in written)
    spare = stand_ins(sum(columns, ()) + stock + waste + up)
    unseen = frozenset(spare)
    if len({marked for column in written for card, marked in column if card}) == 2:
        face_down = tuple(_count_marked(column, index) for index, column in enumerate(written))
    else:
        # Marks on every card, as in a file typed in lower case, say no more than marks on none.
        face_down = _infer_face_down(columns, len(stock) + len(waste))

    def fill(pile: MaskedPile) -> Pile:
        return tuple(card or spare.pop() for card in pile)

    piles = tuple(map(fill, columns))
    position = Klondike(
        piles, face_down, fill(stock), fill(waste), _heights(fill(up)), **variant.options
    )
    deal = GivenDeal(position, unseen)
    position.validate()
    return deal


def _heights(up: Pile) -> tuple[int, ...]:
    for card in up:
        if card.rank > 1 and (below := Card(card.rank - 1, card.suit)) not in up:
            raise DealError(f"{card} is on its foundation without {below}")
    return tuple(sum(card.suit == suit for card in up) for suit in SUITS)


def _count_marked(column: Sequence[ColumnCard], index: int) -> int:
    count = sum(marked or not card for card, marked in column)
    for card, marked in column[count:]:
        if marked or not card:
            raise DealError(f"{card or '?'} lies face down on a face-up card in column {index + 1}")
    # An uncovered card turns up by itself.
    return min(count, max(len(column) - 1, 0))


def _infer_face_down(columns: tuple[MaskedPile, ...], undealt: int) -> tuple[int, ...]:
    if undealt == STOCK_SIZE and all(len(pile) == n + 1 for n, pile in enumerate(columns)):
        return tuple(range(COLUMNS))
    fewest = tuple(map(_run_start, columns))
    # Someone who writes ? for hidden cards has named the others because they show.
    if not any(fewest) or any(None in column for column in columns):
        return fewest
    for index, column in enumerate(columns):
        if fewest[index] < min(index, len(column) - 1):
            raise DealError(
                f"{column[fewest[index]]} in column {index + 1} could be face up or face down:"
                " mark the face-down cards"
            )
    return fewest


def _run_start(column: MaskedPile) -> int:
    pairs = enumerate(pairwise(column), start=1)
    breaks = (n for n, (base, card) in pairs if not (base and card and builds_on(card, base)))
    return max(breaks, default=0)
