"""The speed of both solvers: python benchmarks/solvers.py

Solves the deals of tests/data on one core through `winnable solve --file ... --json`. A deal's time
is capped at a second, and an `unknown` counts as the full second. Needs Linux or macOS.

--beside CHECKOUT compares CPU time with another checkout instead. --passes times limited passes,
and --rules the other rules. --hard FILE decides the deals that Solvitaire left open.
"""

import argparse
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

from coach import time_hints
from page_rig import summary
from pyksolve.solver import Solitaire
from solver_rig import DATA, ROOT, Run, read_rows, show, show_heading, solve_decks

import winnable
from winnable.budgets import PAGE_MEGABYTES
from winnable.games import variant_of
from winnable.solver.kernel import Kernel

GAMES = {
    "Aces Up": ("aces-up",),
    "Klondike turning 1": ("klondike",),
    "Klondike turning 3": ("klondike", "--draw", "3"),
}
BATCH = 250
CAP_MS = 1000
HARD_BUDGET = "50000000"
PEER_SAMPLE = 20
PEER_POSITIONS = 1_000_000


def in_time(run: Run, verdict: str) -> list[bool]:
    return [result["verdict"] == verdict and result["ms"] <= CAP_MS for result in run.results]


def capped_seconds(milliseconds: Sequence[float]) -> float:
    return sum(min(time, CAP_MS) for time in milliseconds) / 1000


def seconds(run: Run, deals: int | None = None) -> float:
    results = run.results[:deals]
    return capped_seconds([CAP_MS if r["verdict"] == "unknown" else r["ms"] for r in results])


def totals(run: Run) -> str:
    undecided = len(run.results) - sum(in_time(run, "winnable") + in_time(run, "unwinnable"))
    nodes = sum(result["nodes"] for result in run.results)
    return f"{seconds(run):.1f} s, {undecided} undecided, {nodes / 1e6:.1f}M positions"


def solve_rows(game: str, rows: list[dict[str, str]], known: str, *options: str) -> Run:
    """Stops if a verdict contradicts the `known` column."""
    run = solve_decks(game, (row["deck"] for row in rows), *options)
    for row, result in zip(rows, run.results, strict=True):
        if {row[known], result["verdict"]} == {"winnable", "unwinnable"}:
            sys.exit(f"{result['verdict']} contradicts the data for {row['deck']}")
    return run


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
    position = winnable.deal("aces-up", hardest["deck"])
    kernel = Kernel()
    kernel.run("most_discards", variant_of(position).encode(position), 200_000_000, PAGE_MEGABYTES)
    return kernel.memory_bytes() / 2**20


def decks_of(game: str) -> list[str]:
    return [row["deck"] for row in read_rows(DATA / f"{game}.tsv")]


def compare_with(other: Path) -> None:
    """The two take turns, a batch at a time, so that both meet the same load. Starting up, which
    a run of one easy search measures, is not counted.
    """
    show_heading("1,000 deals", "CPU", "The other's", "Ratio", "Verdicts that differ")
    for name, (game, *options) in GAMES.items():
        decks, cpu, differing = decks_of(game), {ROOT: 0.0, other: 0.0}, 0
        for start in range(0, len(decks), BATCH):
            verdicts = []
            for checkout in cpu:
                run = solve_decks(game, decks[start : start + BATCH], *options, checkout=checkout)
                idle = solve_decks(game, decks[:1], "--budget", "1", checkout=checkout)
                cpu[checkout] += run.cpu_seconds - idle.cpu_seconds
                verdicts.append([result["verdict"] for result in run.results])
            differing += sum(len(set(pair)) > 1 for pair in zip(*verdicts, strict=True))
        times = (f"{cpu[checkout]:.2f} s" for checkout in (ROOT, other))
        show(name, *times, f"{cpu[ROOT] / cpu[other]:.2f}", differing)


def show_limited_passes() -> None:
    show_heading("1,000 deals", "CPU", "Undecided", "Positions", "Peak memory")
    for draw, passes in (("1", "1"), ("3", "3")):
        run = solve_decks("klondike", decks_of("klondike"), "--draw", draw, "--passes", passes)
        undecided = sum(result["verdict"] == "unknown" for result in run.results)
        nodes = sum(result["nodes"] for result in run.results)
        costs = f"{nodes / 1e6:.1f}M", f"{run.peak_megabytes:.0f} MB"
        show(f"Turning {draw}, passes {passes}", f"{run.cpu_seconds:.1f} s", undecided, *costs)


