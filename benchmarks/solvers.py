"""Both solvers against their targets: python benchmarks/solvers.py

Solves the deals of tests/data on one core through `winnable solve --file ... --json`. A deal's time
is capped at a second, and an `unknown` counts as the full second. Needs Linux or macOS.
"""

import csv
import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from coach import time_hints
from page_rig import summary
from pyksolve.solver import Solitaire

import winnable
from winnable.site.values import TABLE_MEGABYTES
from winnable.solver.encoding import encode_position
from winnable.solver.kernel import Kernel

DATA = Path(__file__).parents[1] / "tests" / "data"
CAP_MS = 1000
PEER_SAMPLE = 20
PEER_POSITIONS = 1_000_000


@dataclass
class Run:
    results: list[dict[str, Any]]
    peak_megabytes: float

    def in_time(self, verdict: str) -> list[bool]:
        return [result["verdict"] == verdict and result["ms"] <= CAP_MS for result in self.results]

    def seconds(self, deals: int | None = None) -> float:
        return capped_seconds(
            [CAP_MS if r["verdict"] == "unknown" else r["ms"] for r in self.results[:deals]]
        )

    def __str__(self) -> str:
        undecided = len(self.results) - sum(self.in_time("winnable") + self.in_time("unwinnable"))
        nodes = sum(result["nodes"] for result in self.results)
        return f"{self.seconds():.1f} s, {undecided} undecided, {nodes / 1e6:.1f}M positions"

    def median_line(self) -> float:
        return statistics.median(len(result["moves"]) for result in self.results if result["moves"])


def capped_seconds(milliseconds: Sequence[float]) -> float:
    return sum(min(time, CAP_MS) for time in milliseconds) / 1000


def read_rows(name: str) -> list[dict[str, str]]:
    with (DATA / name).open(encoding="ascii") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def solve_file(game: str, known: str, *options: str) -> Run:
    """Solves a game's data file, and stops if a verdict contradicts the `known` column."""
    command = [sys.executable, "-m", "winnable", "solve", game, "--json", *options]
    command += ["--file", str(DATA / f"{game}.tsv")]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout
        results = [json.loads(line) for line in process.stdout]
        usage = os.wait4(process.pid, 0)[2]
    for row, result in zip(read_rows(f"{game}.tsv"), results, strict=True):
        if {row[known], result["verdict"]} == {"winnable", "unwinnable"}:
            sys.exit(f"{result['verdict']} contradicts the data for {row['deck']}")
    return Run(results, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


def time_pyksolve(rows: list[dict[str, str]], draw: int) -> str:
    times, undecided = [], 0
    for row in rows:
        peer = Solitaire()
        peer.load_solitaire(
            winnable.format_deal(winnable.deal("klondike", row["deck"]), "klondikesolver")
        )
        peer.reset_game(draw)
        start = time.perf_counter()
        gave_up = peer.solve_fast(0, 0, PEER_POSITIONS).name == "CouldNotComplete"
        times.append(CAP_MS if gave_up else 1000 * (time.perf_counter() - start))
        undecided += times[-1] >= CAP_MS
    return f"pyksolve: {capped_seconds(times):.1f} s, {undecided} undecided"


def page_megabytes(rows: list[dict[str, str]], run: Run) -> float:
    """The kernel's whole memory after the hardest Aces Up search that the page could start."""
    hardest = max(zip(rows, run.results, strict=True), key=lambda pair: pair[1]["nodes"])[0]
    position = encode_position(winnable.deal("aces-up", hardest["deck"]))
    kernel = Kernel()
    kernel.run("most_discards", position, 200_000_000, TABLE_MEGABYTES)
    return kernel.memory_bytes() / 2**20


def show(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def main() -> None:
    show("Measure", "Winnable", "Reference", "Target")
    print("|---|---|---|---|")
    aces_rows, klondike_rows = read_rows("aces-up.tsv"), read_rows("klondike.tsv")
    aces = solve_file("aces-up", "verdict")
    found = zip(aces_rows, aces.in_time("winnable"), strict=True)
    known_wins = [won for row, won in found if row["verdict"] == "winnable"]
    show(
        "Aces Up, 1,000 deals",
        f"{aces}, {sum(known_wins)} of {len(known_wins)} known wins",
        f"trial search: {capped_seconds([float(row['trial_ms']) for row in aces_rows]):.0f} s",
        "30 s, 10 undecided, every known win",
    )
    runs = {draw: solve_file("klondike", f"draw{draw}", "--draw", str(draw)) for draw in (1, 3)}
    for draw, run in runs.items():
        peer = [float(row[f"peer_ms{draw}"]) for row in klondike_rows]
        seconds, undecided = capped_seconds(peer), sum(time > CAP_MS for time in peer)
        name = f"Klondike turning {draw}"
        reference = f"lonelybot: {seconds:.1f} s, {undecided} undecided"
        show(f"{name}, 1,000 deals", run, reference, f"{seconds / 2:.1f} s")
        sample = time_pyksolve(klondike_rows[:PEER_SAMPLE], draw)
        show(f"{name}, the first {PEER_SAMPLE}", f"{run.seconds(PEER_SAMPLE):.2f} s", sample, "")
    lines = " and ".join(f"{run.median_line():.0f}" for run in runs.values())
    show("Median Klondike line, turning 1 and 3", lines, "lonelybot: 240 and 170", 160)
    peak = max(run.peak_megabytes for run in (aces, *runs.values()))
    show("Peak memory of those processes", f"{peak:.0f} MB", "lonelybot: 887 MB", "")
    show("Kernel memory in the page", f"{page_megabytes(aces_rows, aces):.0f} MB", "", "64 MB")
    show("Aces Up hint, CPU slowed 4 times", summary(time_hints()), "", "50 ms, 95% within 1 s")


if __name__ == "__main__":
    main()
