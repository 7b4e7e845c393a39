"""How each of the fair player's nets is trained."""

import re
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import numpy as np

from training.net import Net
from training.self_play import ROOT, SelfPlay
from winnable.games import find_variant

GAMES_A_ROUND, BATCH, LAST_RATE = 1000, 512, 0.001


class Recipe(NamedTuple):
    #: The kernel's `Game`.
    c_name: str
    embedding_width: int
    rounds: int
    #: The rate of learning at first. It falls evenly from there.
    rate: float
    #: How much of what happens later counts towards a target.
    lambda_: float
    #: Where wins are too rare to learn from, a loss first earns this to the power of the cards that
    #: it left. It falls to nothing, so that the net ends by estimating wins alone.
    mercy: float = 0
    #: The net learns from one decision in so many. Those of a long game are much alike.
    stride: int = 1


#: By the variant's id.
RECIPES = {
    "aces-up": Recipe("aces_up", 8, 1000, 0.3, 0.3),
    "klondike-1": Recipe("klondike", 4, 300, 0.15, 0.6),
    "klondike-3": Recipe("klondike", 4, 200, 0.3, 0.3),
    "klondike-1-1": Recipe("limited_klondike", 6, 200, 0.2, 0.7, mercy=0.95, stride=3),
    "klondike-3-3": Recipe("limited_klondike", 6, 400, 0.2, 0.6, mercy=0.9, stride=2),
}


def train(variant_id: str, recipe: Recipe, seed: int) -> tuple[bytes, float]:
    """The weights as the kernel takes them, and the share of new deals that the net alone wins."""
    random = np.random.default_rng(seed)
    table = SelfPlay(find_variant(variant_id), recipe.c_name, random)
    net = Net(table.feature_count, recipe.embedding_width, random)
    for rate, mercy in np.linspace((recipe.rate, recipe.mercy), (LAST_RATE, 0), recipe.rounds):
        decisions = table.play(net.text(), GAMES_A_ROUND, strays=True, mercy=mercy)
        wanted = decisions.targets(recipe.lambda_)
        order = random.permutation(np.flatnonzero(~decisions.is_last))[:: recipe.stride]
        for picked in np.array_split(order, max(1, len(order) // BATCH)):
            net.learn(table.counts(decisions, picked), wanted[picked], float(rate))
    tests = (table.play(net.text(), GAMES_A_ROUND, strays=False) for _ in range(tests_of(recipe)))
    return table.layout_hash + net.text(), fmean(test.share_won() for test in tests)


def tests_of(recipe: Recipe) -> int:
    """How many rounds of games measure the finished net."""
    return max(1, recipe.rounds // 10)


def weights_path(variant_id: str) -> Path:
    folder = find_variant(variant_id).game.replace("-", "_")
    return ROOT / "kernel" / folder / "fair" / f"{variant_id}.inc"


def as_c_string(text: bytes) -> str:
    lines = (text[start : start + 80].decode() for start in range(0, len(text), 80))
    escaped = (re.sub(r'["\\?]', r"\\\g<0>", line) for line in lines)
    return "// Written by scripts/train_fair_player.py.\n" + "".join(f'"{e}"\n' for e in escaped)
