"""The rules of both games, as immutable positions."""

from winnable.games.aces_up import AcesUp
from winnable.games.klondike import Klondike
from winnable.games.replay import replay

Position = AcesUp | Klondike

__all__ = ["AcesUp", "Klondike", "Position", "replay"]
