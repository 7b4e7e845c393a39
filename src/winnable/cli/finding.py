"""The command that finds proved deals of a difficulty."""

from contextlib import closing
from itertools import islice
from typing import Annotated

import typer

from winnable.cli.arguments import (
    NO_OPTIONS,
    GameArgument,
    SchedulerOption,
    whole_number,
    with_variant_options,
)
from winnable.deals import LAST_DEAL
from winnable.errors import WinnableError, excerpt
from winnable.fair.grading import LABELS
from winnable.formats import format_deal
from winnable.games import find_variant
from winnable.games.options import Options


@with_variant_options
def find(
    name: GameArgument,
    count: Annotated[
        int, typer.Option(metavar="N", parser=whole_number, help="How many deals to print.")
    ] = 10,
    difficulty: Annotated[
        str | None,
        typer.Option(
            metavar="|".join(LABELS), autocompletion=lambda: LABELS, help="By default, any."
        ),
    ] = None,
    first: Annotated[
        int, typer.Option("--from", metavar="N", parser=whole_number, help="The deal to start at.")
    ] = 1,
    options: Options = NO_OPTIONS,
    as_json: Annotated[
        bool,
        typer.Option(
            "--json", help="One object a deal: deal, difficulty, share, moves, deck and variant."
        ),
    ] = False,
    jobs: Annotated[int, typer.Option(metavar="N", help="Processes to use.")] = 1,
    scheduler: SchedulerOption = None,
) -> None:
    """Print deals that are proved winnable, for use in other games.

    Each is a deck line, followed by a comment with its number, difficulty and variant. They come
    in the order of their numbers, so the same arguments give the same deals.

    \b
    Examples:
      winnable find klondike --count 5 --difficulty easy
      winnable find aces-up --count 2 --difficulty medium --from 5000 --json
    """
    import json

    from winnable.fair.finding import find_deals

    variant = find_variant(name, **options)
    wanted = next((label for label in LABELS if label == str(difficulty).strip().lower()), None)
    if difficulty is not None and wanted is None:
        raise WinnableError(f"{excerpt(difficulty)} is not one of {', '.join(LABELS)}")
    for option, number in (("--count", count), ("--from", first)):
        if not 1 <= number <= LAST_DEAL:
            raise WinnableError(f"{option} must be 1 to {LAST_DEAL:,}, not {number}")
    printed = 0
    numbers = range(first, LAST_DEAL + 1)
    with closing(find_deals(variant, numbers, wanted, jobs=jobs, scheduler=scheduler)) as found:
        for graded in islice(found, count):
            deck = format_deal(variant.numbered(graded.deal), "line")
            comment = f"# deal {graded.deal}, {graded.difficulty}, {variant.id}"
            fields = {**graded._asdict(), "deck": deck, "variant": variant.id}
            typer.echo(json.dumps(fields) if as_json else f"{deck}  {comment}")
            printed += 1
    if printed < count:
        raise WinnableError(f"the deals ran out at {LAST_DEAL:,}, with {printed:,} found")
