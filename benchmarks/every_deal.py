"""Decides every numbered deal: python benchmarks/every_deal.py FOLDER

It takes about three hours of CPU. FOLDER keeps the surveys' rows, so a stopped run resumes. The
Aces Up page quotes the count that this writes.
"""

import argparse
import csv
import json
from collections import Counter
from pathlib import Path

from solver_rig import ROOT, show, show_heading

import winnable
from winnable.budgets import MAX_BUDGET
from winnable.links import LAST_DEAL
from winnable.parallel import usable_cores

#: Each variant, and the file of the site that quotes it, if any.
VARIANTS = {"aces-up": "aces_up_every_deal.json", "klondike-1": None, "klondike-3": None}
VERDICTS = ("winnable", "unwinnable", "unknown")
HARDEST = 3

#: For each deal, its verdict and the positions that were searched.
Answers = dict[int, tuple[str, int]]


def read_answers(path: Path) -> Answers:
    with path.open(encoding="ascii") as file:
        return {
            int(row["deal"]): (row["verdict"], int(row["nodes"])) for row in csv.DictReader(file)
        }


def decide(variant: str, folder: Path, jobs: int) -> Answers:
    """The few deals that outlast the default budget get the largest."""
    rows, again = folder / f"{variant}.csv", folder / f"{variant}-again.csv"
    winnable.survey(variant, range(1, LAST_DEAL + 1), jobs=jobs, output=rows)
    answers = read_answers(rows)
    left = [deal for deal, (verdict, _) in answers.items() if verdict == "unknown"]
    for deal in left:
        winnable.survey(variant, range(deal, deal + 1), budget=MAX_BUDGET, output=again)
    return answers | (read_answers(again) if left else {})


def hardest(answers: Answers, wanted: str) -> str:
    costs = [(nodes, deal) for deal, (verdict, nodes) in answers.items() if verdict == wanted]
    return ", ".join(
        f"{deal} ({nodes / 1e6:,.0f}M)" for nodes, deal in sorted(costs)[: -HARDEST - 1 : -1]
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    parser.add_argument("--only", choices=VARIANTS)
    parser.add_argument("--jobs", type=int, default=usable_cores())
    arguments = parser.parse_args()
    arguments.folder.mkdir(exist_ok=True)
    show_heading("Variant", *map(str.capitalize, VERDICTS), "Hardest wins", "Hardest losses")
    for variant in [arguments.only] if arguments.only else VARIANTS:
        answers = decide(variant, arguments.folder, arguments.jobs)
        counts = Counter(verdict for verdict, _ in answers.values())
        cells = (f"{counts[verdict]:,}" for verdict in VERDICTS)
        show(f"`{variant}`", *cells, *(hardest(answers, verdict) for verdict in VERDICTS[:2]))
        if name := VARIANTS[variant]:
            quoted = {"deals": len(answers), **{verdict: counts[verdict] for verdict in VERDICTS}}
            (ROOT / "src" / "winnable" / "site" / name).write_text(json.dumps(quoted) + "\n")


if __name__ == "__main__":
    main()
