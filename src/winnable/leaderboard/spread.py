"""How a day's runs are spread, in few enough bands to draw on a phone."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate, pairwise

from winnable.leaderboard.schemas import Band

MAX_BANDS = 10
_WIDTHS = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000)
_BULK = 0.95  # the share of runs that sets the width, so that a straggler cannot flatten the rest


def spread(tallies: Sequence[Sequence[int]]) -> list[Band]:
    """Bands for pairs of actions and their number of runs, which come fewest actions first."""
    if not tallies:
        return []
    lengths, counts = zip(*tallies, strict=True)
    runs_before = [0, *accumulate(counts)]
    fewest, most = lengths[0], lengths[-1]
    bulk_end = lengths[bisect_left(runs_before, _BULK * runs_before[-1]) - 1]
    width = next(width for width in _WIDTHS if bulk_end // width - fewest // width < MAX_BANDS)
    starts = range(fewest - fewest % width, most + 1, width)[:MAX_BANDS]
    edges = [*starts, max(starts[-1] + width, most + 1)]
    below = {edge: runs_before[bisect_left(lengths, edge)] for edge in edges}
    return [
        Band(least=start, most=end - 1, runs=below[end] - below[start])
        for start, end in pairwise(edges)
    ]


def band_of(actions: int, bands: Sequence[Band]) -> int:
    return next(index for index, band in enumerate(bands) if actions <= band.most)
