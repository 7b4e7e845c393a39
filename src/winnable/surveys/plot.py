"""A picture of a survey: its running estimate, and how long the deals took."""

import math
from collections import Counter
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from winnable.errors import WinnableError
from winnable.solver import Verdict
from winnable.surveys.rows import Row
from winnable.surveys.tally import Survey

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_SUFFIXES = (".png", ".svg", ".pdf")
_BINS_A_DECADE = 8
_COLOURS = {Verdict.WINNABLE: "#0072b2", Verdict.UNWINNABLE: "#e69f00", Verdict.UNKNOWN: "#777777"}


class Plot:
    """Keeps only what the picture can show, so that its memory does not grow with the survey."""

    def __init__(self, path: Path, title: str) -> None:
        # A long survey must not find out at its end that it cannot be drawn.
        if find_spec("matplotlib") is None:
            raise WinnableError("a plot needs Matplotlib: install Winnable's plot extra")
        if path.suffix.lower() not in _SUFFIXES:
            raise WinnableError(f"{path}: a plot's file must be named *.png, *.svg or *.pdf")
        if not path.parent.is_dir():
            raise WinnableError(f"{path}: there is no folder {path.parent}")
        self._path, self._title = path, title
        self._history: list[Survey] = []
        self._times: dict[Verdict, Counter[int]] = {verdict: Counter() for verdict in Verdict}

    def add(self, counts: Survey, row: Row) -> None:
        if not self._history or counts.deals >= 1.02 * self._history[-1].deals:
            self._history.append(counts)
        self._times[row.verdict][math.floor(_BINS_A_DECADE * math.log10(max(row.ms, 0.001)))] += 1

    def save(self, counts: Survey) -> None:
        from matplotlib.figure import Figure

        figure = Figure(figsize=(11, 4.2), layout="constrained")
        figure.suptitle(f"{self._title}: {counts.deals:,} deals")
        _draw_estimate(figure.add_subplot(1, 2, 1), [*self._history, counts])
        _draw_times(figure.add_subplot(1, 2, 2), self._times)
        figure.savefig(self._path, dpi=130)


def _draw_estimate(axes: "Axes", history: list[Survey]) -> None:
    # The first few deals swing so widely that they would flatten the rest.
    shown = [counts for counts in history if counts.deals >= min(history[-1].deals // 10, 100)]
    deals = [counts.deals for counts in shown]
    low, high = ([100 * counts.interval[end] for counts in shown] for end in (0, 1))
    colour = _COLOURS[Verdict.WINNABLE]
    label = f"95% interval, ending at {low[-1]:.2f}% to {high[-1]:.2f}%"
    axes.fill_between(deals, low, high, color=colour, alpha=0.2, linewidth=0, label=label)
    shares = [100 * counts.winnable / counts.deals for counts in shown]
    axes.plot(deals, shares, color=colour, label="proved winnable")
    axes.set(xscale="log", xlabel="deals surveyed", ylabel="% of deals", title="Running estimate")
    axes.legend()


def _draw_times(axes: "Axes", times: dict[Verdict, Counter[int]]) -> None:
    used = [place for counter in times.values() for place in counter]
    places = range(min(used), max(used) + 1)
    edges = [10 ** (place / _BINS_A_DECADE) for place in range(places.start, places.stop + 1)]
    for verdict, counter in times.items():
        if counter:
            heights = [counter[place] for place in places]
            axes.stairs(heights, edges, color=_COLOURS[verdict], linewidth=2, label=verdict.value)
    axes.set(xscale="log", yscale="log", xlabel="milliseconds", ylabel="deals", title="Solve times")
    axes.legend()
