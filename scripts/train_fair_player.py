"""Train the fair player's nets by self-play, and write them to kernel/fair/weights/.

New weights change grades, so afterwards build the kernel and list the easy deals again.
"""

import argparse
import re
from statistics import fmean
from typing import NamedTuple

import numpy as np
from training.games import ROOT, SelfPlay, share_won, targets
from training.net import Net

from winnable.games import AnyVariant, find_variant

GAMES_A_ROUND, BATCH, LAST_RATE = 1000, 512, 0.001


class Recipe(NamedTuple):
    game: AnyVariant
    #: The length of a feature's vector.
    lanes: int
    rounds: int
    #: The rate of learning at first. It falls evenly from there.
    rate: float
    #: How much of what happens later counts towards a target: the lambda of TD(lambda).
    foresight: float


NETS = {
    "aces-up": Recipe(find_variant("aces-up"), 8, 1000, 0.3, 0.3),
    "klondike-1": Recipe(find_variant("klondike-1"), 4, 300, 0.15, 0.6),
    "klondike-3": Recipe(find_variant("klondike-3"), 4, 200, 0.3, 0.3),
}


def train(recipe: Recipe, seed: int) -> bytes:
    random = np.random.default_rng(seed)
    table = SelfPlay(recipe.game, random)
    net = Net(table.features, recipe.lanes, random)
    for rate in np.linspace(recipe.rate, LAST_RATE, recipe.rounds):
        records = table.play(net.text(), GAMES_A_ROUND, strays=True)
        wanted = targets(records, recipe.foresight)
        order = random.permutation(np.flatnonzero(records["is_last"] == 0))
        for picked in np.array_split(order, max(1, len(order) // BATCH)):
            net.learn(table.counts(records, picked), wanted[picked], float(rate))
    tests = range(recipe.rounds // 5)
    share = fmean(share_won(table.play(net.text(), GAMES_A_ROUND, strays=False)) for _ in tests)
    print(f"{recipe.game}: the net alone wins {share:.2%} of {len(tests) * GAMES_A_ROUND:,} deals")
    return net.text()


def as_c_string(text: bytes) -> str:
    lines = (text[start : start + 80].decode() for start in range(0, len(text), 80))
    escaped = (re.sub(r'["\\?]', r"\\\g<0>", line) for line in lines)
    return "// Written by scripts/train_fair_player.py.\n" + "".join(f'"{e}"\n' for e in escaped)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--net", choices=NETS, help="train only this one")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    for net in [options.net] if options.net else NETS:
        text = train(NETS[net], options.seed)
        (ROOT / "kernel" / "fair" / "weights" / f"{net}.inc").write_text(as_c_string(text))


if __name__ == "__main__":
    main()
