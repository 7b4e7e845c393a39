"""Between the piles that files list and the positions of the rules."""

from collections.abc import Sequence
from itertools import pairwise

from winnable.cards import Card
from winnable.errors import DealError
from winnable.formats.found import TYPED_FORM, klondike_of
from winnable.games import VariantRequest
from winnable.games.given_deal import GivenDeal, dealt
from winnable.games.klondike.rules import COLUMNS, STOCK_SIZE, builds_on
from winnable.games.listing import Listing, count_face_down
from winnable.games.view import MaskedPile

#: A card in a column, and whether its file marks it as face down.
ColumnCard = tuple[Card | None, bool]


def position_from_piles(
    request: VariantRequest,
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
    if len({marked for column in written for card, marked in column if card}) == 2:
        face_down = tuple(count_face_down(each, f"column {n}") for n, each in enumerate(written, 1))
    else:
        # Marks on every card, as in a file typed in lower case, say no more than marks on none.
        face_down = _infer_face_down(columns, len(stock) + len(waste))
    for card in (gone := tuple(filter(None, up))):
        if card.rank > 1 and (below := Card(card.rank - 1, card.suit)) not in gone:
            raise DealError(f"{card} is on its foundation without {below}")
    return dealt(Listing(columns, face_down, stock, waste, gone), klondike_of(request))


def _infer_face_down(columns: tuple[MaskedPile, ...], undealt: int) -> tuple[int, ...]:
    if undealt == STOCK_SIZE and all(len(pile) == n + 1 for n, pile in enumerate(columns)):
        return tuple(range(COLUMNS))
    fewest = tuple(map(_run_start, columns))
    if any(count > index for index, count in enumerate(fewest)):  # more than it was dealt
        raise DealError(f"these lines could be rows, and must be columns: {TYPED_FORM}")
    # Someone who writes ? for hidden cards has named the others because they show.
    if not any(fewest) or any(None in column for column in columns):
        return fewest
    for index, column in enumerate(columns):
        if fewest[index] < min(index, len(column) - 1):
            card = column[fewest[index]]
            raise DealError(f"{card} could be face up or face down: mark the face-down cards")
    return fewest


def _run_start(column: MaskedPile) -> int:
    pairs = enumerate(pairwise(column), start=1)
    breaks = (n for n, (base, card) in pairs if not (base and card and builds_on(card, base)))
    return max(breaks, default=0)
