"""Many games in the kernel's memory, as kernel/batch/api.h describes them."""

from pathlib import Path
from typing import Any

import numpy as np

from winnable.budgets import DEAD_END_BUDGET
from winnable.cards import ORDERED_DECK
from winnable.envs.observation import observation_of
from winnable.envs.solitaire import SolitaireEnv
from winnable.games import Position
from winnable.shuffle import key_hash
from winnable.solver.kernel import Kernel

BATCH_PATH = Path(__file__).with_name("batch.wasm")

#: Orders other than an action, or minus the number of a deal.
WAIT, _START_FROM_POSITION = 0x10000, 0x10001

_POSITION_BYTES = 128
_OUTCOMES = [("reward", np.int8), ("terminated", bool), ("truncated", bool), ("illegal", bool)]


class Batch:
    """`count` games with the settings of a single environment."""

    def __init__(self, like: SolitaireEnv, count: int, max_steps: int) -> None:
        parts = observation_of(like.position, ())
        #: The names of an observation's parts, each a field of a record.
        self.parts = sorted(parts)
        shown = [(name, np.int8, part.shape) for name, part in parts.items()]
        self._record = np.dtype([*_OUTCOMES, *shown, ("mask", np.int8, len(like.moves))])
        self._variant, self._count = like.variant, count
        self._kernel = kernel = Kernel(BATCH_PATH.read_bytes())
        settings = np.array([self._record.itemsize, max_steps, *_settings(like)], "<u4")
        kernel.write(settings.tobytes(), kernel.call("batch_settings"))
        table_bytes = kernel.call(like.variant.search("batch"))
        self._orders_at = kernel.set_aside(4 * count)
        self._tables_at = kernel.set_aside(table_bytes * count)
        self._records_at = kernel.set_aside(self._record.itemsize * count)

    def step(self, orders: Any) -> Any:
        """A record for each game, which the next step overwrites."""
        np.frombuffer(self._kernel.memory(), "<i4", self._count, self._orders_at)[:] = orders
        places = self._orders_at, self._tables_at, self._records_at
        self._kernel.call("step_batch", self._count, *places)
        return np.frombuffer(self._kernel.memory(), self._record, self._count, self._records_at)

    def start(self, chosen: Any, position: Position) -> Any:
        """Start the `chosen` games from one position."""
        self._kernel.write(self._variant.encode(position), self._kernel.call("position_buffer"))
        return self.step(np.where(chosen, _START_FROM_POSITION, WAIT))


def _settings(env: SolitaireEnv) -> list[int]:
    variant = env.variant
    # The bytes that differ between a deck's opening and its reverse's are the cards.
    opening, other = (variant.encode(variant.opening(ORDERED_DECK[::way])) for way in (1, -1))
    places = {byte: at for at, byte in enumerate(opening) if byte != other[at]}
    return [
        DEAD_END_BUDGET,
        env.reward == "cards",
        env.sees_stock,
        env.reach_stock,
        variant.options.get("passes", 0),
        *reversed(divmod(key_hash(variant.key_start), 2**32)),
        *opening.ljust(_POSITION_BYTES, b"\0"),
        *(places[byte] for byte in sorted(places)),
        len(env.actions),
        *(pile for piles in env.actions.values() for pile in piles),
    ]
