"""Train the fair player's nets by self-play, and write them to kernel/fair/weights/.

New weights change grades, so afterwards build the kernel and list the easy deals again.
"""

import argparse
import re
import time
from typing import Any

import numpy as np
from training.games import ROOT, SelfPlay, share_won, targets
from training.net import Net

from winnable.games import find_game
from winnable.games.game import Game

# For each net: its game, the cards turned at a time, and the rounds of training.
NETS = {
    "aces-up": ("aces-up", 1, 2000),
    "klondike-1": ("klondike", 1, 1000),
    "klondike-3": ("klondike", 3, 1000),
}
GAMES_A_ROUND, BATCH, FIRST_RATE, LAST_RATE = 1000, 512, 2e-3, 5e-5
TEST_GAMES = 20_000


def train(game: Game[Any], rounds: int, seed: int) -> bytes:
    random = np.random.default_rng(seed)
    table = SelfPlay(game, random)
    net = Net(table.features, random)
    for done, rate in enumerate(np.linspace(FIRST_RATE, LAST_RATE, rounds), start=1):
        records = table.play(net.text(), GAMES_A_ROUND, strays=True)
        wanted = targets(records)
        order = random.permutation(np.flatnonzero(records["is_last"] == 0))
        for picked in np.array_split(order, max(1, len(order) // BATCH)):
            net.learn(table.counts(records, picked), wanted[picked], float(rate))
        if done * 4 % rounds < 4:
            share = share_won(table.play(net.text(), TEST_GAMES, strays=False))
            print(
                f"{game}, round {done}: wins {share:.2%}, {time.process_time():.0f} s", flush=True
            )
    return net.text()


def as_c_string(text: bytes) -> str:
    lines = (text[start : start + 80].decode() for start in range(0, len(text), 80))
    escaped = (re.sub(r'["\\?]', r"\\\g<0>", line) for line in lines)
    return "// Written by scripts/train_fair_player.py.\n" + "".join(f'"{e}"\n' for e in escaped)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--net", choices=NETS, help="train only this one")
    parser.add_argument("--rounds", type=int, help=f"of {GAMES_A_ROUND} games each")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    for net in [options.net] if options.net else NETS:
        name, draw, rounds = NETS[net]
        text = train(find_game(name, draw), options.rounds or rounds, options.seed)
        (ROOT / "kernel" / "fair" / "weights" / f"{net}.inc").write_text(as_c_string(text))


if __name__ == "__main__":
    main()
