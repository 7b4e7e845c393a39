"""Finding positions in which one choice is clearly best, and a habit leads to it or away."""

from collections.abc import Collection, Generator, Iterable, Iterator, Sequence
from contextlib import closing
from functools import partial
from random import Random
from typing import NamedTuple

from winnable.fair.advice import Judgement, advice_for, judgement_of
from winnable.fair.asking import DEFAULT_EFFORT, Advice, Knowledge, Question, ask_coach
from winnable.games import AnyVariant, variant_of
from winnable.games.position import STOCK_MOVE
from winnable.games.replay import positions_along
from winnable.parallel import map_in_order
from winnable.playing import still_unseen, unseen_at_first

#: Every position gets a glance. The few that pass it are confirmed at both larger budgets.
_GLANCE = 1
CONFIRMING_EFFORT = 10 * DEFAULT_EFFORT
#: The answer leads every other choice by so many points, or by this share of a small chance.
_CLEAR_POINTS, _CLEAR_SHARE = 0.03, 0.1
#: Nobody can learn from a smaller difference in chance.
_LEAST_LEAD = 0.004
#: A game is left once it is down to this share of its first chance, or as good as won.
_HOPELESS_SHARE, _SAFE_CHANCE = 0.125, 0.995
#: Not counting turns of the stock. One sentence cannot explain a longer answer.
_LONGEST_ANSWER = 4
#: How often the imperfect player makes the simple move when the coach would make another.
_HASTE = 0.4
#: Few players look through the whole stock first, but most lessons need it known.
_LOOKING = 0.7
_MOST_DECISIONS = 100
_BATCH = 10

#: A lesson, and whether its habit is to be right.
Wanted = tuple[str, bool]


class Puzzle(NamedTuple):
    deal: int
    moves: tuple[str, ...]
    lesson: str
    #: False where the opposite of the lesson's name is right.
    keeps_habit: bool
    answer: Advice
    #: A move that goes the other way, whose reason is its harm.
    tempting: Advice


def both_ways(lessons: Iterable[str]) -> list[Wanted]:
    return [(lesson, keeps) for lesson in lessons for keeps in (True, False)]


def find_puzzles(
    variant: AnyVariant,
    numbers: Iterable[int],
    wanted: Collection[Wanted],
    *,
    jobs: int = 1,
    scheduler: str | None = None,
) -> Generator[list[Puzzle], None, None]:
    """The puzzles of each deal among `numbers`, in order."""
    variant.search("coach")
    work = partial(puzzles_in, variant, wanted)
    batch = _BATCH if jobs > 1 or scheduler else 1
    found = map_in_order(work, numbers, jobs=jobs, scheduler=scheduler, batch_size=batch)
    with closing(found):
        yield from found


def puzzles_in(variant: AnyVariant, wanted: Collection[Wanted], number: int) -> list[Puzzle]:
    """At most one for each lesson, since a chance that is missed tends to come round again."""
    found: list[Puzzle] = []
    for moves, known, advice in _imperfect_game(variant, number):
        open_lessons = [
            lesson
            for lesson, keeps in wanted
            if all(puzzle.lesson != lesson for puzzle in found)
            and variant.lessons[lesson].arises(*known)
            and variant.lessons[lesson].is_kept(known.position, advice.moves) == keeps
        ]
        if open_lessons and _is_short(advice) and _is_clear(_choices(known, _GLANCE)):
            found += filter(None, [confirmed(number, moves, known, open_lessons)])
    return [puzzle for puzzle in found if (puzzle.lesson, puzzle.keeps_habit) in wanted]


