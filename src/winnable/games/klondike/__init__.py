"""Klondike. Pickles made by release 1.0 look for `Klondike` in this module."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from winnable.cards import KING, ORDERED_DECK, Card, Pile
from winnable.games.game import Ask, Game, encode_piles
from winnable.games.klondike import players
from winnable.games.klondike.hint import is_progress_in_sight, plain_hint
from winnable.games.klondike.rules import COLUMNS, DRAWS, MOVES, STOCK_SIZE, Klondike, check_draw

__all__ = ["COLUMNS", "DRAWS", "MOVES", "STOCK_SIZE", "Klondike", "KlondikeGame"]


@dataclass(frozen=True)
class KlondikeGame(Game[Klondike]):
    name = "klondike"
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
    least_shares = (0.96, 0.3)
    formats = ("line", "solvitaire", "pysol", "klondikesolver")
    draws = DRAWS
    has_daily_deals = True

    def __post_init__(self) -> None:
        check_draw(self.draw)

    @classmethod
    def of(cls, position: Klondike) -> "KlondikeGame":
        return cls(position.draw)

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
