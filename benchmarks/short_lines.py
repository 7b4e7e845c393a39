"""How short the lines are, and what they cost: python benchmarks/short_lines.py MINIMA

MINIMA is a tab-separated file with the columns deck, shortest1 and shortest3: a deck line, and the
fewest moves that win it turning one and three, recycles not counted. Other cells are passed over.

--beside CHECKOUT gives only par, at the --draw named, here and in another checkout.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path
from statistics import mean

from solver_rig import DATA, ROOT, Run, read_rows, show, show_heading, solve_decks

import winnable
from winnable.budgets import QUICK_BUDGET

Searches = dict[str, tuple[str, ...]]

SEARCHES: Searches = {
    "`solve`": (),
    "Quick": ("--short", "--budget", str(QUICK_BUDGET)),
    "`short_line`": ("--short",),
}


def without_recycles(deck: str, draw: int, moves: Sequence[str]) -> int:
    position = winnable.Klondike.from_deck([*map(winnable.Card.parse, deck.split())], draw)
    counted = 0
    for move in moves:
        counted += move != "d" or bool(position.stock)
        position = position.play(move)
    return counted


def costs(run: Run) -> tuple[str, str]:
    return f"{run.cpu_seconds / len(run.results):.3f} s", f"{run.peak_megabytes:.0f} MB"


def show_klondike(
    rows: list[dict[str, str]], draw: int, searches: Searches, checkout: Path = ROOT
) -> None:
    cells = {row["deck"]: row[f"shortest{draw}"] for row in rows}
    minima = {deck: int(cell) for deck, cell in cells.items() if cell.isdigit()}
    for name, options in searches.items():
        run = solve_decks("klondike", minima, "--draw", str(draw), *options, checkout=checkout)
        excess = {
            deck: without_recycles(deck, draw, result["moves"]) / minima[deck] - 1
            for deck, result in zip(minima, run.results, strict=True)
            if result["moves"]
        }
        over = f"{mean(excess.values()):.2%}", f"{max(excess.values()):.1%}"
        equal = f"{mean(share == 0 for share in excess.values()):.0%}"
        show(f"Turning {draw}", name, f"{len(excess)} of {len(minima)}", *over, equal, *costs(run))
        for deck, share in excess.items():
            if share < 0:
                print(f"Shorter than its listed minimum of {minima[deck]}: {deck}")


def show_aces_up() -> None:
    decks = [row["deck"] for row in read_rows(DATA / "aces-up.tsv") if row["verdict"] == "winnable"]
    for name, options in SEARCHES.items():
        run = solve_decks("aces-up", decks, *options)
        lines = [result["moves"] for result in run.results if result["moves"]]
        to_gaps = mean(sum(move.isdigit() for move in line) for line in lines)
        show(name, f"{len(lines)} of {len(decks)}", f"{to_gaps:.2f}", *costs(run))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("minima", type=Path)
    parser.add_argument("--beside", type=Path, metavar="CHECKOUT")
    parser.add_argument("--draw", type=int, choices=(1, 3), default=3)
    arguments = parser.parse_args()
    rows = read_rows(arguments.minima)
    cost_names = "CPU a deal", "Peak memory"
    show_heading("Klondike", "Search", "Won", "Mean excess", "Worst", "At the minimum", *cost_names)
    if arguments.beside:
        for name, checkout in (("Here", ROOT), ("The other", arguments.beside)):
            show_klondike(rows, arguments.draw, {name: ("--short",)}, checkout)
        return
    for draw in (1, 3):
        show_klondike(rows, draw, SEARCHES)
    print()
    show_heading("Aces Up", "Won", "Mean moves to gaps", *cost_names)
    show_aces_up()


if __name__ == "__main__":
    main()
