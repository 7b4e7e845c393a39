"""Fitting a player's `lift`, which makes up for play-outs being poorer than real games."""

from collections.abc import Iterable

import winnable
from winnable.games import AnyVariant

#: Far from the deals that the benchmarks measure.
FIRST_DEAL = 500_001


def lift_to_add(variant: AnyVariant, deals: int) -> float:
    """By least squares, over every chance that the built kernel gives in so many games."""
    cases: list[tuple[float, bool]] = []
    for position in map(variant.numbered, range(FIRST_DEAL, FIRST_DEAL + deals)):
        chances = []
        while (advice := winnable.advise(position)).moves:
            chances.append(advice.chance)
            position = winnable.replay(position, advice.moves)
        cases += ((chance, position.is_won) for chance in chances)
    return best_fit(cases)


def best_fit(cases: Iterable[tuple[float, bool]]) -> float:
    """A lift of 1 would raise a chance c by 4c(1 - c)."""
    pairs = [(4 * chance * (1 - chance), won - chance) for chance, won in cases]
    return sum(slope * error for slope, error in pairs) / sum(slope**2 for slope, _ in pairs)
