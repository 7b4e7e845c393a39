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
from winnable.cli.survey_report import PairedReport, Report
from winnable.cli.terminal import progress_bar
from winnable.errors import WinnableError
from winnable.games import find_variant
from winnable.games.options import Options
from winnable.solver import DEFAULT_BUDGET
from winnable.surveys.players import OwnPlayer
from winnable.user_input import read_range


@with_variant_options
def survey(
    name: GameArgument,
    deals: Annotated[
        str, typer.Option(metavar="FIRST-LAST", help="The deal numbers, both ends included.")
    ] = "1-4000",
    options: Options = NO_OPTIONS,
    budget: BudgetOption = DEFAULT_BUDGET,
    solve: Annotated[
        bool,
        typer.Option("--solve/--no-solve", help="Whether to solve the deals, or only play them."),
    ] = True,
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
    against: Annotated[
        str | None,
        typer.Option(metavar="VARIANT", help="Compare with the same deals under other rules."),
    ] = None,
    against_player: Annotated[
        str | None,
        typer.Option(metavar="PLAYER", help="Compare with another player on the same deals."),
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
      winnable survey klondike-3 --deals 1-100 --against klondike-3-no-returns
      winnable survey klondike --deals 1-100 --draw 3 --output rows.csv --plot survey.png
    """
    import json

    variant, numbers = find_variant(name, **options), read_range(deals)
    with progress_bar(len(numbers)) as advance:
        result = surveys.survey(
            variant.id,
            numbers,
            budget=budget,
            solve=solve,
            player=_find_player(player),
            player_budget=player_budget,
            against=against,
            against_player=_find_player(against_player),
            jobs=jobs_or_every_core(jobs),
            scheduler=scheduler,
            output=output,
            include=",".join(include or ()),
            plot=plot,
            progress=lambda so_far: advance(so_far.deals, _running_share(so_far)),
        )
    report: Report | PairedReport
    if isinstance(result, surveys.PairedSurvey):
        rival = variant if against is None else find_variant(against)
        report = PairedReport(
            result,
            Report(result.first, variant, numbers, solve, player),
            Report(result.second, rival, numbers, solve, against_player or player),
        )
    else:
        report = Report(result, variant, numbers, solve)
    typer.echo(json.dumps(report.as_json()) if as_json else report.as_text())


def _find_player(name: str | None) -> str | OwnPlayer | None:
    from pkgutil import resolve_name

    if not name or ":" not in name:
        return name
    sys.path.insert(0, str(Path.cwd()))  # as `python -m` has it
    try:
        player: OwnPlayer = resolve_name(name)
    except (ImportError, AttributeError, SyntaxError, ValueError) as error:
        raise WinnableError(f"the player {name} cannot be imported: {error}") from None
    if not callable(player):
        raise WinnableError(f"the player {name} is not a function or a class")
    return player


def _running_share(counts: surveys.Survey) -> str:
    if not counts.deals:
        return ""
    if isinstance(counts, surveys.PlayerSurvey):
        return f"{counts.player_wins / counts.deals:.2%} won by the player"
    return f"{counts.winnable / counts.deals:.2%} winnable"
