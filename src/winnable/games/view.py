"""A position with some of its cards unknown."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import permutations
from math import factorial
from typing import Any, cast

from winnable.cards import ORDERED_DECK, Card
from winnable.errors import DealError
from winnable.games import Klondike, Position
from winnable.shuffle import shuffled_deck

MaskedPile = tuple[Card | None, ...]


def _as_in_position(name: str) -> Any:
    return property(lambda view: getattr(view.stand_in, name))


@dataclass(frozen=True, slots=True)
class View:
    """What a player knows of a position. Its piles are the position's, with None for each card
    that is not known; `unseen` lists those cards, in an order that says nothing of their places.

    It also has each other member of its position that needs no unknown card.
    """

    #: A position that looks the same. Its unseen cards lie in order, so it holds no secret, and is
    #: no guide to where they really lie.
    stand_in: Position = field(repr=False)
    unseen: tuple[Card, ...]

    @property
    def columns(self) -> tuple[MaskedPile, ...]:
        return tuple(map(self._masked, self.stand_in.columns))

    @property
    def stock(self) -> MaskedPile:
        return self._masked(self.stand_in.stock)

    @property
    def waste(self) -> MaskedPile:
        return self._masked(self.stand_in.waste)

    @property
    def unseen_stock(self) -> MaskedPile:
        return self._masked(cast("Klondike", self.stand_in).unseen_stock)

    foundations = _as_in_position("foundations")
    face_down = _as_in_position("face_down")
    discarded = _as_in_position("discarded")
    is_won = _as_in_position("is_won")
    can_turn = _as_in_position("can_turn")
    passes_left = _as_in_position("passes_left")
    recycles = _as_in_position("recycles")
    draw = _as_in_position("draw")
    passes = _as_in_position("passes")
    returns = _as_in_position("returns")
    gaps = _as_in_position("gaps")
    forced = _as_in_position("forced")

    def legal_moves(self) -> list[str]:
        return self.stand_in.legal_moves()

    def play(self, move: str) -> "View":
        """The view after `move`. Raises `DealError` if that would show an unknown card."""
        after = self.stand_in.play(move)
        if places := showing(after, self.unseen):
            raise DealError(f"{move} shows a card in {places[0]} that the view does not know")
        return View(after, self.unseen)

    def describe(self, move: str) -> str:
        """A legal move in words, with ? for an unknown card."""
        unknown = {card.label for card in self.unseen}
        return " ".join(
            "?" if word in unknown else word for word in self.stand_in.describe(move).split()
        )

    def carried(self, move: str) -> MaskedPile:
        return self._masked(cast("Klondike", self.stand_in).carried(move))

    def validate(self) -> None:
        self.stand_in.validate()

    def _masked(self, pile: Iterable[Card]) -> MaskedPile:
        unseen = set(self.unseen)
        return tuple(None if card in unseen else card for card in pile)

    def __str__(self) -> str:
        return str(self.stand_in)

    def _repr_svg_(self) -> str:
        return self.stand_in._repr_svg_()


def hide(position: Position, cards: Collection[Card]) -> View:
    unseen = tuple(filter(set(cards).__contains__, ORDERED_DECK))
    return View(rearranged(position, unseen), unseen)


def rearranged(position: Position, cards: Sequence[Card]) -> Position:
    """The position with `cards` laid, in the order given, into the places that they hold."""
    moving, supply = set(cards), iter(cards)
    return _with_each_card(position, lambda card: next(supply) if card in moving else card)


def layouts(view: View, most: int, sample: int) -> Iterator[Position]:
    """Every way that the unseen cards could lie, up to the `most`, or else a sample of them."""
    orders: Iterable[Sequence[Card]] = permutations(view.unseen)
    if factorial(len(view.unseen)) > most:
        decks = (shuffled_deck(f"outlook/{number}") for number in range(sample))
        orders = ([card for card in deck if card in view.unseen] for deck in decks)
    return (rearranged(view.stand_in, order) for order in orders)


def swapped(position: Position, card: Card, other: Card) -> Position:
    """The position with two cards in each other's places."""
    return _with_each_card(position, lambda each: {card: other, other: card}.get(each, each))


def _with_each_card(position: Position, change: Callable[[Card], Card]) -> Position:
    piles: dict[str, Any] = {
        "columns": tuple(tuple(map(change, column)) for column in position.columns),
        "stock": tuple(map(change, position.stock)),
    }
    if position.waste:
        piles["waste"] = tuple(map(change, position.waste))
    return replace(position, **piles)


def showing(position: Position, cards: Collection[Card]) -> list[str]:
    """The names of the places at which any of `cards` lies face up."""
    board = position._board()
    places = [f"the {spot.name}" for spot in board.spots if spot.top in cards]
    for number, column in enumerate(board.columns, start=1):
        if any(card in cards for card in column):
            places.append(f"column {number}")
    return places
