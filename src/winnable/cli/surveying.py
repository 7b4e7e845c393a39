"""The command that surveys a range of deals."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from winnable import surveys
from winnable.cli.arguments import (
    NO_OPTIONS,
    BudgetOption,
    GameArgument,
    JobsOption,
    SchedulerOption,
    jobs_or_every_core,
    whole_number,
    with_variant_options,
)
from winnable.cli.terminal import progress_bar
from winnable.errors import WinnableError
from winnable.games import find_variant
from winnable.games.variant import Options
from winnable.solver import DEFAULT_BUDGET
from winnable.surveys.players import OwnPlayer
from winnable.user_input import read_range

_COUNTS = ("deals", "winnable", "unwinnable", "unknown", "rule_of_thumb_wins")


@with_variant_options
def survey(
    name: GameArgument,
    deals: Annotated[
        str, typer.Option(metavar="FIRST-LAST", help="The deal numbers, both ends included.")
    ] = "1-4000",
    options: Options = NO_OPTIONS,
    budget: BudgetOption = DEFAULT_BUDGET,
    player: Annotated[
        str | None,
        typer.Option(
            metavar="PLAYER", help="Also play each deal: fair, or your own module:function."
        ),
    ] = None,
    player_budget: Annotated[
        int | None,
        typer.Option(
            metavar="N", parser=whole_number, help="How long the player thinks, as in advise."
        ),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="The counts as one object.")] = False,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE",
            help="A .csv or .jsonl file for a row a deal. If it exists, the survey resumes.",
        ),
    ] = None,
    include: Annotated[
        list[str] | None,
        typer.Option(metavar="FIELDS", help="More for each row: any of deck, line and difficulty."),
    ] = None,
    plot: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="A .png, .svg or .pdf of the running estimate and the solve times."
        ),
    ] = None,
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
) -> None:
    """Count how many deals can be won.

    The 95% interval takes undecided deals as lost at its low end and as won at its high end.

    \b
    Examples:
      winnable survey aces-up --deals 1-100
      winnable survey aces-up --deals 1-20 --player fair
      winnable survey klondike --deals 1-100 --draw 3 --output rows.csv --plot survey.png
    """
    import json

    variant, numbers = find_variant(name, **options), read_range(deals)
    with progress_bar(len(numbers)) as advance:
        counts = surveys.survey(
            variant.id,
            numbers,
            budget=budget,
            player=_import_player(player) if player and ":" in player else player,
            player_budget=player_budget,
            jobs=jobs_or_every_core(jobs),
            scheduler=scheduler,
            output=output,
            include=",".join(include or ()),
            plot=plot,
            progress=lambda so_far: advance(so_far.deals, _running_share(so_far)),
        )
    names = [*_COUNTS]
    intervals = {"interval": ("winnable deals", counts.interval)}
    if isinstance(counts, surveys.PlayerSurvey):
        names.append("player_wins")
        intervals["player_interval"] = ("deals that the player wins", counts.player_interval)
    if as_json:
        fields = {name: getattr(counts, name) for name in names}
        fields |= {key: [round(end, 6) for end in ends] for key, (_, ends) in intervals.items()}
        typer.echo(json.dumps({**fields, "variant": variant.id}))
        return
    typer.echo(f"{variant}, deals {numbers[0]:,} to {numbers[-1]:,}")
    for name in names:
        count = getattr(counts, name)
        typer.echo(f"  {name.replace('_', ' '):<19}{count:>11,}{count / counts.deals:>9.2%}")
    for what, (low, high) in intervals.values():
        typer.echo(f"95% interval for the share of {what}: {low:.2%} to {high:.2%}")


def _import_player(name: str) -> OwnPlayer:
    from pkgutil import resolve_name

    sys.path.insert(0, str(Path.cwd()))  # as `python -m` has it
    try:
        player: OwnPlayer = resolve_name(name)
    except (ImportError, AttributeError, SyntaxError, ValueError) as error:
        raise WinnableError(f"the player {name} cannot be imported: {error}") from None
    if not callable(player):
        raise WinnableError(f"the player {name} is not a function")
    return player


def _running_share(counts: surveys.Survey) -> str:
    if not counts.deals:
        return ""
    if isinstance(counts, surveys.PlayerSurvey):
        return f"{counts.player_wins / counts.deals:.2%} won by the player"
    return f"{counts.winnable / counts.deals:.2%} winnable"
