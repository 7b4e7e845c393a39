"""The rules of Klondike."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from winnable.cards import (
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

COLUMNS = 7
DRAWS = range(1, 8)
GAPS = ("kings", "any")
PASSES = range(1, 10)
STOCK_SIZE = 24

# Piles are numbered: the columns from 0, then these. The search kernel uses the same numbers.
# As a target, FOUNDATIONS is the card's own; as a source, add the suit's place in SUITS.
STOCK, WASTE, FOUNDATIONS = 7, 8, 9

_COLUMN_NAMES = {str(column + 1): column for column in range(COLUMNS)}
_UPWARD_SOURCES = {**_COLUMN_NAMES, "w": WASTE}
_SOURCES = _UPWARD_SOURCES | {f"f{suit.lower()}": FOUNDATIONS + i for i, suit in enumerate(SUITS)}

#: Every token of the notation, with its source and target piles.
MOVES: dict[str, tuple[int, int]] = {
    **{f"{name}f": (source, FOUNDATIONS) for name, source in _UPWARD_SOURCES.items()},
    **{
        source_name + target_name: (source, target)
        for source_name, source in _SOURCES.items()
        for target_name, target in _COLUMN_NAMES.items()
    },
    "d": (STOCK, STOCK),
}

#: As kernel/api.h has it: added to the target for each card of a part of a run.
_PER_CARD = 16
#: Where any card may enter an empty column, `35:2` moves the last two.
ANY_GAP_MOVES: dict[str, tuple[int, int]] = MOVES | {
    f"{move}:{count}": (source, target + _PER_CARD * count)
    for move, (source, target) in MOVES.items()
    if source < COLUMNS and target < COLUMNS and source != target
    for count in range(1, KING + 1)
}

_COMPLETE = (KING,) * len(SUITS)


def builds_on(card: Card, base: Card) -> bool:
    return card.rank + 1 == base.rank and card.is_red != base.is_red


# Cards of one kind fit on the same columns: those of one rank and colour, or all four kings.
_ANY_KING = 2 * KING
_KINDS = _ANY_KING + 1
_KIND = {card: min(2 * card.rank + card.is_red, _ANY_KING) for card in ORDERED_DECK}
_KIND_TAKEN = {base: 2 * (base.rank - 1) + (not base.is_red) for base in ORDERED_DECK}
_SUIT_PLACES = {suit: place for place, suit in enumerate(SUITS)}
_UPWARD_MOVES = tuple(f"{name}f" for name in _UPWARD_SOURCES)
# For each suit and height, the card that the foundation offers, if any.
_FOUNDATION_TOPS: tuple[tuple[Pile, ...], ...] = tuple(
    ((), *((card,) for card in ORDERED_DECK if card.suit == suit)) for suit in SUITS
)


@cache
def _moves_to_columns(source: int, targets: int) -> tuple[str, ...]:
    """`source` counts along the columns, the waste and the foundations."""
    start = [*_SOURCES][source]
    return tuple(start + name for name, column in _COLUMN_NAMES.items() if targets >> column & 1)


def _check_rules(draw: int, passes: int | None, returns: bool, gaps: str) -> None:
    if not isinstance(draw, int) or draw not in DRAWS:
        raise DealError(f"Klondike turns {DRAWS[0]} to {DRAWS[-1]} cards at a time, not {draw!r}")
    if passes is not None and not (isinstance(passes, int) and passes in PASSES):
        raise DealError(f"the passes must be {PASSES[0]} to {PASSES[-1]}, not {passes!r}")
    if not isinstance(returns, bool):
        raise DealError(f"returns must be True or False, not {returns!r}")
    if gaps not in GAPS:
        raise DealError(f"the gaps must be {' or '.join(GAPS)}, not {gaps!r}")


@dataclass(frozen=True, slots=True)
class Klondike(Drawn):
    """A position of Klondike.

    Each of the seven `columns` lists its deepest card first, and `face_down` counts how many of
    them are hidden. `stock` lists the next card to be turned first; the last card of `waste` is
    playable. `foundations` holds the heights of clubs, diamonds, hearts and spades.

    `passes` is how many times the player may go through the stock, or None for no limit. Only
    with a limit does `recycles` count the recycles so far. Without `returns`, no card comes back
    from a foundation. `gaps` says what may enter an empty column: "kings" or "any".
    """

    columns: tuple[Pile, ...]
    face_down: tuple[int, ...]
    stock: Pile
    waste: Pile = ()
    foundations: tuple[int, ...] = (0, 0, 0, 0)
    draw: int = 1
    passes: int | None = None
    recycles: int = 0
    returns: bool = True
    gaps: str = "kings"

    @classmethod
    def from_deck(
        cls,
        deck: Sequence[Card],
        draw: int = 1,
        passes: int | None = None,
        returns: bool = True,
        gaps: str = "kings",
    ) -> "Klondike":
        """The opening position of a deck line: each column in turn, and then the stock."""
        check_cards(deck)
        _check_rules(draw, passes, returns, gaps)
        starts = [column * (column + 1) // 2 for column in range(COLUMNS + 1)]
        columns = tuple(tuple(deck[start:end]) for start, end in pairwise(starts))
        stock = tuple(deck[starts[-1] :])
        return cls(
            columns,
            tuple(range(COLUMNS)),
            stock,
            draw=draw,
            passes=passes,
            returns=returns,
            gaps=gaps,
        )

    @property
    def is_won(self) -> bool:
        return self.foundations == _COMPLETE

    @property
    def passes_left(self) -> int | None:
        """The present pass is one of them. None if there is no limit."""
        return self.passes and self.passes - self.recycles

    @property
    def can_turn(self) -> bool:
        """Whether the stock can be turned or the waste recycled."""
        return bool(self.stock or (self.waste and self.passes_left != 1))

    @property
    def unseen_stock(self) -> Pile:
        """The cards that only using up a limited pass would show."""
        return self.stock if self.passes and not self.recycles else ()

    def validate(self) -> None:
        """Raise `DealError` unless this could be a position of the game."""
        _check_rules(self.draw, self.passes, self.returns, self.gaps)
        if not isinstance(self.recycles, int) or not 0 <= self.recycles < (self.passes or 1):
            raise DealError(f"recycles cannot be {self.recycles!r} when passes is {self.passes}")
        check_tuples(self.columns, self.stock, self.waste, self.face_down, self.foundations)
        check_tuples(*self.columns)
        if len(self.columns) != COLUMNS or len(self.face_down) != COLUMNS:
            raise DealError(f"Klondike has {COLUMNS} columns, each with a count of face-down cards")
        if len(self.foundations) != len(SUITS) or not all(map(_is_height, self.foundations)):
            raise DealError("the foundations must be four heights from 0 to 13")
        cards = [card for pile in (*self.columns, self.stock, self.waste) for card in pile]
        for suit, height in zip(SUITS, self.foundations, strict=True):
            cards += [Card(rank, suit) for rank in range(1, height + 1)]
        check_cards(cards)
        if len(self.stock) + len(self.waste) > STOCK_SIZE:
            raise DealError(f"the stock and waste hold more than {STOCK_SIZE} cards")
        for index in range(COLUMNS):
            self._validate_column(index)

    def _validate_column(self, index: int) -> None:
        column, hidden = self.columns[index], self.face_down[index]
        if not isinstance(hidden, int) or not 0 <= hidden < COLUMNS:
            raise DealError(f"column {index + 1} cannot have {hidden} face-down cards")
        if hidden and hidden >= len(column):
            raise DealError(f"the last card of column {index + 1} must be face up")
        for base, card in pairwise(column[hidden:]):
            if not builds_on(card, base):
                raise DealError(f"{card} cannot lie face up on {base} in column {index + 1}")

    def legal_moves(self) -> list[str]:
        if self.foundations == _COMPLETE:
            return []
        # Each column says which kind of card it would take, so that no move has to be tried.
        homes = [0] * _KINDS  # for each kind, a bit for each column
        bit = 1
        for column in self.columns:
            homes[_KIND_TAKEN[column[-1]] if column else _ANY_KING] |= bit
            bit <<= 1
        free_gaps = homes[_ANY_KING] if self.gaps == "any" else 0
        upward: list[str] = []
        sideways: list[str] = []
        heights = self.foundations
        piles = (*self.columns, self.waste)
        firsts = (*self.face_down, -1)
        for source, pile in enumerate(piles):
            if pile:
                rank, suit = pile[-1]
                if rank - 1 == heights[_SUIT_PLACES[suit]]:
                    upward.append(_UPWARD_MOVES[source])
                targets = free_gaps
                for card in pile[firsts[source] :]:
                    targets |= homes[_KIND[card]]
                if targets:
                    sideways += _moves_to_columns(source, targets)
        for suit_place, height in enumerate(heights if self.returns else ()):
            if height and (
                targets := homes[_KIND[_FOUNDATION_TOPS[suit_place][height][0]]] | free_gaps
            ):
                sideways += _moves_to_columns(len(piles) + suit_place, targets)
        if free_gaps:
            sideways += self._parts_of_runs(free_gaps)
        if self.can_turn:
            sideways.append("d")
        return upward + sideways

    def _parts_of_runs(self, gaps: int) -> list[str]:
        return [
            f"{move}:{count}"
            for source in range(COLUMNS)
            for move in _moves_to_columns(source, gaps)
            for count in range(1, len(self._offered(source)))
        ]

    def play(self, move: str) -> "Klondike":
        """The position after `move`; raises `UnreadableMoveError` or `IllegalMoveError`."""
        if move == "d" and self.stock:  # nearly half of all moves, and always legal
            return self._turned(self.stock[: self.draw])
        source, target, cards = self._checked(move)
        if source == STOCK:
            return self._turned(cards)

        columns, face_down, waste = list(self.columns), self.face_down, self.waste
        heights = list(self.foundations)
        if source == WASTE:
            waste = waste[:-1]
        elif source >= FOUNDATIONS:
            heights[source - FOUNDATIONS] -= 1
        else:
            columns[source] = columns[source][: -len(cards)]
            if 0 < face_down[source] == len(columns[source]):
                face_down = (*face_down[:source], face_down[source] - 1, *face_down[source + 1 :])
        if target == FOUNDATIONS:
            heights[SUITS.index(cards[0].suit)] += 1
        else:
            columns[target] += cards
        rules = self.draw, self.passes, self.recycles, self.returns, self.gaps
        return Klondike(tuple(columns), face_down, self.stock, waste, tuple(heights), *rules)

    def _turned(self, cards: Pile) -> "Klondike":
        stock, waste = (self.stock[len(cards) :], self.waste + cards) if cards else (self.waste, ())
        recycles = self.recycles + 1 if self.passes and not cards else self.recycles
        rules = self.draw, self.passes, recycles, self.returns, self.gaps
        return Klondike(self.columns, self.face_down, stock, waste, self.foundations, *rules)

    def carried(self, move: str) -> Pile:
        """The cards that a legal move carries, the deepest first."""
        return self._checked(move)[2]

    def describe(self, move: str) -> str:
        """A legal move in words, such as "7♥ from column 3 onto 8♠"."""
        source, target, cards = self._checked(move)
        if source == STOCK:
            return f"turn the stock to {cards[-1].label}" if cards else "recycle the waste"
        if target == FOUNDATIONS:
            place = "to its foundation"
        elif self.columns[target]:
            place = f"onto {self.columns[target][-1].label}"
        else:
            place = f"to empty column {target + 1}"
        return f"{cards[0].label} from {_pile_name(source)} {place}"

    def _board(self) -> Board:
        spots = [Spot("stock", len(self.stock)), Spot("waste", len(self.waste), *self.waste[-1:])]
        for index, suit in enumerate(SUITS):
            top = self._offered(FOUNDATIONS + index)
            spots.append(Spot(SUIT_NAMES[suit], self.foundations[index], *top))
        piles = zip(self.columns, self.face_down, strict=True)
        columns = tuple((None,) * down + pile[down:] for pile, down in piles)
        note = f"pass {self.recycles + 1} of {self.passes}" if self.passes else ""
        return Board(tuple(spots), columns, note)

    def _checked(self, move: str) -> tuple[int, int, Pile]:
        token = move.strip().lower() if isinstance(move, str) else None
        moves = ANY_GAP_MOVES if self.gaps == "any" else MOVES
        if token is None or token not in moves:
            raise UnreadableMoveError(
                str(move), "Klondike moves look like d, w3, wf, 3f, 35 or fh3"
            )
        source, target = moves[token]
        count, target = divmod(target, _PER_CARD)
        cards = self._moving(source, target, count)
        if isinstance(cards, str):
            raise IllegalMoveError(token, cards)
        return source, target, cards

    def _moving(self, source: int, target: int, count: int) -> Pile | str:
        """The cards that a move carries (none for a recycle), or the reason to refuse it."""
        if self.foundations == _COMPLETE:
            return "the game is already won"
        if source == STOCK:
            if self.can_turn:
                return self.stock[: self.draw]
            return "that was the last pass" if self.waste else "the stock and the waste are empty"
        if source == target:
            return "a card cannot move to its own column"
        offered = self._offered(source)
        if not offered:
            return f"{_pile_name(source)} is empty"
        if source >= FOUNDATIONS and not self.returns:
            return "no card comes back from a foundation"
        if count > len(offered):
            return f"{_pile_name(source)} has fewer than {count} cards face up"
        if target == FOUNDATIONS:
            card = offered[-1]
            if card.rank == self.foundations[SUITS.index(card.suit)] + 1:
                return (card,)
            return f"{card} is not next for its foundation"
        cards = self._fitting(offered[-count:], source, target)
        if count and not isinstance(cards, str) and len(cards) != count:
            return f"{offered[-count]} does not build on {self.columns[target][-1]}"
        return cards

    def _offered(self, source: int) -> Pile:
        if source == WASTE:
            return self.waste[-1:]
        if source >= FOUNDATIONS:
            return _FOUNDATION_TOPS[source - FOUNDATIONS][self.foundations[source - FOUNDATIONS]]
        return self.columns[source][self.face_down[source] :]

    def _fitting(self, run: Pile, source: int, target: int) -> Pile | str:
        if not self.columns[target]:
            may_enter = run[0].rank == KING or self.gaps == "any"
            return run if may_enter else "only a king enters an empty column"
        base = self.columns[target][-1]
        start = run[0].rank - base.rank + 1
        if 0 <= start < len(run) and builds_on(run[start], base):
            return run[start:]
        if len(run) == 1:
            return f"{run[0]} does not build on {base}"
        return f"no card of {_pile_name(source)} builds on {base}"


def _is_height(value: object) -> bool:
    return isinstance(value, int) and 0 <= value <= KING


def _pile_name(source: int) -> str:
    if source == WASTE:
        return "the waste"
    if source >= FOUNDATIONS:
        return f"the {SUIT_NAMES[SUITS[source - FOUNDATIONS]]} foundation"
    return f"column {source + 1}"
