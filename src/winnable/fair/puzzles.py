"""Finding positions in which one choice is clearly best, and a simple player makes another."""

import re
from collections.abc import Collection, Generator, Iterable, Iterator, Sequence
from contextlib import closing, suppress
from functools import partial
from itertools import takewhile
from operator import eq
from random import Random
from typing import NamedTuple

from winnable.errors import MoveError
from winnable.fair.advice import judgement_of
from winnable.fair.asking import DEFAULT_EFFORT, Advice, Knowledge, Question, Soundness, ask_coach
from winnable.fair.lessons import LOOKING_LESSON, lesson_for
from winnable.games import AnyVariant, replay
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
#: Not counting turns of the stock. Two sentences cannot explain a longer answer.
_LONGEST_ANSWER = 4
#: The longest answer that needs no reason of its own.
_PLAIN_ANSWER = 2
#: How often the imperfect player makes the simple move when the coach would make another.
_HASTE = 0.4
#: Few players look through the whole stock first, but most lessons need it known.
_LOOKING = 0.9
#: These only say that the answer is better, and not why.
_BARE_HARMS = {"other-gap-card", "keep-gap"}
#: These lessons teach holding back: their error is a kind of move, and need not spoil the answer.
_HASTY_MOVES = {LOOKING_LESSON: ".*", "keep-card": ".x", "landing-place": "w."}
_TWIN_HARM = "takes-place"
_MOST_DECISIONS = 100
_BATCH = 10


class Puzzle(NamedTuple):
    deal: int
    moves: tuple[str, ...]
    lesson: str
    answer: Advice
    #: The simple player's move, whose reason is its harm.
    tempting: Advice
    fault: Soundness


def find_puzzles(
    variant: AnyVariant,
    numbers: Iterable[int],
    lessons: Collection[str],
    *,
    jobs: int = 1,
    scheduler: str | None = None,
) -> Generator[list[Puzzle], None, None]:
    """The puzzles of each deal among `numbers`, in order."""
    variant.search("coach")
    work = partial(puzzles_in, variant, lessons)
    batch = _BATCH if jobs > 1 or scheduler else 1
    found = map_in_order(work, numbers, jobs=jobs, scheduler=scheduler, batch_size=batch)
    with closing(found):
        yield from found


def puzzles_in(variant: AnyVariant, lessons: Collection[str], number: int) -> list[Puzzle]:
    """At most one for each lesson, since a chance that is missed tends to come round again."""
    found: list[Puzzle] = []
    for moves, known, simple, plans in _imperfect_game(variant, number, lessons):
        wanted = set(lessons) - {puzzle.lesson for puzzle in found}
        reason = plans[0].reason
        if not (
            reason and lesson_for([reason.kind]) in {None, *wanted} and _is_clear(known, plans)
        ):
            continue
        for *lead_up, tempting in _temptations(variant, known, simple, plans):
            puzzle = confirmed(
                number, (*moves, *lead_up), known_after(known, lead_up), tempting, wanted
            )
            if puzzle:
                found.append(puzzle)
                break
        if len(found) == len(lessons):
            break
    return found


def confirmed(
    deal: int, moves: tuple[str, ...], known: Knowledge, tempting: str, lessons: Collection[str]
) -> Puzzle | None:
    """The puzzle, if the coach gives the same clear answer at its usual budget and at ten times it.

    A judgement is made on reshuffles that no plan was chosen by, and faults a move only beyond
    their noise. It must fault the tempting move, and a move of the second best choice.
    """
    plans = ask_coach(known, Question.COMPARE, DEFAULT_EFFORT).plans
    if not _is_clear(known, plans):
        return None
    judged = judgement_of(known, tempting, DEFAULT_EFFORT)
    lesson = _lesson(known, judged.advice, judged.played)
    if not (lesson and lesson in lessons and _is_fault(judged.kind)):
        return None
    surer = ask_coach(known, Question.COMPARE, CONFIRMING_EFFORT).plans
    if surer[0].moves != plans[0].moves or not _is_clear(known, surer):
        return None
    if not all(_has_fault(known, line) for line in {(tempting,), surer[1].moves}):
        return None
    return Puzzle(deal, moves, lesson, judged.advice, judged.played, judged.kind)


def _temptations(
    variant: AnyVariant, known: Knowledge, simple: str, plans: Sequence[Advice]
) -> Iterator[tuple[str, ...]]:
    """The simple player's move, and the move with which each worse plan leaves the best, if it
    looks like progress. Each comes after the moves that lead up to it."""
    best = plans[0].moves
    lines: list[tuple[str, ...]] = [(simple,)]
    for rival in plans[1:]:
        shared = len(list(takewhile(bool, map(eq, best, rival.moves))))
        lines.append(best[:shared] + _to_first_card_move(rival.moves[shared:]))
    for line in dict.fromkeys(lines):
        if line == best[: len(line)]:
            continue
        before = known_after(known, line[:-1])
        is_tempting = line == (simple,) or variant.advances(before.position, line[-1])
        if is_tempting and before.unseen == known.unseen:
            yield line


def known_after(known: Knowledge, moves: Sequence[str]) -> Knowledge:
    for position in positions_along(known.position, moves):
        known = Knowledge(position, still_unseen(position, known.unseen))
    return known


