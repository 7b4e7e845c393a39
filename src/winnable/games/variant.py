"""A choice of game and draw count, by the names that people type."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from winnable.cards import Card
from winnable.errors import DealError, excerpt
from winnable.games.aces_up import AcesUp
from winnable.games.klondike import Klondike, check_draw
from winnable.shuffle import shuffled_deck

ACES_UP, KLONDIKE = GAMES = ("aces-up", "klondike")


class Variant(NamedTuple):
    game: str
    draw: int = 1

    @classmethod
    def named(cls, name: str, draw: int = 1) -> "Variant":
        letters = re.sub(r"[\W_]", "", str(name)).lower()
        game = next((game for game in GAMES if game.replace("-", "") == letters), None)
        if game is None:
            raise DealError(f"{excerpt(str(name))} is not a game: choose {' or '.join(GAMES)}")
        if game == ACES_UP and draw != 1:
            raise DealError("only Klondike has a choice of how many cards to turn")
        check_draw(draw)
        return cls(game, draw)

    def opening(self, deck: Sequence[Card]) -> AcesUp | Klondike:
        if self.game == ACES_UP:
            return AcesUp.from_deck(deck)
        return Klondike.from_deck(deck, self.draw)

    def numbered(self, number: int) -> AcesUp | Klondike:
        return self.opening(shuffled_deck(f"{self.game}/{number}"))

    def __str__(self) -> str:
        if self.game == ACES_UP:
            return "Aces Up"
        return f"Klondike turning {'one' if self.draw == 1 else 'three'}"