def confirmed(
    deal: int, moves: tuple[str, ...], known: Knowledge, lessons: Iterable[str]
) -> Puzzle | None:
    """The puzzle, if the coach gives the same clear answer at its usual budget and at ten times it,
    and can say what harm the other way does.
    """
    plans = _choices(known, DEFAULT_EFFORT)
    if not _is_clear(plans):
        return None
    answer = plans[0]
    for lesson in lessons:
        is_kept = partial(variant_of(known.position).lessons[lesson].is_kept, known.position)
        keeps = is_kept(answer.moves)
        others = (move for move in known.position.legal_moves() if is_kept([move]) != keeps)
        for judged in (judgement_of(known, move, DEFAULT_EFFORT) for move in others):
            if not _teaches(judged, answer, lesson if keeps else None):
                continue
            surer = _choices(known, CONFIRMING_EFFORT)
            if surer[0].moves != answer.moves or not _is_clear(surer):
                return None
            return Puzzle(deal, moves, lesson, keeps, answer, judged.played)
    return None


def known_after(known: Knowledge, moves: Sequence[str]) -> Knowledge:
    for position in positions_along(known.position, moves):
        known = Knowledge(position, still_unseen(position, known.unseen))
    return known


def _choices(known: Knowledge, effort: int) -> list[Advice]:
    return ask_coach(known, Question.COMPARE, effort).plans


def _teaches(judged: Judgement, answer: Advice, lesson: str | None) -> bool:
    """Whether a move does a harm that can be named. Where a habit is right, that or the answer's
    reason must belong to its lesson.
    """
    harm = judged.played.reason
    if not (judged.is_faulty and harm and answer.reason):
        return False
    is_apt = lesson is None or lesson in (harm.lesson, answer.reason.lesson)
    return is_apt and answer.chance - judged.played.chance >= _LEAST_LEAD


def _imperfect_game(
    variant: AnyVariant, number: int
) -> Iterator[tuple[tuple[str, ...], Knowledge, Advice]]:
    """Each position in which the simple player would move a card: the moves so far, what is known,
    and the coach's advice at a glance.
    """
    opening, luck = variant.numbered(number), Random(f"puzzles/{variant.id}/{number}")
    known, moves = Knowledge(opening, unseen_at_first(opening)), tuple[str, ...]()
    can_look = set(variant.hidden_cards(opening)).isdisjoint(opening.stock)
    if can_look and luck.random() < _LOOKING:
        while not set(known.unseen).isdisjoint(known.position.stock):
            known, moves = known_after(known, [STOCK_MOVE]), (*moves, STOCK_MOVE)
    least = 0.0
    for _ in range(_MOST_DECISIONS):
        line = _to_first_card_move(move for move, _ in variant.rule_of_thumb(known.position))
        if not line:
            return
        *turns, simple = line
        known, moves = known_after(known, turns), (*moves, *turns)
        advice = advice_for(known, _GLANCE)
        least = least or _HOPELESS_SHARE * advice.chance
        if not (known.unseen and advice.moves and least < advice.chance <= _SAFE_CHANCE):
            return
        yield moves, known, advice
        is_hasty = simple == advice.moves[0] or luck.random() < _HASTE
        played = (simple,) if is_hasty else advice.moves
        known, moves = known_after(known, played), moves + played


def _to_first_card_move(moves: Iterable[str]) -> tuple[str, ...]:
    """Any turns of the stock, and the move after them; empty if there is no such move."""
    for turns, move in enumerate(moves):
        if move != STOCK_MOVE:
            return (*[STOCK_MOVE] * turns, move)
    return ()


def _is_short(plan: Advice) -> bool:
    is_aside = plan.reason is None or plan.reason.kind in ("safe-up", "in-passing")
    return not is_aside and sum(move != STOCK_MOVE for move in plan.moves) <= _LONGEST_ANSWER


def _is_clear(plans: Sequence[Advice]) -> bool:
    """Whether the best plan is short, and leaves every rival behind."""
    best, *rivals = plans
    lead = min(_CLEAR_POINTS, _CLEAR_SHARE * best.chance)
    is_ahead = all(rival.chance <= best.chance - lead for rival in rivals)
    return bool(rivals) and is_ahead and _is_short(best)
