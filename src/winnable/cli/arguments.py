"""The arguments that several commands share, and the reading of them."""

from typing import Annotated

import typer

from winnable.errors import excerpt
from winnable.formats import FORMATS
from winnable.games import GAMES
from winnable.user_input import read_number

_VIEWS = ("board", *FORMATS)


def whole_number(text: str | int) -> int:
    number = read_number(str(text))
    if number is None:
        raise typer.BadParameter(f"{excerpt(str(text))} is not a whole number")
    return number


def _view(text: str) -> str:
    if text.lower() not in _VIEWS:
        raise typer.BadParameter(f"{excerpt(text)} is not one of {', '.join(_VIEWS)}")
    return text.lower()


def _silence_dask(scheduler: str | None) -> str | None:
    # Its client logs tracebacks on Ctrl-C and on a lost scheduler, where one line says enough.
    if scheduler is not None:
        import logging

        logging.disable()
    return scheduler


GameArgument = Annotated[
    str,
    typer.Argument(metavar="GAME", help="aces-up or klondike.", autocompletion=lambda: [*GAMES]),
]
DealArgument = Annotated[
    str | None,
    typer.Argument(
        metavar="DEAL",
        help="A number up to 999999, a share link, a deck line or a file;"
        " for Klondike, also a date or today.",
    ),
]
FileOption = Annotated[
    str | None,
    typer.Option(
        "--file",
        metavar="FILE",
        help="Deck lines or another program's deals, in place of DEAL; - is standard input.",
    ),
]
DrawOption = Annotated[
    int | None,
    typer.Option(
        metavar="1|3",
        parser=whole_number,
        help="How many cards Klondike turns. By default 1, or what the link or the table says.",
    ),
]
MovesOption = Annotated[
    list[str] | None,
    typer.Option(
        "--moves",
        metavar="MOVES",
        help="Moves to play on the deal first, or - to read them from standard input.",
    ),
]
KeepGoingOption = Annotated[
    bool,
    typer.Option("--keep-going", help="Report a bad deal and read on. The exit status is still 2."),
]
BudgetOption = Annotated[
    int,
    typer.Option(metavar="N", parser=whole_number, help="The most positions to search in a deal."),
]
FormatOption = Annotated[
    str,
    typer.Option(
        "--format",
        metavar="FORMAT",
        parser=_view,
        autocompletion=lambda: _VIEWS,
        help=f"One of {', '.join(_VIEWS)}.",
    ),
]
CoresOption = Annotated[
    int | None,
    typer.Option("--jobs", metavar="N", help="Processes to use. By default, one for each core."),
]
SchedulerOption = Annotated[
    str | None,
    typer.Option(
        metavar="ADDRESS",
        callback=_silence_dask,
        help="Run on the Dask cluster that has this scheduler.",
    ),
]


def jobs_or_every_core(jobs: int | None) -> int:
    from winnable.parallel import usable_cores

    return usable_cores() if jobs is None else jobs
