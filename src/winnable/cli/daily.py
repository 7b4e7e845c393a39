"""The commands that extend the daily list and prove it again."""

from collections import Counter
from contextlib import closing
from datetime import date
from pathlib import Path
from typing import Annotated

import typer

from winnable.budgets import VERIFICATION_BUDGET
from winnable.cli.arguments import BudgetOption, JobsOption, SchedulerOption, jobs_or_every_core
from winnable.cli.terminal import progress_bar
from winnable.daily.published import FIRST_DAY, LIST_PATH, NO_BOARD, DailyList
from winnable.errors import DealError, excerpt
from winnable.solver import Verdict
from winnable.user_input import read_date

NOT_PROVED = 1

app = typer.Typer(help="Extend the list of daily deals, or prove it again.", no_args_is_help=True)

FromOption = Annotated[str | None, typer.Option("--from", metavar="DATE", help="The first day.")]
ToOption = Annotated[str | None, typer.Option("--to", metavar="DATE", help="The last day.")]
ListOption = Annotated[
    Path | None,
    typer.Option("--list", metavar="FILE", help="A list to use in place of the package's own."),
]


@app.command()
def certify(
    first: FromOption = None,
    last: ToOption = None,
    path: ListOption = None,
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
) -> None:
    """Add days to the end of the list.

    Each day gets the first of its six candidates for which a win is found and replayed. Days that
    are already listed never change. By default, the days added run from the list's end to the
    next 31 December.

    \b
    Example:
      winnable daily certify --list trial.txt --to 2025-01-31
    """
    from winnable.daily.certification import days_to_certify, extend_list, load_list

    path = path or LIST_PATH
    daily = load_list(path) if path.exists() else DailyList("")
    days = days_to_certify(daily, _day(first), _day(last))
    if not days:
        typer.echo(f"Nothing to add: the list already runs to {daily.last_day}.")
        return
    entries = extend_list(path, daily, days, jobs=jobs_or_every_core(jobs), scheduler=scheduler)
    boardless = []
    with progress_bar(len(days)) as advance, closing(entries):
        for count, (day, entry) in enumerate(entries, start=1):
            advance(count, str(day))
            if entry == NO_BOARD:
                boardless.append(day)
    for day in boardless:
        typer.echo(f"{day} has no board: its candidates were not confirmed.")
    typer.echo(f"Added {days[0]} to {days[-1]} to {path}: {len(days) - len(boardless):,} boards.")


@app.command()
def verify(
    first: FromOption = None,
    last: ToOption = None,
    path: ListOption = None,
    budget: BudgetOption = VERIFICATION_BUDGET,
    jobs: JobsOption = None,
) -> None:
    """Find and replay a win for each listed board.

    By default the whole list is proved. The exit status is 1 if any board is not.

    \b
    Example:
      winnable daily verify --from 2026-01-01 --to 2026-01-31
    """
    from winnable.daily.certification import days_between, load_list, verify_days

    daily = load_list(path or LIST_PATH)
    if not daily.entries:
        raise DealError(f"{path} lists no day")
    ends = _day(first) or FIRST_DAY, _day(last) or daily.last_day
    for end in ends:
        daily.candidate(end)  # refuses a day that is not listed
    days = days_between(*ends)
    verdicts = verify_days(daily, days, budget=budget, jobs=jobs_or_every_core(jobs))
    tally: Counter[Verdict | None] = Counter()
    faults = []
    with progress_bar(len(days)) as advance, closing(verdicts):
        for day, verdict in verdicts:
            tally[verdict] += 1
            advance(tally.total(), str(day))
            if verdict not in (Verdict.WINNABLE, None):
                faults.append(f"{day} is not confirmed: the verdict on its board is {verdict}.")
    for fault in faults:
        typer.echo(fault)
    boards = len(days) - tally[None]
    typer.echo(
        f"Proved {tally[Verdict.WINNABLE]:,} of the {boards:,} boards from {ends[0]} to {ends[1]}."
    )
    if faults:
        raise typer.Exit(NOT_PROVED)


def _day(text: str | None) -> date | None:
    if text is None:
        return None
    day = read_date(text)
    if day is None:
        raise DealError(f"{excerpt(text)} is not a date: write YYYY-MM-DD or today")
    return day
