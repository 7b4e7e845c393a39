"""Games that the net plays against the shuffle, through a native build of the kernel."""

import ctypes
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from training.net import Array
from winnable.cards import ORDERED_DECK
from winnable.games import AnyVariant

ROOT = Path(__file__).resolve().parents[2]

COMPILER = (sys.executable, "-m", "ziglang", "cc", "-O2", "-flto")
_MOST_DECISIONS = 128


class Decisions(NamedTuple):
    """An entry for each decision, game after game."""

    #: Those of what was chosen, as bytes that only the C reads.
    features: Array
    #: The chance of what was chosen, and of the best choice.
    chosen: Array
    best: Array
    is_last: Array

    def targets(self, lambda_: float) -> Array:
        """What each chance should have been, in the light of the decisions after it: TD(λ)."""
        wanted = self.chosen.copy()
        for _ in range(np.diff(np.flatnonzero(self.is_last), prepend=-1).max()):
            later = self.best[1:] + lambda_ * (wanted[1:] - self.chosen[1:])
            wanted[:-1] = np.where(self.is_last[:-1], self.chosen[:-1], later)
        return wanted

    def share_won(self) -> float:
        return float((self.chosen[self.is_last] == 1).mean())


class SelfPlay:
    def __init__(self, variant: AnyVariant, c_name: str, random: Array) -> None:
        """`c_name` names the kernel's `Game` for the variant."""
        self._library = _compile()
        self._game = ctypes.byref(ctypes.c_char.in_dll(self._library, c_name))
        letters = ctypes.create_string_buffer(64)
        self.feature_count = self._library.describe_layout(self._game, letters)
        self.layout_hash = letters.value
        self._random = random
        ordered, backwards = (
            np.frombuffer(variant.encode(variant.opening(deck)), np.uint8)
            for deck in (ORDERED_DECK, ORDERED_DECK[::-1])
        )
        self._template, self._card_places = ordered, np.flatnonzero(ordered != backwards)

    def play(self, weights: bytes, games: int, *, strays: bool, mercy: float = 0) -> Decisions:
        """The decisions in so many new deals. With `strays`, some are not the best."""
        openings = np.tile(self._template, (games, 1))
        shuffled = self._random.permuted(openings[:, self._card_places], axis=1)
        openings[:, self._card_places] = shuffled
        room = games * _MOST_DECISIONS
        features = np.empty((room, self._library.features_size()), np.uint8)
        arrays = features, np.empty(room, "f4"), np.empty(room, "f4"), np.empty(room, bool)
        seed = ctypes.c_uint64(int(self._random.integers(1 << 63)))
        length = self._library.self_play(
            *(self._game, self.layout_hash + weights, openings.ctypes, games, seed, strays),
            *(ctypes.c_float(mercy), room),
            *(array.ctypes for array in arrays),
        )
        return Decisions(*(array[:length] for array in arrays))

    def counts(self, decisions: Decisions, picked: Array) -> Array:
        """How often each feature is active, in each of the decisions picked."""
        counts = np.empty((len(picked), self.feature_count), np.float32)
        picked = picked.astype(np.int32)
        features = decisions.features.ctypes
        self._library.count_features(features, picked.ctypes, *counts.shape, counts.ctypes)
        return counts


@cache
def _compile() -> ctypes.CDLL:
    sources = [Path(__file__).with_suffix(".c"), *sorted(ROOT.glob("kernel/**/*.c"))]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        library = str(Path(folder) / "self_play.so")
        flags = ["-shared", "-fPIC", "-ffp-contract=off", "-Wl,-Bsymbolic", "-DASSERTIONS"]
        subprocess.run([*COMPILER, *flags, *sources, "-lm", "-o", library], check=True)
        return ctypes.CDLL(library)
