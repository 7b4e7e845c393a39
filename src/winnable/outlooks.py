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
    count = factorial(len(view.unseen)) if is_exhaustive else OUTLOOK_SAMPLE
    lost = Outlook(Verdict.UNWINNABLE, count, 0, 0, is_exhaustive)
    if view.unseen and _is_plainly_lost(view):
        return lost
    share = max(budget // count, 1)
    orders = layouts(view, OUTLOOK_LAYOUTS, OUTLOOK_SAMPLE)
    counts = Counter(solve(layout, share).verdict for layout in orders)
    verdict = next(iter(counts)) if is_exhaustive and len(counts) == 1 else Verdict.UNKNOWN
    if verdict is Verdict.UNKNOWN and not counts[Verdict.WINNABLE] and _is_stuck(view):
        return lost
    return Outlook(verdict, count, counts[Verdict.WINNABLE], counts[Verdict.UNKNOWN], is_exhaustive)


def _is_plainly_lost(view: View) -> bool:
    """Two proofs that settle every layout, for about the cost of solving one."""
    start = view.stand_in
    is_stock_known = {*view.unseen}.isdisjoint((*start.stock, *start.waste))
    return bool(deadlock(view)) or (is_stock_known and is_dead_end(start))


def _is_stuck(view: View) -> bool:
    """Whether it is proved that no line shows an unknown card, as every win must.

    Until one shows, the same moves are legal in every layout, so one layout stands for them all.
    """
    start, unseen = view.stand_in, frozenset(view.unseen)
    if not unseen:
        return False
    reached, waiting = {start}, [start]
    while waiting and len(reached) <= STUCK_BUDGET:
        position = waiting.pop()
        if showing(position, unseen):
            return False
        following = {replay(position, [move]) for move in position.legal_moves()} - reached
        reached |= following
        waiting += following
    return not waiting
