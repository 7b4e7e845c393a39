"""What each rule is worth, beside the published figures: python benchmarks/other_rules.py FOLDER

It prints a table and draws docs/other-rules.png. FOLDER keeps each survey's rows, so a stopped run
resumes.
"""

import argparse
from pathlib import Path

from matplotlib.figure import Figure
from solver_rig import ROOT, show, show_heading

import winnable
from winnable.parallel import usable_cores

DRAWS = range(1, 8)
#: Percent that can be won, by draw, from Blake and Gent (JAIR 85, 2026; arXiv 1906.12314).
BY_DRAW = {
    "": (90.480, 88.620, 81.945, 69.337, 53.434, 35.854, 23.779),
    "-no-returns": (90.204, 88.289, 81.524, 68.723, 52.638, 34.982, 22.952),
}
PUBLISHED = {
    **{
        f"klondike-{draw}{rule}": share
        for rule, shares in BY_DRAW.items()
        for draw, share in zip(DRAWS, shares, strict=True)
    },
    "klondike-3-any-gaps": 94.959,
    "aces-up-forced": 23.688,  # from matssson/aces-up
    "aces-up-ace-gaps": None,
}


def show_row(variant: str, counts: winnable.Survey) -> None:
    low, high = (100 * end for end in counts.interval)
    published = PUBLISHED[variant]
    theirs = (
        f"{published:.3f}%{'' if low <= published <= high else ', outside'}" if published else ""
    )
    share = f"{counts.winnable / counts.deals:.2%}"
    show(f"`{variant}`", share, counts.unknown, f"{low:.2f} to {high:.2f}%", theirs)


def draw_plot(surveys: dict[str, winnable.Survey], path: Path) -> None:
    figure = Figure(figsize=(10, 4), layout="constrained")
    shares, gaps = figure.add_subplot(1, 2, 1), figure.add_subplot(1, 2, 2)
    series = (("", "usual rules", "#0072b2", -0.08), ("-no-returns", "no returns", "#d55e00", 0.08))
    for rule, label, colour, shift in series:
        counts = [surveys[f"klondike-{draw}{rule}"] for draw in DRAWS]
        ours = [100 * each.winnable / each.deals for each in counts]
        errors = [
            [
                abs(100 * each.interval[end] - share)
                for each, share in zip(counts, ours, strict=True)
            ]
            for end in (0, 1)
        ]
        apart = [share - theirs for share, theirs in zip(ours, BY_DRAW[rule], strict=True)]
        marker = "s" if rule else "o"
        shares.plot(DRAWS, ours, marker=marker, markersize=4, color=colour, label=label)
        places = [draw + shift for draw in DRAWS]
        gaps.errorbar(places, apart, errors, fmt=marker, capsize=3, color=colour, label=label)
    gaps.axhline(0, color="black", linewidth=1)
    shares.set(title="Klondike deals that can be won", xlabel="cards turned", ylabel="% of deals")
    gaps.set(
        title="Ours less the published, with 95% intervals", xlabel="cards turned", ylabel="points"
    )
    shares.legend()
    figure.savefig(path, dpi=90)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    parser.add_argument("--deals", type=int, default=20_000)
    parser.add_argument("--jobs", type=int, default=usable_cores())
    arguments = parser.parse_args()
    arguments.folder.mkdir(exist_ok=True)
    show_heading("Variant", "Winnable", "Unknown", "95% interval", "Published")
    surveys = {}
    for variant in PUBLISHED:
        rows = arguments.folder / f"{variant}.csv"
        deals = range(1, arguments.deals + 1)
        surveys[variant] = winnable.survey(variant, deals, jobs=arguments.jobs, output=rows)
        show_row(variant, surveys[variant])
    draw_plot(surveys, ROOT / "docs" / "other-rules.png")


if __name__ == "__main__":
    main()
