"""A deal as it was given, with what ties it to its place in the input."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date

from winnable.cards import ORDERED_DECK, Card, check_cards
from winnable.errors import DealError, at_line
from winnable.games import AnyVariant, Position, replay
from winnable.games.replay import positions_along
from winnable.games.view import View, hide, showing

UNSEEN = ("?", "??")


@dataclass(frozen=True, slots=True)
class Found:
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

    def then(self, moves: Iterable[str]) -> "Found":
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
                " advise takes such a position",
            )
        return replay(self.start, self.moves)

    def view(self) -> View:
        return hide(replay(self.start, self.moves), self.unseen)


#: Text that is meant as one deal. Calling it gives the deal, or raises `DealError`.
Candidate = Callable[[AnyVariant], Found]


def refused(reason: str) -> Candidate:
    def refuse(variant: AnyVariant) -> Found:
        raise DealError(reason)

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
