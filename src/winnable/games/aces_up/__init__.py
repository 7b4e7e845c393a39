"""Aces Up. Pickles made by release 1.0 look for `AcesUp` in this module."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from winnable.cards import Card
from winnable.errors import DealError
from winnable.games.aces_up import players
from winnable.games.aces_up.rules import MOVES, AcesUp
from winnable.games.game import Game, encode_piles

__all__ = ["MOVES", "AcesUp", "AcesUpGame"]


@dataclass(frozen=True)
class AcesUpGame(Game[AcesUp]):
    name = "aces-up"
    title = "Aces Up"
    position_type = AcesUp
    moves = MOVES
    searches: ClassVar[Mapping[str, str]] = {
        "solve": "solve_aces_up",
        "short_line": "short_aces_up",
        "solve_without_holds": "solve_aces_up_without_holds",
        "most_discards": "most_discards",
    }

    def __post_init__(self) -> None:
        if self.draw != 1:
            raise DealError("Aces Up has no choice of how many cards to turn")

    def opening(self, deck: Sequence[Card]) -> AcesUp:
        return AcesUp.from_deck(deck)

    def encode(self, position: AcesUp) -> bytes:
        return encode_piles(*position.columns, position.stock)

    def rule_of_thumb(self, position: AcesUp) -> Iterator[tuple[str, AcesUp]]:
        return players.rule_of_thumb(position)

    def advances(self, position: AcesUp, move: str) -> bool:
        return move != "d"
