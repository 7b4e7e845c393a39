"""Steps a second in the environments, on one core: python benchmarks/environments.py

Each plays legal moves at random. Only the environment is timed: its observations, masks and resets.
"""

import time
from typing import Any

import gymnasium
import numpy as np
from solver_rig import show, show_heading

import winnable.envs  # noqa: F401

GAMES: dict[str, tuple[str, dict[str, Any]]] = {
    "Aces Up": ("winnable/AcesUp-v0", {}),
    "Klondike turning one": ("winnable/Klondike-v0", {}),
    "Klondike turning three": ("winnable/Klondike-v0", {"draw": 3}),
    "With `reach_stock`": ("winnable/Klondike-v0", {"draw": 3, "reach_stock": True}),
}
#: Past the 1,000 steps at which a game is cut short.
STEPS = 1500


def steps_a_second(name: str, games: int, mode: str, settings: dict[str, Any]) -> float:
    envs = gymnasium.make_vec(name, games, vectorization_mode=mode, **settings)
    random, seconds = np.random.default_rng(1), 0.0
    _, info = envs.reset(seed=1)
    for _ in range(STEPS):
        mask = info["action_mask"]
        actions = (mask * (1 + random.random(mask.shape, np.float32))).argmax(axis=1)
        start = time.process_time()
        *_, info = envs.step(actions)
        seconds += time.process_time() - start
    return STEPS * games / seconds


def main() -> None:
    show_heading("Steps a second", "Single environments", "Vector, 1,024 games")
    for title, (name, settings) in GAMES.items():
        single = steps_a_second(name, 4, "sync", settings)
        vector = steps_a_second(name, 1024, "vector_entry_point", settings)
        show(title, f"{single:,.0f}", f"{vector:,.0f}")


if __name__ == "__main__":
    main()
