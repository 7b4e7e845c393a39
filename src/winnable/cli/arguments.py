"""The arguments that several commands share, and the reading of them."""

import os
import re
import sys
from collections.abc import Iterator
from typing import IO, Annotated

import typer

from winnable.deals import deal_of, identify
from winnable.errors import DealError, WinnableError, excerpt
from winnable.formats import FORMATS
from winnable.games import GAMES, AnyGame, Position
from winnable.user_input import read_number

_VIEWS = ("board", *FORMATS)


def _whole_number(text: str | int) -> int:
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
        help="A number up to 999999, a deck line or a file; for Klondike, also a date or today.",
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
    int,
    typer.Option(metavar="1|3", parser=_whole_number, help="How many cards Klondike turns."),
]
BudgetOption = Annotated[
    int,
    typer.Option(metavar="N", parser=_whole_number, help="The most positions to search in a deal."),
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


def standard_input() -> IO[bytes]:
    # Python cannot shut down while a thread waits on the buffered stream, so use the one beneath.
    return getattr(sys.stdin.buffer, "raw", sys.stdin.buffer)


def chosen_positions(game: AnyGame, which: str | None, file: str | None) -> Iterator[Position]:
    """The positions that a command's DEAL or --file stands for."""
    if which is not None and file is not None:
        raise WinnableError("give either a DEAL or --file, not both")
    if file is not None:
        return _read_file(game, file)
    if which is None:
        raise WinnableError("give a DEAL, such as 1, or --file")
    if isinstance(identify(which), str) and _is_file_name(which):
        return _read_file(game, which)
    return iter([deal_of(game, which)])


def _is_file_name(text: str) -> bool:
    # Unlike Path.exists, this answers False for a deck line too long to be a file's name.
    exists = os.path.exists(text)  # noqa: PTH110
    return exists or re.fullmatch(r"-|\S+\.[A-Za-z]{3,5}", text) is not None


def _read_file(game: AnyGame, name: str) -> Iterator[Position]:
    from winnable.formats.reading import read_positions

    try:
        yield from read_positions(game, standard_input() if name == "-" else name)
    except DealError as error:
        raise DealError(f"{'standard input' if name == '-' else name}: {error}") from None
