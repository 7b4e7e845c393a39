"""A survey's counts, and the interval that they give."""

import math
from dataclasses import dataclass

from winnable.solver import Verdict

Z_95 = 1.959963984540054


@dataclass(frozen=True, slots=True)
class Survey:
    """How many deals got each verdict, and how many the rule-of-thumb player won."""

    winnable: int = 0
    unwinnable: int = 0
    unknown: int = 0
    rule_of_thumb_wins: int = 0

    @property
    def deals(self) -> int:
        return self.winnable + self.unwinnable + self.unknown

    @property
    def interval(self) -> tuple[float, float]:
        """A 95% interval for the share of all deals that can be won.

        Its low end takes every undecided deal as lost, and its high end takes each as won.
        """
        return _wilson_low(self.winnable, self.deals), 1 - _wilson_low(self.unwinnable, self.deals)


@dataclass(frozen=True, slots=True)
class PlayerSurvey(Survey):
    """A `Survey` in which a player also played each deal, without seeing hidden cards."""

    player_wins: int = 0

    @property
    def player_interval(self) -> tuple[float, float]:
        """A 95% interval for the share of all deals that the player wins."""
        losses = self.deals - self.player_wins
        return _wilson_low(self.player_wins, self.deals), 1 - _wilson_low(losses, self.deals)


def count_deal(
    counts: Survey, verdict: Verdict, rule_of_thumb_won: bool, player_won: bool
) -> Survey:
    totals = (
        counts.winnable + (verdict is Verdict.WINNABLE),
        counts.unwinnable + (verdict is Verdict.UNWINNABLE),
        counts.unknown + (verdict is Verdict.UNKNOWN),
        counts.rule_of_thumb_wins + rule_of_thumb_won,
    )
    if isinstance(counts, PlayerSurvey):
        return PlayerSurvey(*totals, counts.player_wins + player_won)
    return Survey(*totals)


def _wilson_low(successes: int, trials: int) -> float:
    if not successes:
        return 0.0
    spread = Z_95 * math.sqrt(successes * (trials - successes) / trials + Z_95**2 / 4)
    return (successes + Z_95**2 / 2 - spread) / (trials + Z_95**2)
