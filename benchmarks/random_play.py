"""Random play against another release, in one run: python benchmarks/random_play.py [COMMIT]

Each side plays the same seeded games in a process of its own, and is timed in processor time.
"""

import io
import os
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[1]
FIRST_RELEASE = "6cd17ef"
ROUNDS = 5

PLAY = """
import random, sys, time, winnable, zlib
chooser, played = random.Random(1), []
openings = [winnable.deal(sys.argv[1], n, draw=int(sys.argv[2])) for n in range(1, 51)]
start = time.process_time()
for position in openings:
    for _ in range(200):
        if not (moves := position.legal_moves()):
            break
        played.append(moves)
        position = position.play(chooser.choice(moves))
print(1e6 * (time.process_time() - start) / len(played), zlib.crc32(str(played).encode()))
"""


def play(source: Path, game: str, draw: int) -> tuple[float, str]:
    """Microseconds a move, and a checksum of every list of legal moves."""
    command = [sys.executable, "-c", PLAY, game, str(draw)]
    output = subprocess.check_output(command, env=os.environ | {"PYTHONPATH": str(source)})
    microseconds, checksum = output.decode().split()
    return float(microseconds), checksum


def main() -> None:
    commit = sys.argv[1] if len(sys.argv) > 1 else FIRST_RELEASE
    archive = subprocess.check_output(["git", "archive", commit, "src"], cwd=ROOT)
    with tempfile.TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        tar.extractall(folder, filter="data")
        print(f"| Game | µs a move in {commit} | Now | Times as fast |\n|---|---|---|---|")
        for game, draw in (("klondike", 1), ("klondike", 3), ("aces-up", 1)):
            sides = (Path(folder) / "src", ROOT / "src") * ROUNDS
            runs = [play(source, game, draw) for source in sides]
            if len({checksum for _, checksum in runs}) > 1:
                sys.exit(f"the legal moves of {game} differ")
            before, now = (min(time for time, _ in runs[side::2]) for side in (0, 1))
            print(f"| {game}, draw {draw} | {before:.1f} | {now:.1f} | {before / now:.1f} |")


if __name__ == "__main__":
    main()
