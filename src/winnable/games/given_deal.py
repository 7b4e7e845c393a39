"""A deal as it was given, with what ties it to its place in the input."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import accumulate, chain, pairwise

from winnable.cards import ORDERED_DECK, Card, Pile, check_cards
from winnable.errors import DealError, at_line
from winnable.games import AnyVariant, Position, replay, variant_of
from winnable.games.replay import positions_along
from winnable.games.view import View, hide, showing

UNSEEN = ("?", "??")
TYPED_FORM = 'a typed board has a line for each pile, such as "Waste: 7H" and "Column 3: ? ? 8C"'


@dataclass(frozen=True, slots=True)
class GivenDeal:
    start: Position
    #: The cards that stand in for those written as `?`.
    unseen: frozenset[Card] = frozenset()
    #: Played from `start`, as a link or the command line gave them.
    moves: tuple[str, ...] = ()
    #: The number or date by which the page knows `start`.
    which: int | date | None = None
    line: int | None = None
    id: str | None = None

    def __post_init__(self) -> None:
        if self.unseen and (places := showing(self.start, self.unseen)):
            raise DealError(f"a card that shows in {places[0]} is given as ?: say which it is")

    def then(self, moves: Iterable[str]) -> "GivenDeal":
        """The same deal with further moves, which are checked."""
        moves = tuple(moves)
        steps = positions_along(replay(self.start, self.moves), moves)
        for number, (move, position) in enumerate(zip(moves, steps, strict=True), start=1):
            if self.unseen and (places := showing(position, self.unseen)):
                raise DealError(
                    f"move {number} ({move}) shows a card in {places[0]} that is given as ?:"
                    " say which it is"
                )
        return replace(self, moves=(*self.moves, *(move.strip().lower() for move in moves)))

    def position(self) -> Position:
        if self.unseen:
            raise at_line(
                self.line,
                f"this needs every card, and the deal leaves {len(self.unseen)} unknown:"
                " outlook and advise take such a position",
            )
        return replay(self.start, self.moves)

    def view(self) -> View:
        return hide(replay(self.start, self.moves), self.unseen)


#: Text that is meant as one deal. Calling it gives the deal, or raises `DealError`.
DealMaker = Callable[[AnyVariant], GivenDeal]


def refused(reason: str | DealError) -> DealMaker:
    def refuse(variant: AnyVariant) -> GivenDeal:
        raise at_line(None, reason)

    return refuse


def require_format(variant: AnyVariant, name: str) -> None:
    if name not in variant.formats:
        raise DealError(f"this is the {name} format, and {variant.title} needs a deck line")


def read_card(word: str) -> Card | None:
    """None for a card that the writer has not seen."""
    return None if word in UNSEEN else Card.parse(word)


def stand_ins(cards: Sequence[Card | None]) -> list[Card]:
    """The cards that the Nones of a whole deck stand for."""
    known = [card for card in cards if card]
    check_cards(known, whole_deck=len(known) == len(cards))
    if len(cards) != len(ORDERED_DECK):
        raise DealError(f"a deal has 52 cards, and this has {len(cards)}, counting each ?")
    return sorted(set(ORDERED_DECK).difference(known))


def whole_decks(
    cells: Sequence[Sequence[str]], size: int, is_deck: Callable[[Sequence[str]], bool]
) -> tuple[list[Sequence[str]], list[str]]:
    """The decks of `size` words or digits in neighbouring cells, and what is left over.

    Where a cell beside a deck looks like part of it, only one choice of cells may make a deck.
    """
    items = [*chain.from_iterable(cells)]
    starts = [*range(0, len(items), size)]
    if len(items) % size:
        edges = {0, *accumulate(map(len, cells))}
        starts = sorted(n for n in edges if n + size in edges and is_deck(items[n : n + size]))
        if any(later - earlier < size for earlier, later in pairwise(starts)):
            starts = []
    decks: list[Sequence[str]] = [items[start : start + size] for start in starts]
    for start in reversed(starts):
        del items[start : start + size]
    return decks, items


def opening_deck(position: Position, holder: str) -> Pile:
    """The deck that deals `position`. `holder` names the format that needs it, for the error."""
    deck = sum(position.columns, ()) + position.stock
    variant = variant_of(position)
    if len(deck) == len(ORDERED_DECK) and position == variant.opening(deck):
        return deck
    other = "solvitaire" if "solvitaire" in variant.formats else "board"
    raise DealError(f"{holder} holds only an opening position: use the {other} format")
