"""Looking through the numbered deals for proved ones of a difficulty."""

from collections.abc import Generator, Iterable
from contextlib import closing
from functools import partial
from typing import NamedTuple

from winnable.fair.grading import GRADING_GAMES, Label, label_for, share_won
from winnable.games import AnyVariant
from winnable.parallel import map_in_order
from winnable.solver import Verdict, solve

# A deal that is lost in all of its first games is passed over, unless hard ones are wanted.
_FIRST_GAMES = 4
# Rare deals are looked for in many tasks, each long enough to be worth sending to a worker.
_BATCH = 100


class GradedDeal(NamedTuple):
    deal: int
    difficulty: Label
    share: float
    moves: tuple[str, ...]


def find_deals(
    variant: AnyVariant,
    numbers: Iterable[int],
    wanted: Label | None,
    *,
    jobs: int = 1,
    scheduler: str | None = None,
) -> Generator[GradedDeal, None, None]:
    """Winnable deals among `numbers`, in order, each with a line that has been replayed."""
    work = partial(_grade_if_wanted, variant, wanted)
    batch = _BATCH if jobs > 1 or scheduler else 1
    graded = map_in_order(work, numbers, jobs=jobs, scheduler=scheduler, batch_size=batch)
    with closing(graded):
        yield from filter(None, graded)


def _grade_if_wanted(variant: AnyVariant, wanted: Label | None, number: int) -> GradedDeal | None:
    opening = variant.numbered(number)
    if wanted in ("easy", "medium") and not share_won(opening, _FIRST_GAMES):
        return None
    share = share_won(opening, GRADING_GAMES)
    label = label_for(opening, share)
    if wanted not in (None, label):
        return None
    proof = solve(opening)
    is_proved = proof.verdict is Verdict.WINNABLE
    return GradedDeal(number, label, share, proof.moves) if is_proved else None
