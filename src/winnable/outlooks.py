"""What can be proved of a game whose cards are not all known."""

from collections import Counter
from dataclasses import dataclass
from math import factorial

from winnable.budgets import (
    OUTLOOK_BUDGET,
    OUTLOOK_LAYOUTS,
    OUTLOOK_SAMPLE,
    STUCK_BUDGET,
    check_budget,
)
from winnable.deadlocks import deadlock
from winnable.games import Position, replay
from winnable.games.view import View, hide, layouts, showing
from winnable.playing import checked_variant, is_dead_end
from winnable.solver import Verdict, solve


@dataclass(frozen=True, slots=True)
class Outlook:
    """A verdict that holds however the unknown cards lie, and a count of the `layouts` tried.

    `winnable` of them could be won by someone who saw every card, and `undecided` ran out of
    budget. That share is not the player's chance, which `advise` estimates.
    """

    verdict: Verdict
    layouts: int
    winnable: int
    undecided: int
    #: Whether the layouts are all that there are, and not a sample.
    is_exhaustive: bool


def outlook(known: Position | View, budget: int = OUTLOOK_BUDGET) -> Outlook:
    """Whether a game can be won, for every way that its unknown cards could lie.

    Nothing is unknown in a position: `view(position)` hides what a player could not see. The
    layouts share the budget equally. The same arguments give the same answer on any machine.
    """
    budget = check_budget(budget)
    checked_variant(known.stand_in if isinstance(known, View) else known)
    view = known if isinstance(known, View) else hide(known, ())
    is_exhaustive = factorial(len(view.unseen)) <= OUTLOOK_LAYOUTS
    orders = [*layouts(view, OUTLOOK_LAYOUTS, OUTLOOK_SAMPLE)]
    share = max(budget // len(orders), 1)
    counts = Counter(solve(layout, share).verdict for layout in orders)
    verdict = Verdict.UNKNOWN
    if is_exhaustive and len(counts) == 1:
        (verdict,) = counts
    if verdict is Verdict.UNKNOWN and not counts[Verdict.WINNABLE] and _is_stuck(view):
        return Outlook(Verdict.UNWINNABLE, len(orders), 0, 0, is_exhaustive)
    won, undecided = counts[Verdict.WINNABLE], counts[Verdict.UNKNOWN]
    return Outlook(verdict, len(orders), won, undecided, is_exhaustive)


def _is_stuck(view: View) -> bool:
    """Whether it is proved by a deadlock, or that no line shows an unknown card, as every win must.

    Until one shows, the same moves are legal in every layout, so one layout stands for them all.
    """
    start, unseen = view.stand_in, frozenset(view.unseen)
    if not unseen:
        return False
    if deadlock(view):
        return True
    if unseen.isdisjoint((*start.stock, *start.waste)) and is_dead_end(start):
        return True
    reached, waiting = {start}, [start]
    while waiting and len(reached) <= STUCK_BUDGET:
        position = waiting.pop()
        if showing(position, unseen):
            return False
        following = {replay(position, [move]) for move in position.legal_moves()} - reached
        reached |= following
        waiting += following
    return not waiting