def show_other_rules() -> None:
    show_heading("100 deals", "A deal", "Undecided", "lonelybot", "Solvitaire", "Peak memory")
    all_rows = read_rows(DATA / "klondike-rules.tsv")
    for variant in dict.fromkeys(row["variant"] for row in all_rows):
        rows = [row for row in all_rows if row["variant"] == variant]
        for row in rows:
            row["deck"] = winnable.format_deal(winnable.deal(variant, row["deal"]))
        run = solve_rows(variant, rows, "verdict")
        peers = ([row[f"{peer}_ms"] for row in rows] for peer in ("lonelybot", "solvitaire"))
        theirs = (f"{fmean(map(float, times)):.1f} ms" if times[0] else "" for times in peers)
        undecided = len(rows) - sum(in_time(run, "winnable") + in_time(run, "unwinnable"))
        ours = f"{1000 * seconds(run) / len(rows):.1f} ms"
        show(f"`{variant}`", ours, undecided, *theirs, f"{run.peak_megabytes:.0f} MB")


def show_hard_deals(path: Path) -> None:
    show_heading("Draw", "Published", "Winnable", "Unwinnable", "Unknown", "CPU")
    all_rows = read_rows(path)
    for draw, published in sorted({(row["draw"], row["published"]) for row in all_rows}):
        rows = [row for row in all_rows if (row["draw"], row["published"]) == (draw, published)]
        run = solve_rows("klondike", rows, "published", "--draw", draw, "--budget", HARD_BUDGET)
        verdicts = [result["verdict"] for result in run.results]
        counts = map(verdicts.count, ("winnable", "unwinnable", "unknown"))
        show(draw, published, *counts, f"{run.cpu_seconds:.0f} s")


def show_speed() -> None:
    show_heading("Measure", "Winnable", "Others")
    aces_rows, klondike_rows = read_rows(DATA / "aces-up.tsv"), read_rows(DATA / "klondike.tsv")
    aces = solve_rows("aces-up", aces_rows, "verdict")
    found = zip(aces_rows, in_time(aces, "winnable"), strict=True)
    known_wins = [won for row, won in found if row["verdict"] == "winnable"]
    wins = f"{sum(known_wins)} of {len(known_wins)} known wins"
    show("Aces Up, 1,000 deals", f"{totals(aces)}, {wins}", "")
    peak = aces.peak_megabytes
    # Before pyksolve swells this process, since a child's peak counts its parent's memory.
    runs = {n: solve_rows("klondike", klondike_rows, f"draw{n}", "--draw", str(n)) for n in (1, 3)}
    for draw, run in runs.items():
        peak = max(peak, run.peak_megabytes)
        peer = [float(row[f"peer_ms{draw}"]) for row in klondike_rows]
        undecided = sum(time > CAP_MS for time in peer)
        name = f"Klondike turning {draw}"
        reference = f"lonelybot: {capped_seconds(peer):.1f} s, {undecided} undecided"
        show(f"{name}, 1,000 deals", totals(run), reference)
        sample = time_pyksolve(klondike_rows[:PEER_SAMPLE], draw)
        show(f"{name}, the first {PEER_SAMPLE}", f"{seconds(run, PEER_SAMPLE):.2f} s", sample)
    show("Peak memory of those processes", f"{peak:.0f} MB", "lonelybot: 887 MB")
    show("Kernel memory in the page", f"{page_megabytes(aces_rows, aces):.0f} MB", "")
    show("Aces Up hint, CPU slowed 4 times", summary(time_hints()), "")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", type=Path, metavar="CHECKOUT")
    parser.add_argument("--passes", action="store_true")
    parser.add_argument("--rules", action="store_true")
    parser.add_argument("--hard", type=Path, metavar="FILE")
    arguments = parser.parse_args()
    if arguments.beside:
        compare_with(arguments.beside)
    elif arguments.passes:
        show_limited_passes()
    elif arguments.rules:
        show_other_rules()
    elif arguments.hard:
        show_hard_deals(arguments.hard)
    else:
        show_speed()


if __name__ == "__main__":
    main()
