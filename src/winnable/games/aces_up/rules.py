"""The rules of Aces Up."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from winnable.cards import (
    ACE,
    KING,
    ORDERED_DECK,
    SUIT_NAMES,
    SUITS,
    Card,
    Pile,
    check_cards,
    check_tuples,
)
from winnable.drawing import Board, Drawn, Spot
from winnable.errors import DealError, IllegalMoveError, UnreadableMoveError

COLUMNS = 4
GAPS = ("any", "aces")

# Piles are numbered: the columns from 0, then these. The search kernel uses the same numbers.
STOCK, DISCARD = 4, 5

#: Every token of the notation, with its source and target piles.
MOVES: dict[str, tuple[int, int]] = {
    **{f"{source + 1}x": (source, DISCARD) for source in range(COLUMNS)},
    **{
        f"{source + 1}{target + 1}": (source, target)
        for source in range(COLUMNS)
        for target in range(COLUMNS)
    },
    "d": (STOCK, STOCK),
}


def strength(card: Card) -> int:
    """The rank with aces high."""
    return KING + 1 if card.rank == ACE else card.rank


def _check_rules(forced: bool, gaps: str) -> None:
    if not isinstance(forced, bool):
        raise DealError(f"forced must be True or False, not {forced!r}")
    if gaps not in GAPS:
        raise DealError(f"the gaps must be {' or '.join(GAPS)}, not {gaps!r}")


@dataclass(frozen=True, slots=True)
class AcesUp(Drawn):
    """A position of Aces Up.

    Each of the four `columns` lists its deepest card first, and `stock` lists the next card to
    be dealt first. Every other card has been discarded.

    If discards are `forced`, no other move is allowed while one is open. `gaps` says what may
    enter an empty column: "any" or "aces".
    """

    columns: tuple[Pile, ...]
    stock: Pile
    forced: bool = False
    gaps: str = "any"
    waste: ClassVar[Pile] = ()
    foundations: ClassVar[tuple[int, ...]] = ()
    passes_left: ClassVar[None] = None

    @classmethod
    def from_deck(cls, deck: Sequence[Card], forced: bool = False, gaps: str = "any") -> "AcesUp":
        """The opening position of a deck line."""
        check_cards(deck)
        _check_rules(forced, gaps)
        return cls(tuple((card,) for card in deck[:COLUMNS]), tuple(deck[COLUMNS:]), forced, gaps)

    @property
    def discarded(self) -> int:
        """How many cards have left the game; 48 is the win."""
        return len(ORDERED_DECK) - len(self.stock) - sum(map(len, self.columns))

    @property
    def is_won(self) -> bool:
        return not self.stock and self.discarded == len(ORDERED_DECK) - len(SUITS)

    def validate(self) -> None:
        """Raise `DealError` unless this could be a position of the game."""
        _check_rules(self.forced, self.gaps)
        check_tuples(self.columns, self.stock)
        check_tuples(*self.columns)
        if len(self.columns) != COLUMNS:
            raise DealError(f"Aces Up has {COLUMNS} columns, not {len(self.columns)}")
        cards = [card for pile in (*self.columns, self.stock) for card in pile]
        check_cards(cards, whole_deck=False)
        if len(self.stock) % COLUMNS:
            raise DealError(f"a stock of {len(self.stock)} cards cannot be dealt four at a time")
        for suit in SUITS:
            if Card(ACE, suit) not in cards:
                raise DealError(f"A{suit} is missing, and aces never leave")
        if not any(self.columns):
            raise DealError("every column is empty, and the last card of a row never leaves")
        most_dealt = (len(ORDERED_DECK) - len(self.stock)) // COLUMNS
        if max(map(len, self.columns)) > most_dealt:
            raise DealError(f"a column has more cards than the {most_dealt} rows dealt so far")

    def legal_moves(self) -> list[str]:
        if self.is_won:
            return []
        tops = [column[-1] if column else None for column in self.columns]
        highest = {card.suit: card for card in sorted(filter(None, tops), key=strength)}
        moves = [f"{n}x" for n, card in enumerate(tops, 1) if card and card != highest[card.suit]]
        if moves and self.forced:
            return moves
        if None in tops:
            gaps = [n for n, card in enumerate(tops, 1) if not card]
            sources = [
                n
                for n, column in enumerate(self.columns, 1)
                if len(column) > 1 and self._may_enter_gap(column[-1])
            ]
            moves += [f"{source}{gap}" for source in sources for gap in gaps]
        return [*moves, "d"] if self.stock else moves

    def play(self, move: str) -> "AcesUp":
        """The position after `move`; raises `UnreadableMoveError` or `IllegalMoveError`."""
        source, target = self._checked(move)
        if source == STOCK:
            dealt = zip(self.columns, self.stock, strict=False)
            covered = tuple((*column, card) for column, card in dealt)
            return AcesUp(covered, self.stock[COLUMNS:], self.forced, self.gaps)
        columns = list(self.columns)
        if target != DISCARD:
            columns[target] = columns[source][-1:]
        columns[source] = columns[source][:-1]
        return AcesUp(tuple(columns), self.stock, self.forced, self.gaps)

    def describe(self, move: str) -> str:
        """A legal move in words, such as "discard 7♥ from column 3"."""
        source, target = self._checked(move)
        if source == STOCK:
            return "deal " + " ".join(card.label for card in self.stock[:COLUMNS])
        leaving = f"{self.columns[source][-1].label} from column {source + 1}"
        if target == DISCARD:
            return f"discard {leaving}"
        return f"{leaving} to empty column {target + 1}"

    def _board(self) -> Board:
        spots = (Spot("stock", len(self.stock)), Spot("discarded", self.discarded))
        return Board(spots, self.columns)

    def _checked(self, move: str) -> tuple[int, int]:
        token = move.strip().lower() if isinstance(move, str) else None
        if token is None or token not in MOVES:
            raise UnreadableMoveError(str(move), "Aces Up moves look like d, 2x or 14")
        if reason := self._refusal(*MOVES[token]):
            raise IllegalMoveError(token, reason)
        return MOVES[token]

    def _refusal(self, source: int, target: int) -> str | None:
        if self.is_won:
            return "the game is already won"
        if self.forced and target != DISCARD and "x" in "".join(self.legal_moves()):
            return "a discard is open, and must come first"
        if source == STOCK:
            return None if self.stock else "the stock is empty"
        if not self.columns[source]:
            return f"column {source + 1} is empty"
        card = self.columns[source][-1]
        if target == DISCARD:
            return self._discard_refusal(card)
        if self.columns[target]:
            return f"column {target + 1} is not empty"
        if len(self.columns[source]) == 1:
            return f"{card} is the only card of column {source + 1}"
        return None if self._may_enter_gap(card) else "only an ace enters an empty column"

    def _may_enter_gap(self, card: Card) -> bool:
        return self.gaps == "any" or card.rank == ACE

    def _discard_refusal(self, card: Card) -> str | None:
        if card.rank == ACE:
            return "aces never leave"
        for column in self.columns:
            if column and column[-1].suit == card.suit and strength(column[-1]) > strength(card):
                return None
        return f"no card of {SUIT_NAMES[card.suit]} higher than {card} tops a column"
