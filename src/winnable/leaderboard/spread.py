"""How a day's runs are spread, in few enough bands to draw on a phone."""

from collections.abc import Sequence
from itertools import accumulate

from winnable.leaderboard.messages import Band

MAX_BANDS = 10
_WIDTHS = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000)
_BULK = 0.95  # the share of runs that sets the width, so that a straggler cannot flatten the rest


def spread(tallies: Sequence[tuple[int, int]]) -> list[Band]:
    """Bands for pairs of actions and their number of runs, which come fewest actions first."""
    if not tallies:
        return []
    so_far = list(accumulate(runs for _, runs in tallies))
    fewest, most = tallies[0][0], tallies[-1][0]
    bulk_end = next(
        actions
        for (actions, _), runs in zip(tallies, so_far, strict=True)
        if runs >= _BULK * so_far[-1]
    )
    width = next(width for width in _WIDTHS if bulk_end // width - fewest // width < MAX_BANDS)
    start = fewest - fewest % width
    last = min((most - start) // width, MAX_BANDS - 1)
    counts = [0] * (last + 1)
    for actions, runs in tallies:
        counts[min((actions - start) // width, last)] += runs
    bands = [
        Band(least=start + index * width, most=start + (index + 1) * width - 1, runs=runs)
        for index, runs in enumerate(counts)
    ]
    bands[-1].most = max(bands[-1].most, most)
    return bands


def band_of(actions: int, bands: Sequence[Band]) -> int:
    return next(index for index, band in enumerate(bands) if actions <= band.most)
