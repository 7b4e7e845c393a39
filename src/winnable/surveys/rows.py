"""What a survey learns about one deal."""

from typing import NamedTuple

from winnable.games.variant import Variant
from winnable.solver import Verdict
from winnable.surveys.rule_of_thumb import rule_of_thumb_wins
from winnable.timing import timed_solve


class Settings(NamedTuple):
    variant: Variant
    budget: int

    def __str__(self) -> str:
        return f"{self.variant} with a budget of {self.budget:,}"


class Row(NamedTuple):
    deal: int
    verdict: Verdict
    rule_of_thumb_won: bool
    line_length: int
    nodes: int
    ms: float


def examine(settings: Settings, deal: int) -> Row:
    position = settings.variant.numbered(deal)
    result, ms = timed_solve(position, settings.budget)
    won = rule_of_thumb_wins(position)
    return Row(deal, result.verdict, won, len(result.moves), result.nodes, ms)
