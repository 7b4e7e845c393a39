"""Klondike."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from winnable.cards import DECK_SIZE, KING, ORDERED_DECK, SUITS, Card, Pile, check_cards
from winnable.games.klondike import players
from winnable.games.klondike.habits import LESSONS
from winnable.games.klondike.hint import finishing_move, is_progress_in_sight, plain_hint
from winnable.games.klondike.rules import COLUMNS, DRAWS, MOVES, PASSES, STOCK_SIZE, Klondike
from winnable.games.listing import Listing
from winnable.games.variant import Ask, Habit, Variant, encode_piles, option

__all__ = ["ACROSS", "COLUMNS", "DRAWS", "MOVES", "STOCK_SIZE", "Klondike", "KlondikeVariant"]

#: For each card that is dealt across the rows, its place in a deck line.
ACROSS = (
    *(n * (n + 1) // 2 + row for row in range(COLUMNS) for n in range(row, COLUMNS)),
    *range(DECK_SIZE - STOCK_SIZE, DECK_SIZE),
)

_NEED_TRAINING = ("coach", "grade")
_TRAINED = ("klondike-1", "klondike-3", "klondike-1-1", "klondike-3-3")


@dataclass(frozen=True)
class KlondikeVariant(Variant[Klondike]):
    draw: int = option(DRAWS, 1, "how many cards to turn")
    passes: int | None = option(PASSES, None, "how many times to go through the stock")

    game = "klondike"
    title = "Klondike"
    position_type = Klondike
    column_count = COLUMNS
    gone_pile = "foundations"
    longest_column = COLUMNS - 1 + KING
    moves = MOVES
    searches: ClassVar[Mapping[str, str]] = {
        "solve": "solve_klondike",
        "short_line": "short_klondike",
        "can_progress": "klondike_can_progress",
        "deadlock": "deadlock_klondike",
        "coach": "coach_klondike",
        "grade": "grade_klondike",
    }
    formats = ("line", "board", "solvitaire", "pysol", "klondikesolver")
    message_prefix = "klondike"
    has_waste = True

    @property
    def has_daily_deals(self) -> bool:
        return self.passes is None

    @property
    def grade_thresholds(self) -> tuple[float, float]:
        return (0.7, 0.1) if self.passes else (0.96, 0.3)

    @property
    def lessons(self) -> Mapping[str, Habit]:
        return {
            name: each for name, each in LESSONS.items() if self.draw > 1 or name != "stock-order"
        }

    def offers(self, question: str) -> bool:
        is_trained = self.id in _TRAINED
        return super().offers(question) and (is_trained or question not in _NEED_TRAINING)

    def opening(self, deck: Sequence[Card]) -> Klondike:
        return Klondike.from_deck(deck, self.draw, self.passes)

    def dealt_across(self, cards: Sequence[Card]) -> Klondike:
        check_cards(cards)
        return self.opening([card for _, card in sorted(zip(ACROSS, cards, strict=True))])

    def laid_out(self, listing: Listing[Card]) -> Klondike:
        heights = tuple(sum(card.suit == suit for card in listing.gone) for suit in SUITS)
        piles = listing.columns, listing.face_down, listing.stock, listing.waste, heights
        # Without a limit, recycles are not counted.
        return Klondike(*piles, self.draw, self.passes, listing.recycles if self.passes else 0)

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
        limit = f" with {self.passes} pass{'es' * (self.passes > 1)}" if self.passes else ""
        return f"{self.title} turning {'one' if self.draw == 1 else 'three'}{limit}"


def _header(position: Klondike) -> bytes:
    rules = position.draw + 16 * (position.passes_left or 0)
    return bytes((rules, *position.foundations, *position.face_down))
