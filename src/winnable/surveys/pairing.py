"""Two surveys of the same deals, compared deal by deal."""

import math
from collections import Counter
from dataclasses import dataclass

from winnable.solver import Verdict
from winnable.surveys.rows import Row
from winnable.surveys.tally import Z_95, Survey

_LOST, _OPEN, _WON = range(3)
_OF_VERDICT = {Verdict.UNWINNABLE: _LOST, Verdict.UNKNOWN: _OPEN, Verdict.WINNABLE: _WON}


@dataclass(frozen=True, slots=True)
class PairedSurvey:
    """Two surveys, and the deals that only one of them wins.

    With a player, a win is that player's. Without one, it is a deal that can be won.
    """

    first: Survey
    second: Survey
    only_first: tuple[int, ...]
    only_second: tuple[int, ...]
    #: How many deals either survey left unknown.
    undecided: int
    #: A 95% interval for the `difference` over all deals. Each end takes the undecided deals in
    #: the way that moves it furthest.
    interval: tuple[float, float]

    @property
    def difference(self) -> float:
        """The share of the deals that the first wins, less that of the second."""
        return (len(self.only_first) - len(self.only_second)) / self.first.deals


class Outcomes:
    """How each deal of a survey ended, at a byte each."""

    def __init__(self, deals: range, *, by_player: bool) -> None:
        self._deals, self._by_player = deals, by_player
        self.codes = bytearray(len(deals))

    def add(self, row: Row) -> None:
        code = _WON * row.player_won if self._by_player else _OF_VERDICT[row.verdict]
        self.codes[self._deals.index(row.deal)] = code


def pair(deals: range, counts: list[Survey], first: Outcomes, second: Outcomes) -> PairedSurvey:
    def deals_with(*codes: int) -> tuple[int, ...]:
        ends = zip(deals, zip(first.codes, second.codes, strict=True), strict=True)
        return tuple(deal for deal, end in ends if end == codes)

    cells = Counter(zip(first.codes, second.codes, strict=True))
    swapped = Counter({(other, one): count for (one, other), count in cells.items()})
    return PairedSurvey(
        counts[0],
        counts[1],
        only_first=deals_with(_WON, _LOST),
        only_second=deals_with(_LOST, _WON),
        undecided=sum(count for cell, count in cells.items() if _OPEN in cell),
        interval=(_least_lead(cells), -_least_lead(swapped)),
    )


def _least_lead(cells: Counter[tuple[int, int]]) -> float:
    """The low end of Agresti and Min's interval, which adds half a deal to each of four cells."""
    ahead = 0.5 + cells[_WON, _LOST]
    behind = 0.5 + sum(n for (one, other), n in cells.items() if one != _WON and other != _LOST)
    deals = cells.total() + 2
    spread = Z_95 * math.sqrt(ahead + behind - (ahead - behind) ** 2 / deals)
    return max((ahead - behind - spread) / deals, -1.0)
