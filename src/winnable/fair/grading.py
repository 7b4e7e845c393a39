"""How hard a deal is for someone who cannot see through the cards."""

from dataclasses import dataclass
from typing import Literal

from winnable.fair.asking import CERTAIN, check_effort, run
from winnable.games import Position, variant_of
from winnable.playing import checked_variant
from winnable.solver import Verdict, solve

Label = Literal["easy", "medium", "hard"]
LABELS: tuple[Label, ...] = ("easy", "medium", "hard")

GRADING_GAMES = 50


@dataclass(frozen=True, slots=True)
class Difficulty:
    """A deal's grade, or None unless it is proved winnable, and the share of games won on it."""

    label: Label | None
    share: float


def difficulty(opening: Position, budget: int = GRADING_GAMES) -> Difficulty:
    """Grade a deal by how often a fair player that sometimes slips wins it, in `budget` games."""
    check_effort(budget)
    checked_variant(opening)
    share = share_won(opening, budget)
    is_winnable = solve(opening).verdict is Verdict.WINNABLE
    return Difficulty(label_for(opening, share) if is_winnable else None, share)


def share_won(opening: Position, games: int) -> float:
    """The games are the same on every call, so fewer of them are the first of more."""
    variant = variant_of(opening)
    return run(variant, "grade", variant.encode(opening), games)[0] / CERTAIN


def label_for(opening: Position, share: float) -> Label:
    easy, medium = variant_of(opening).grade_thresholds
    return "easy" if share >= easy else "medium" if share >= medium else "hard"
