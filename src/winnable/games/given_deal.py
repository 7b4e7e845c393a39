"""A deal as it was given, with what ties it to its place in the input."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date

from winnable.cards import DECK_SIZE, Card, Pile, deck_line
from winnable.errors import DealError, at_line
from winnable.games import AnyVariant, Position, replay, variant_of
from winnable.games.listing import Listing
from winnable.games.replay import positions_along
from winnable.games.view import View, hide, showing

_MOST_NAMED = 4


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


def dealt(listing: Listing[Card | None], variant: AnyVariant) -> GivenDeal:
    """The checked position of a listing, which must have a place for every card."""
    unseen = listing.unlisted(variant.gone_pile)
    if listing.size != DECK_SIZE:
        named = len(unseen) == DECK_SIZE - listing.size <= _MOST_NAMED
        raise DealError(
            f"the board has {listing.size} cards, counting each ?, and a deck has {DECK_SIZE}"
            + f": it lacks {deck_line(unseen)}" * named
        )
    spare = [*unseen]
    position = variant.laid_out(listing.with_each(lambda card: card or spare.pop()))
    deal = GivenDeal(position, frozenset(unseen))
    position.validate()
    return deal


def opening_deck(position: Position, holder: str) -> Pile:
    """The deck that deals `position`. `holder` names the format that needs it, for the error."""
    deck = sum(position.columns, ()) + position.stock
    variant = variant_of(position)
    if len(deck) == DECK_SIZE and position == variant.opening(deck):
        return deck
    other = "solvitaire" if "solvitaire" in variant.formats else "board"
    raise DealError(f"{holder} holds only an opening position: use the {other} format")
