"""Klondike."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from winnable.cards import DECK_SIZE, KING, ORDERED_DECK, SUITS, Card, Pile, check_cards
from winnable.games.klondike import players
from winnable.games.klondike.habits import LESSONS
from winnable.games.klondike.hint import finishing_move, is_progress_in_sight, plain_hint
from winnable.games.klondike.rules import (
    ANY_GAP_MOVES,
    COLUMNS,
    DRAWS,
    GAPS,
    MOVES,
    PASSES,
    STOCK_SIZE,
    Klondike,
)
from winnable.games.listing import Listing
from winnable.games.options import number_option, other_rule
from winnable.games.variant import Ask, Habit, Variant, encode_piles, encode_rules

__all__ = ["ACROSS", "COLUMNS", "MOVES", "PAGE_DRAWS", "STOCK_SIZE", "Klondike", "KlondikeVariant"]

#: For each card that is dealt across the rows, its place in a deck line.
ACROSS = (
    *(n * (n + 1) // 2 + row for row in range(COLUMNS) for n in range(row, COLUMNS)),
    *range(DECK_SIZE - STOCK_SIZE, DECK_SIZE),
)

PAGE_DRAWS = (1, 3)

_DRAW_WORDS = ("one", "two", "three", "four", "five", "six", "seven")
#: As kernel/api.h has them.
_NO_RETURNS, _ANY_GAPS = 1, 2


@dataclass(frozen=True)
class KlondikeVariant(Variant[Klondike]):
    draw: int = number_option(DRAWS, 1, "how many cards to turn")
    passes: int | None = number_option(PASSES, None, "how many times to go through the stock")
    returns: bool = other_rule(
        True,
        False,
        "whether a card may come back from a foundation",
        in_id="no-returns",
        in_title="no returns",
    )
    gaps: str = other_rule(
        *GAPS,
        "which cards may enter an empty column",
        in_id="any-gaps",
        in_title="any card into a gap",
    )

    game = "klondike"
    title = "Klondike"
    position_type = Klondike
    column_count = COLUMNS
    gone_pile = "foundations"
    longest_column = COLUMNS - 1 + KING
    trained = ("klondike-1", "klondike-3", "klondike-1-1", "klondike-3-3")
    searches: ClassVar[Mapping[str, str]] = {
        "solve": "solve_klondike",
        "short_line": "short_klondike",
        "can_progress": "klondike_can_progress",
        "deadlock": "deadlock_klondike",
        "coach": "coach_klondike",
        "grade": "grade_klondike",
        "batch": "batch_klondike",
    }
    formats = ("line", "board", "solvitaire", "pysol", "klondikesolver")
    message_prefix = "klondike"
    has_waste = True

    @property
    def moves(self) -> Mapping[str, tuple[int, int]]:
        return ANY_GAP_MOVES if self.gaps == "any" else MOVES

    @property
    def is_for_study(self) -> bool:
        return super().is_for_study or self.draw not in PAGE_DRAWS

    @property
    def has_daily_deals(self) -> bool:
        return self.passes is None and not self.is_for_study

    @property
    def grade_thresholds(self) -> tuple[float, float]:
        return (0.7, 0.1) if self.passes else (0.96, 0.3)

    @property
    def lessons(self) -> Mapping[str, Habit]:
        return {
            name: each for name, each in LESSONS.items() if self.draw > 1 or name != "stock-order"
        }

    def opening(self, deck: Sequence[Card]) -> Klondike:
        return Klondike.from_deck(deck, self.draw, self.passes, self.returns, self.gaps)

    def dealt_across(self, cards: Sequence[Card]) -> Klondike:
        check_cards(cards)
        return self.opening([card for _, card in sorted(zip(ACROSS, cards, strict=True))])

    def laid_out(self, listing: Listing[Card]) -> Klondike:
        heights = tuple(sum(card.suit == suit for card in listing.gone) for suit in SUITS)
        piles = listing.columns, listing.face_down, listing.stock, listing.waste, heights
        # Without a limit, recycles are not counted.
        recycles = listing.recycles if self.passes else 0
        return Klondike(*piles, self.draw, self.passes, recycles, self.returns, self.gaps)

    def listing(self, position: Klondike) -> Listing[Card]:
        heights = dict(zip(SUITS, position.foundations, strict=True))
        gone = tuple(card for card in ORDERED_DECK if card.rank <= heights[card.suit])
        piles = position.columns, position.face_down, position.stock, position.waste
        return Listing(*piles, gone, position.recycles)

    def encode(self, position: Klondike) -> bytes:
        return _header(position) + encode_piles(*position.columns, position.stock, position.waste)

    def encode_known(self, position: Klondike, unseen: Collection[Card]) -> bytes:
        piles = (*position.columns, position.stock, position.waste)
        known = ([None if card in unseen else card for card in pile] for pile in piles)
        return _header(position) + encode_piles(*known)

    def rule_of_thumb(self, position: Klondike) -> Iterator[tuple[str, Klondike]]:
        return players.rule_of_thumb(position)

    def hidden_cards(self, position: Klondike) -> Pile:
        piles = zip(position.columns, position.face_down, strict=True)
        return (*(card for column, down in piles for card in column[:down]), *position.unseen_stock)

    def is_dead_end(self, position: Klondike, ask: Ask, budget: int) -> bool:
        return (
            not position.unseen_stock  # to call it a dead end would tell what those cards are
            and not is_progress_in_sight(position)
            and ask("can_progress", budget).verdict == "unwinnable"
        )

    def hint(self, position: Klondike, ask: Ask) -> str | None:
        return plain_hint(position)

    def finishing_move(self, position: Klondike) -> str | None:
        return finishing_move(position)

    def __str__(self) -> str:
        limits = [f"{self.passes} pass{'es' * (self.passes > 1)}"] if self.passes else []
        return self._titled(f"{self.title} turning {_DRAW_WORDS[self.draw - 1]}", *limits)


def _header(position: Klondike) -> bytes:
    others = _NO_RETURNS * (not position.returns) + _ANY_GAPS * (position.gaps == "any")
    rules = position.draw + 16 * (position.passes_left or 0)
    return encode_rules(others) + bytes((rules, *position.foundations, *position.face_down))
