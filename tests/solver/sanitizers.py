"""Runs a native build of the kernel under the address and undefined-behaviour sanitizers.

For a large run: python -m tests.solver.sanitizers POSITIONS
"""

import subprocess
import sys
import tempfile
from itertools import islice, product
from pathlib import Path
from random import Random

from tests.solver import positions
from tests.solver.comparison import ACES_UP_RULES, KLONDIKE_RULES, under_each
from winnable import AcesUp, deal, replay, rule_of_thumb
from winnable.fair.asking import Question
from winnable.games import variant_of
from winnable.solver.kernel import run_kernel

ROOT = Path(__file__).parents[2]
SEARCHES = [
    "solve_aces_up",
    "most_discards",
    "solve_klondike",
    "klondike_can_progress",
    "short_aces_up",
    "short_klondike",
]
FAIR_QUESTIONS = [
    f"{question}_{game}" for game in ("aces_up", "klondike") for question in ("coach", "grade")
]
EXPORTS = [*SEARCHES, *FAIR_QUESTIONS, "deadlock_aces_up", "deadlock_klondike"]
# The fair player's questions take the second number as their effort.
BUDGET, MEGABYTES = 50_000, 5


def sample(count):
    """Openings and small, late and odd positions of both games, `count` of each of nine kinds."""
    for variant in ("aces-up", "klondike-1", "klondike-3"):
        yield from (deal(variant, number + 1) for number in range(count))
    for series in (
        positions.small_aces_up,
        positions.late_aces_up,
        positions.small_klondike,
        positions.late_klondike,
        positions.any_aces_up,
        positions.any_klondike,
    ):
        yield from islice(series(Random(4)), count)


def limited_sample(count):
    for variant in ("klondike-1-1", "klondike-3-3"):
        yield from (deal(variant, number + 1) for number in range(count))
    yield from islice(positions.limited(positions.any_klondike)(Random(4)), count)


def sample_of_other_rules(count):
    for series in under_each(KLONDIKE_RULES, positions.any_klondike):
        yield from islice(series(Random(4)), count // 4)
    for series in under_each(ACES_UP_RULES, positions.any_aces_up):
        yield from islice(series(Random(4)), count // 4)


def coached_with_passes(count):
    """Openings, and positions in the first and the last pass."""
    for variant, number in product(("klondike-1-1", "klondike-3-3"), range(1, count + 1)):
        opening = deal(variant, number)
        moves = rule_of_thumb(opening)
        yield from (replay(opening, moves[:made]) for made in (0, 9, len(moves) - 2))


def fair_requests(position):
    game = variant_of(position)
    told = [("grade", game.encode(position))]
    hidden = game.hidden_cards(position)
    ways = (hidden, {*hidden[1:], *position.stock[2:]})
    for unseen, move in zip(ways, position.legal_moves(), strict=False):
        known = game.encode_known(position, unseen)
        told += [("coach", bytes([question, *game.moves[move]]) + known) for question in Question]
        told += [("deadlock", known), ("deadlock", game.encode(position))]
    return [(EXPORTS.index(game.search(question)), data) for question, data in told]


def compare_with_webassembly(count):
    """Gives the number of searches, in each of which both builds gave the very same answer."""
    requests = [
        (search, positions.encoded(position))
        for position in (*sample(count), *limited_sample(count), *sample_of_other_rules(count))
        for search in ((0, 1, 4) if isinstance(position, AcesUp) else (2, 3, 5))
    ]
    asked = [*sample(count // 4), *coached_with_passes(count // 4)]
    requests += [request for position in asked for request in fair_requests(position)]
    sent = b"".join(bytes([search, MEGABYTES]) + data.ljust(128) for search, data in requests)
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder) / "kernel"
        flags = ["-O0", "-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
        flags += ["-DASSERTIONS"]
        sources = [Path(__file__).with_name("native.c"), *ROOT.glob("kernel/**/*.c")]
        subprocess.run(["cc", *flags, *sources, "-lm", "-o", program], check=True)
        run = subprocess.run([program, str(BUDGET)], input=sent, stdout=subprocess.PIPE, check=True)
    for (search, data), answer in zip(requests, run.stdout.splitlines(), strict=True):
        limits = (BUDGET, MEGABYTES) if search < len(SEARCHES) else (MEGABYTES,)
        limits = () if "deadlock" in EXPORTS[search] else limits
        verdict, line, nodes = run_kernel(EXPORTS[search], data, *limits)
        assert list(map(int, answer.split())) == [verdict, nodes, *line]
    return len(requests)


if __name__ == "__main__":
    print(compare_with_webassembly(int(sys.argv[1]) // 12), "searches agreed")
