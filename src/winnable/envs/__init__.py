"""Importing this registers `winnable/AcesUp-v0` and `winnable/Klondike-v0` with Gymnasium."""

try:
    import gymnasium
except ImportError as error:
    raise ImportError("the environments need Gymnasium: install Winnable's gym extra") from error

from winnable.envs.observation import observe
from winnable.envs.solitaire import SolitaireEnv
from winnable.envs.vector import SolitaireVectorEnv
from winnable.games import GAMES

__all__ = ["SolitaireEnv", "SolitaireVectorEnv", "observe"]

# Klondike's stock can be turned for ever, and a won game takes a few hundred moves.
MAX_STEPS = 1000

for _variant in GAMES.values():
    gymnasium.register(
        f"winnable/{_variant.title.replace(' ', '')}-v0",
        entry_point="winnable.envs:SolitaireEnv",
        vector_entry_point="winnable.envs:SolitaireVectorEnv",
        kwargs={"game": _variant.game},
        max_episode_steps=MAX_STEPS,
    )
