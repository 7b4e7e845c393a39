"""Games that the net plays against the shuffle, through a native build of the kernel."""

import ctypes
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import numpy as np

from training.net import Array
from winnable.cards import ORDERED_DECK
from winnable.games.variant import Variant

ROOT = Path(__file__).resolve().parents[2]

# As self_play.c has it.
_RECORD = np.dtype(
    [("features", "V644"), ("chosen", "f4"), ("best", "f4"), ("is_last", "i4")], align=True
)
_MOST_DECISIONS = 22


class SelfPlay:
    def __init__(self, game: Variant[Any], random: Array) -> None:
        self._library = _compile()
        name = game.game.replace("-", "_")
        self._game = ctypes.byref(ctypes.c_char.in_dll(self._library, name))
        self.features = ctypes.c_int.in_dll(self._library, f"{name}_features").value
        self._random = random
        ordered, backwards = (
            np.frombuffer(game.encode(game.opening(deck)), np.uint8)
            for deck in (ORDERED_DECK, ORDERED_DECK[::-1])
        )
        self._template, self._card_places = ordered, np.flatnonzero(ordered != backwards)

    def play(self, weights: bytes, games: int, *, strays: bool) -> Array:
        """A record of each decision in so many new deals. With `strays`, some are not the best."""
        openings = np.tile(self._template, (games, 1))
        shuffled = self._random.permuted(openings[:, self._card_places], axis=1)
        openings[:, self._card_places] = shuffled
        records = np.empty(games * _MOST_DECISIONS, _RECORD)
        seed = ctypes.c_uint64(int(self._random.integers(1 << 63)))
        length = self._library.self_play(
            self._game, weights, openings.ctypes, games, seed, int(strays), records.ctypes
        )
        return records[:length]

    def counts(self, records: Array, picked: Array) -> Array:
        counts = np.empty((len(picked), self.features), np.float32)
        picked = picked.astype(np.int32)
        self._library.count_features(records.ctypes, picked.ctypes, *counts.shape, counts.ctypes)
        return counts


def targets(records: Array, foresight: float) -> Array:
    """What each record's chance should have been, in the light of the decisions after it."""
    chosen, best, goes_on = records["chosen"], records["best"], records["is_last"] == 0
    wanted = chosen.copy()
    for _ in range(_MOST_DECISIONS):
        later = best[1:] + foresight * (wanted[1:] - chosen[1:])
        wanted[:-1] = np.where(goes_on[:-1], later, chosen[:-1])
    return wanted


def share_won(records: Array) -> float:
    return float(records["chosen"][records["is_last"] == 1].mean())


def _compile() -> ctypes.CDLL:
    sources = [Path(__file__).with_name("self_play.c"), *sorted(ROOT.glob("kernel/**/*.c"))]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        library = str(Path(folder) / "self_play.so")
        flags = ["-shared", "-O2", "-flto", "-ffp-contract=off", "-Wl,-Bsymbolic", "-o", library]
        subprocess.run([sys.executable, "-m", "ziglang", "cc", *flags, *sources], check=True)
        return ctypes.CDLL(library)
