"""Write the vectors that hold the page's rules equal to Python's. `--check` only compares."""

import argparse
import json
import random
import sys
import zlib
from collections.abc import Iterator
from functools import partial
from itertools import count, islice
from pathlib import Path

from winnable.games import Position, find_variant, variant_of

VECTORS = Path(__file__).parents[1] / "tests" / "page" / "vectors.json"
LONGEST_WALK = 220
# For each game, the depth to which positions are counted.
DEPTHS = {find_variant("aces-up"): 7} | {
    find_variant(f"klondike-{options}"): 4 for options in ("1", "3", "1-1", "3-3")
}


def advances(position: Position, move: str) -> bool:
    """Whether a legal move looks like progress to someone who thinks no further."""
    variant = variant_of(position)
    if not variant.has_waste:
        return move != "d"
    uncovers = variant.listing(position.play(move)).face_down != variant.listing(position).face_down
    return uncovers or move.startswith("w") or move.endswith("f")


def walk(position: Position, seed: int, whim: float) -> list[tuple[Position, str]]:
    """Positions, each with the move played from it: mostly a sensible one, at `whim` any."""
    # Only random() is promised to give the same numbers in every version of Python.
    chance = random.Random(seed).random
    steps: list[tuple[Position, str]] = []
    while len(steps) < LONGEST_WALK and (moves := position.legal_moves()):
        move = moves[int(chance() * len(moves))]
        if chance() >= whim:
            move = next(filter(partial(advances, position), moves), moves[-1])
        steps.append((position, move))
        position = position.play(move)
    return [*steps, (position, "")]


def counts_by_depth(position: Position, depth: int) -> Iterator[int]:
    """How many different positions lie 1, 2, ... moves ahead."""
    level = {position}
    for _ in range(depth):
        level = {before.play(move) for before in level for move in before.legal_moves()}
        yield len(level)


def vectors() -> Iterator[dict[str, object]]:
    for variant, depth in DEPTHS.items():
        wins = (n for n in count(1) if walk(variant.numbered(n), n, 0)[-1][0].is_won)
        walks = [(n, 0.0) for n in islice(wins, 1)] + [(n, n / 8) for n in range(1, 7)]
        for number, whim in walks:
            start = variant.numbered(number)
            yield {
                "game": variant.game,
                "number": number,
                "draw": 1,
                **variant.options,
                "tokens": " ".join(sorted(variant.moves)),
                "counts": list(counts_by_depth(start, depth)),
                # The position's checksum, whether it is won, its legal moves, and the one played.
                "steps": [
                    [
                        zlib.adler32(variant.encode(position)),
                        int(position.is_won),
                        " ".join(sorted(position.legal_moves())),
                        move,
                    ]
                    for position, move in walk(start, number, whim)
                ],
            }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="fail if the file is out of date")
    check = parser.parse_args().check
    lines = (json.dumps(vector, separators=(",", ":")) for vector in vectors())
    text = "[\n" + ",\n".join(lines) + "\n]\n"
    if not check:
        VECTORS.write_bytes(text.encode())
    elif VECTORS.read_text(encoding="ascii") != text:
        sys.exit(f"{VECTORS.name} is out of date: run scripts/make_vectors.py")


if __name__ == "__main__":
    main()
