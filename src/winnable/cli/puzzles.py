"""The command that finds puzzles."""

from contextlib import closing
from typing import TYPE_CHECKING, Annotated

import typer

from winnable.cli.arguments import (
    NO_OPTIONS,
    GameArgument,
    SchedulerOption,
    whole_number,
    with_variant_options,
)
from winnable.cli.terminal import progress_bar, show
from winnable.deals import LAST_DEAL
from winnable.errors import WinnableError, excerpt
from winnable.games import AnyVariant, find_variant
from winnable.games.options import Options

if TYPE_CHECKING:
    from winnable.fair.puzzles import Puzzle


@with_variant_options
def puzzles(
    name: GameArgument,
    count: Annotated[
        int, typer.Option(metavar="N", parser=whole_number, help="How many puzzles to print.")
    ] = 10,
    first: Annotated[
        int, typer.Option("--from", metavar="N", parser=whole_number, help="The deal to start at.")
    ] = 1,
    lesson: Annotated[
        str | None, typer.Option(metavar="NAME", help="Such as kings. By default, any.")
    ] = None,
    options: Options = NO_OPTIONS,
    as_json: Annotated[
        bool,
        typer.Option(
            "--json",
            help="One object a puzzle: game, variant, deal, moves, lesson, keeps_habit, answer,"
            " chance, reason, tempting, tempting_chance and harm.",
        ),
    ] = False,
    jobs: Annotated[int, typer.Option(metavar="N", help="Processes to use.")] = 1,
    scheduler: SchedulerOption = None,
) -> None:
    """Print positions in which one choice is clearly best.

    A deal gives one puzzle at most, and they come in order. To resume, start after the last.

    \b
    Examples:
      winnable puzzles aces-up --count 2
      winnable puzzles aces-up --count 1 --lesson free-aces --from 50 --json
    """
    from winnable.fair.puzzles import both_ways, find_puzzles

    variant = find_variant(name, **options)
    wanted = both_ways(_wanted_lessons(variant, lesson))
    for option, number in (("--count", count), ("--from", first)):
        if not 1 <= number <= LAST_DEAL:
            raise WinnableError(f"{option} must be 1 to {LAST_DEAL:,}, not {number}")
    printed = 0
    numbers = range(first, LAST_DEAL + 1)
    deals = find_puzzles(variant, numbers, wanted, jobs=jobs, scheduler=scheduler)
    with closing(deals), progress_bar(count) as advance:
        for number, found in enumerate(deals, first):
            if found:
                show((_as_json if as_json else _as_text)(variant, found[0]))
                printed += 1
            if printed == count:
                return
            advance(printed, f"deal {number:,}")
    raise WinnableError(f"the deals ran out at {LAST_DEAL:,}, with {printed:,} found")


def _wanted_lessons(variant: AnyVariant, typed: str | None) -> list[str]:
    lessons = list(variant.lessons)
    if typed is None:
        return lessons
    if (name := "-".join(typed.lower().split())) not in lessons:
        raise WinnableError(f"{excerpt(typed)} is not a lesson of {variant}: {', '.join(lessons)}")
    return [name]


def _as_json(variant: AnyVariant, puzzle: "Puzzle") -> str:
    import json

    return json.dumps(
        {
            "game": variant.game,
            "variant": variant.id,
            "deal": puzzle.deal,
            "moves": puzzle.moves,
            "lesson": puzzle.lesson,
            "keeps_habit": puzzle.keeps_habit,
            "answer": puzzle.answer.moves,
            "chance": puzzle.answer.chance,
            "reason": str(puzzle.answer.reason),
            "tempting": puzzle.tempting.moves[0],
            "tempting_chance": puzzle.tempting.chance,
            "harm": str(puzzle.tempting.reason),
        }
    )


def _as_text(variant: AnyVariant, puzzle: "Puzzle") -> str:
    lines = [
        f"{variant}, deal {puzzle.deal}: {puzzle.lesson}",
        f"  After: {' '.join(puzzle.moves) or 'no moves'}",
    ]
    for label, plan in (("Answer", puzzle.answer), ("Tempting", puzzle.tempting)):
        lines.append(f"  {label}: {' '.join(plan.moves)} (about {plan.chance:.1%}). {plan.reason}")
    return "\n".join(lines)
