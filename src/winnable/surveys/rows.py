"""What a survey learns about one deal."""

from typing import NamedTuple

from winnable.games import AnyGame
from winnable.solver import Verdict
from winnable.timing import timed_solve


class Settings(NamedTuple):
    game: AnyGame
    budget: int

    def __str__(self) -> str:
        return f"{self.game} with a budget of {self.budget:,}"


class Row(NamedTuple):
    deal: int
    verdict: Verdict
    rule_of_thumb_won: bool
    line_length: int
    nodes: int
    ms: float


def examine(settings: Settings, deal: int) -> Row:
    position = settings.game.numbered(deal)
    result, ms = timed_solve(position, settings.budget)
    won = any(reached.is_won for _, reached in settings.game.rule_of_thumb(position))
    return Row(deal, result.verdict, won, len(result.moves), result.nodes, ms)
