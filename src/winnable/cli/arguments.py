"""The arguments that several commands share, and the reading of them."""

import inspect
from collections.abc import Callable
from functools import wraps
from types import MappingProxyType
from typing import Annotated, Any

import typer

from winnable.errors import excerpt
from winnable.formats import FORMATS
from winnable.games import GAMES, OPTIONS, WAYS_TO_DEAL
from winnable.games.options import Option, Options, written
from winnable.user_input import read_number

_OUTPUT_FORMATS = ("picture", *FORMATS)


def whole_number(text: str | int) -> int:
    number = read_number(str(text))
    if number is None:
        raise typer.BadParameter(f"{excerpt(str(text))} is not a whole number")
    return number


def _output_format(text: str) -> str:
    if text.lower() not in _OUTPUT_FORMATS:
        raise typer.BadParameter(f"{excerpt(text)} is not one of {', '.join(_OUTPUT_FORMATS)}")
    return text.lower()


def _silence_dask(scheduler: str | None) -> str | None:
    # Its client logs tracebacks on Ctrl-C and on a lost scheduler, where one line says enough.
    if scheduler is not None:
        import logging

        logging.disable()
    return scheduler


GameArgument = Annotated[
    str,
    typer.Argument(
        metavar="GAME",
        help="aces-up or klondike, or a variant such as klondike-3.",
        autocompletion=lambda: [*GAMES],
    ),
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
        parser=_output_format,
        autocompletion=lambda: _OUTPUT_FORMATS,
        help=f"One of {', '.join(_OUTPUT_FORMATS)}.",
    ),
]
SiteOption = Annotated[
    str, typer.Option(metavar="URL", envvar="WINNABLE_SITE", help="The site that links open.")
]
JobsOption = Annotated[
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
_DealtOption = Annotated[
    str | None,
    typer.Option(
        metavar="|".join(WAYS_TO_DEAL),
        parser=str.lower,
        help="How a list of 52 cards is laid out: down each column in turn, which is the default,"
        " or across the rows, as a person deals.",
    ),
]

NO_OPTIONS: Options = MappingProxyType({})


def with_variant_options(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command a flag for each option that a game declares, gathered in its `options`.

    One that reads deals from a `file` also gets `--dealt`.
    """
    flags = {name: _flag(name, option) for name, option in OPTIONS.items()}
    if "file" in inspect.signature(command).parameters:
        flags["dealt"] = _DealtOption

    @wraps(command)
    def run(**arguments: Any) -> None:
        options = {name: arguments.pop(name) for name in flags}
        command(options=options, **arguments)

    parameters = []
    for parameter in inspect.signature(command).parameters.values():
        if parameter.name == "options":
            for name, flag in flags.items():
                parameters.append(parameter.replace(name=name, default=None, annotation=flag))
        else:
            parameters.append(parameter)
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run


def _flag(name: str, option: Option) -> object:
    words = f"{option.meaning.capitalize()}"
    if isinstance(option.default, bool):
        words += f". By default, what the deal says, or {written(option.default)}."
        return Annotated[bool | None, typer.Option(f"--{name}/--no-{name}", help=words)]
    if option.wording:
        choices = (
            f"{each.choices_in_words} in {game.title}"
            for game in GAMES.values()
            if (each := game.declared_options().get(name))
        )
        words += f": {', '.join(choices)}. By default, what the deal says, or the first."
        return Annotated[str | None, typer.Option(metavar="WORD", parser=str.lower, help=words)]
    words += f": {option.choices_in_words}. By default, what the deal says"
    words += f", or {option.default}." if option.default else "."
    return Annotated[int | None, typer.Option(metavar="N", parser=whole_number, help=words)]


def jobs_or_every_core(jobs: int | None) -> int:
    from winnable.parallel import usable_cores

    return usable_cores() if jobs is None else jobs
