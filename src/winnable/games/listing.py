"""A position of any game, pile by pile, as its player would list it."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from winnable.cards import ACE, ORDERED_DECK, Card, Pile
from winnable.errors import DealError

#: A card, or where cards may be unknown, a card or None.
C = TypeVar("C", bound=Card | None)
D = TypeVar("D", bound=Card | None)


@dataclass(frozen=True, slots=True)
class Listing(Generic[C]):
    """Each pile runs from its deepest card, but for the stock, whose next card is first."""

    columns: tuple[tuple[C, ...], ...]
    #: How many cards of each column are face down.
    face_down: tuple[int, ...]
    stock: tuple[C, ...] = ()
    waste: tuple[C, ...] = ()
    #: Every card that is on the foundations, or has been discarded.
    gone: Pile = ()
    recycles: int = 0

    def with_each(self, change: Callable[[C], D]) -> "Listing[D]":
        """With each card that is still in play changed."""
        columns = tuple(tuple(map(change, pile)) for pile in self.columns)
        stock, waste = tuple(map(change, self.stock)), tuple(map(change, self.waste))
        return Listing(columns, self.face_down, stock, waste, self.gone, self.recycles)

    def unlisted(self, gone_name: str) -> Pile:
        """The cards that are named nowhere. Refuses one that is named twice."""
        places = defaultdict(list)
        for name, pile in self._named_piles(gone_name):
            for card in filter(None, pile):
                places[card].append(name)
        for card, names in places.items():
            if len(names) > 1:
                where = " and ".join(f"in {name}" for name in dict.fromkeys(names))
                raise DealError(f"{card} appears more than once: {where}")
        return tuple(card for card in ORDERED_DECK if card not in places)

    @property
    def size(self) -> int:
        return sum(map(len, (*self.columns, self.stock, self.waste, self.gone)))

    def _named_piles(self, gone_name: str) -> Iterator[tuple[str, tuple[Card | None, ...]]]:
        yield from ((f"column {n}", pile) for n, pile in enumerate(self.columns, start=1))
        yield from (("the stock", self.stock), ("the waste", self.waste))
        yield f"the {gone_name}", self.gone


def built_up(tops: Iterable[Card]) -> Pile:
    """Every card of the foundations that have these cards on them."""
    below = (Card(rank, top.suit) for top in tops for rank in range(ACE, top.rank + 1))
    return tuple(dict.fromkeys(below))


def count_face_down(column: Sequence[tuple[Card | None, bool]], name: str) -> int:
    """Of a column's cards, each given with whether it is marked as face down."""
    count = sum(is_marked or not card for card, is_marked in column)
    for card, is_marked in column[count:]:
        if is_marked or not card:
            raise DealError(f"{card or '?'} lies face down on a face-up card in {name}")
    # An uncovered card turns up by itself.
    return min(count, max(len(column) - 1, 0))