def _imperfect_game(
    variant: AnyVariant, number: int, lessons: Collection[str]
) -> Iterator[tuple[tuple[str, ...], Knowledge, str, list[Advice]]]:
    """Each position in which the simple player would move a card: the moves so far, what is known,
    that move, and the coach's choices at a glance. For one rare lesson the coach sees only what
    passes its filter, and the simple player makes every other move."""
    may_hold = variant.puzzle_filters.get(next(iter(lessons))) if len(lessons) == 1 else None
    opening, luck = variant.numbered(number), Random(f"puzzles/{variant.id}/{number}")
    known, moves = Knowledge(opening, unseen_at_first(opening)), tuple[str, ...]()
    can_look = set(variant.hidden_cards(opening)).isdisjoint(opening.stock)
    if can_look and luck.random() < _LOOKING and list(lessons) != [LOOKING_LESSON]:
        while not set(known.unseen).isdisjoint(known.position.stock) and known.position.stock:
            known, moves = known_after(known, [STOCK_MOVE]), (*moves, STOCK_MOVE)
    least = 0.0
    for _ in range(_MOST_DECISIONS):
        line = _to_first_card_move(move for move, _ in variant.rule_of_thumb(known.position))
        if not line:
            return
        *turns, simple = line
        known, moves = known_after(known, turns), (*moves, *turns)
        if may_hold and not may_hold(*known):
            known, moves = known_after(known, [simple]), (*moves, simple)
            continue
        plans = ask_coach(known, Question.COMPARE, _GLANCE).plans if known.unseen else []
        chance = plans[0].chance if plans and plans[0].moves else 0
        least = least or _HOPELESS_SHARE * chance
        if not least < chance <= _SAFE_CHANCE:
            return
        yield moves, known, simple, plans
        is_hasty = simple == plans[0].moves[0] or luck.random() < _HASTE
        played = (simple,) if is_hasty else plans[0].moves
        known, moves = known_after(known, played), moves + played


def _to_first_card_move(moves: Iterable[str]) -> tuple[str, ...]:
    """Any turns of the stock, and the move after them; empty if there is no such move."""
    for turns, move in enumerate(moves):
        if move != STOCK_MOVE:
            return (*[STOCK_MOVE] * turns, move)
    return ()


def _is_clear(known: Knowledge, plans: Sequence[Advice]) -> bool:
    """Whether the best plan is short, goes on to show a card, and leaves its rivals behind."""
    best, *rivals = plans
    lead = min(_CLEAR_POINTS, _CLEAR_SHARE * best.chance)
    return (
        bool(rivals)
        and all(rival.chance <= best.chance - lead for rival in rivals)
        and _cards_moved(best) <= _LONGEST_ANSWER
        and len(known_after(known, best.moves).unseen) < len(known.unseen)
    )


def _lesson(known: Knowledge, answer: Advice, tempting: Advice) -> str | None:
    """None unless the lesson explains the answer, and the tempting move is that lesson's error."""
    reason, harm = answer.reason, tempting.reason
    if not (reason and harm) or harm.kind in _BARE_HARMS:
        return None
    if answer.chance - tempting.chance < _LEAST_LEAD:
        return None
    lesson, own = lesson_for((reason.kind, harm.kind)), lesson_for((reason.kind,))
    columns = zip(
        known.position.columns, known_after(known, answer.moves).position.columns, strict=True
    )
    moved = {card for before, after in columns for card in set(before) ^ set(after)}
    if harm.kind == _TWIN_HARM and harm.cards[-1] in moved - set(reason.cards[:1]):
        return None  # Either twin would serve as a step, and no reason says why this one is better.
    if own and lesson == own and own in _HASTY_MOVES:
        return lesson if re.fullmatch(_HASTY_MOVES[own], tempting.moves[0]) else None
    if tempting.moves[0] != STOCK_MOVE and harm.cards[:1] == reason.cards[:1]:
        return None  # The answer's reason would praise the very move that it beats.
    harms_answer = harm.cards[-1] in moved and not harm.kind.endswith("unseen")
    is_plain = own or _cards_moved(answer) <= _PLAIN_ANSWER
    return lesson if harms_answer and is_plain and _spoils(known, tempting, answer) else None


def _spoils(known: Knowledge, tempting: Advice, answer: Advice) -> bool:
    """Whether the answer can no longer be played, even on the column that its cards went to."""
    (move,) = tempting.moves
    followed = [each.replace(move[0], move[-1]) for each in answer.moves]
    for moves in (answer.moves, followed) if move.isdigit() else (answer.moves,):
        with suppress(MoveError):
            replay(known.position, (move, *moves))
            return False
    return True


def _cards_moved(plan: Advice) -> int:
    return sum(move != STOCK_MOVE for move in plan.moves)


def _is_fault(kind: Soundness) -> bool:
    return kind in ("doubtful", "mistake")


def _has_fault(known: Knowledge, line: Sequence[str]) -> bool:
    return any(
        _is_fault(judgement_of(known_after(known, line[:made]), move, CONFIRMING_EFFORT).kind)
        for made, move in enumerate(line)
    )
