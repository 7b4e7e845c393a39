"""What a strong player would do now, knowing only what anyone at the table could."""

from collections.abc import Iterable
from dataclasses import dataclass
from statistics import fmean

from winnable.fair.asking import CERTAIN, ask, check_effort
from winnable.games import Position, replay, variant_of
from winnable.games.position import STOCK_MOVE
from winnable.games.view import View, showing
from winnable.playing import checked_variant, reshuffle

DEFAULT_EFFORT = 100

_STOCKS_TRIED = 16
# More turns than it takes to get through any stock twice.
_TWO_PASSES = (STOCK_MOVE,) * 50


@dataclass(frozen=True, slots=True)
class Advice:
    """The moves to play now, and an estimate of how often the fair player wins from here."""

    moves: tuple[str, ...]
    chance: float


def advise(position: Position | View, budget: int = DEFAULT_EFFORT) -> Advice:
    """What to play, judged without the face-down cards or the order of an Aces Up stock.

    The moves end no later than the one that shows an unknown card, and are empty if nothing leads
    anywhere. The chance is an estimate and never a verdict. A larger budget thinks longer. The same
    arguments give the same answer on any machine, wherever the unknown cards lie.
    """
    check_effort(budget)
    if isinstance(position, View):
        return _advise_on_view(position, budget)
    checked_variant(position)
    advice = advice_for(position, budget)
    replay(position, advice.moves)
    return advice


def play_fairly(position: Position, budget: int = DEFAULT_EFFORT) -> tuple[str, ...]:
    """The moves of a game in which all advice is followed, each played under the rules."""
    moves: list[str] = []
    advice = advise(position, budget)
    while advice.moves:
        moves += advice.moves
        position = replay(position, advice.moves)
        advice = advice_for(position, budget)
    return tuple(moves)


def advice_for(position: Position, budget: int) -> Advice:
    """As `advise`, for arguments that have been checked."""
    if position.is_won:
        return Advice((), 1.0)
    variant = variant_of(position)
    chance, moves = ask(variant, "advise", variant.encode_known(position), budget)
    return Advice(moves, chance / CERTAIN)


def _advise_on_view(view: View, budget: int) -> Advice:
    position = view._stand_in
    advice = advise(position, budget)
    if set(view.unseen) <= set(variant_of(position).hidden_cards(position)):
        return advice
    # Part of a Klondike stock is unknown. Turning is free, so a look comes before any play.
    samples = (reshuffle(view, seed) for seed in range(_STOCKS_TRIED))
    chance = fmean(advice_for(sample, max(1, budget // 4)).chance for sample in samples)
    moves = _until_shown(view, _TWO_PASSES) or _until_shown(view, advice.moves) or advice.moves
    return Advice(moves, round(chance * CERTAIN) / CERTAIN)


def _until_shown(view: View, moves: Iterable[str]) -> tuple[str, ...]:
    """The moves up to the first that shows an unseen card, or none if none does."""
    position, played = view._stand_in, []
    for move in moves:
        position = position.play(move)
        played.append(move)
        if showing(position, view.unseen):
            return tuple(played)
    return ()
