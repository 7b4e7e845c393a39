"""Klondike. Pickles look for `Klondike` in this module."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from winnable.cards import KING, ORDERED_DECK, Card, Pile
from winnable.games.klondike import players
from winnable.games.klondike.hint import is_progress_in_sight, plain_hint
from winnable.games.klondike.rules import COLUMNS, DRAWS, MOVES, STOCK_SIZE, Klondike
from winnable.games.variant import Ask, Variant, encode_piles, option

__all__ = ["COLUMNS", "DRAWS", "MOVES", "STOCK_SIZE", "Klondike", "KlondikeVariant"]


@dataclass(frozen=True)
class KlondikeVariant(Variant[Klondike]):
    draw: int = option(DRAWS, 1, "how many cards to turn")

    game = "klondike"
    title = "Klondike"
    position_type = Klondike
    longest_column = COLUMNS - 1 + KING
    moves = MOVES
    searches: ClassVar[Mapping[str, str]] = {
        "solve": "solve_klondike",
        "short_line": "short_klondike",
        "can_progress": "klondike_can_progress",
        "advise": "advise_klondike",
        "review": "review_klondike",
        "grade": "grade_klondike",
    }
    grade_thresholds = (0.96, 0.3)
    formats = ("line", "solvitaire", "pysol", "klondikesolver")
    has_waste = True
    has_daily_deals = True

    def opening(self, deck: Sequence[Card]) -> Klondike:
        return Klondike.from_deck(deck, self.draw)

    def encode(self, position: Klondike) -> bytes:
        header = bytes((position.draw, *position.foundations, *position.face_down))
        return header + encode_piles(*position.columns, position.stock, position.waste)

    def encode_known(self, position: Klondike) -> bytes:
        piles = zip(position.columns, position.face_down, strict=True)
        blanked = tuple(ORDERED_DECK[:1] * down + column[down:] for column, down in piles)
        return self.encode(replace(position, columns=blanked))

    def rule_of_thumb(self, position: Klondike) -> Iterator[tuple[str, Klondike]]:
        return players.rule_of_thumb(position)

    def hidden_cards(self, position: Klondike) -> Pile:
        piles = zip(position.columns, position.face_down, strict=True)
        return tuple(card for column, down in piles for card in column[:down])

    def is_dead_end(self, position: Klondike, ask: Ask, budget: int) -> bool:
        return (
            not is_progress_in_sight(position)
            and ask("can_progress", budget).verdict == "unwinnable"
        )

    def hint(self, position: Klondike, ask: Ask) -> str | None:
        return plain_hint(position)

    def advances(self, position: Klondike, move: str) -> bool:
        uncovers = position.play(move).face_down != position.face_down
        return uncovers or move.startswith("w") or move.endswith("f")

    def __str__(self) -> str:
        return f"{self.title} turning {'one' if self.draw == 1 else 'three'}"
