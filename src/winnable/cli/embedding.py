"""The command that writes a deal as one playable file."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from winnable import embedding
from winnable.budgets import DEFAULT_BUDGET
from winnable.cli.arguments import (
    NO_OPTIONS,
    BudgetOption,
    DealArgument,
    FileOption,
    GameArgument,
    MovesOption,
    with_variant_options,
)
from winnable.cli.deal_input import DealInput
from winnable.errors import WinnableError
from winnable.games import Position
from winnable.games.options import Options
from winnable.solver import Verdict
from winnable.solver.solve import quick_short_line


@with_variant_options
def embed(
    name: GameArgument,
    which: DealArgument = None,
    file: FileOption = None,
    moves: MovesOption = None,
    options: Options = NO_OPTIONS,
    solution: Annotated[
        bool, typer.Option("--solution", help="Open ready to play a short win, step by step.")
    ] = False,
    budget: BudgetOption = DEFAULT_BUDGET,
    title: Annotated[
        str | None,
        typer.Option(metavar="TEXT", help="The heading. By default, the name of the game."),
    ] = None,
    language: Annotated[
        str, typer.Option(metavar="TAG", help="One of the site's languages, such as de or pt-BR.")
    ] = "en",
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="FILE", help="Where to write it, in place of standard output."
        ),
    ] = None,
) -> None:
    """Write one HTML file that plays a deal, with Undo and Hint.

    The file makes no request and stores nothing. It works from a disk, and in a frame that is
    sandboxed with allow-scripts.

    \b
    Examples:
      winnable embed klondike 1 > deal.html
      winnable embed aces-up 2 --solution --title "Can you win it?" > deal.html
    """
    position = DealInput(name, which, file, options, moves or ()).only().position()
    if output is None and sys.stdout.isatty():
        raise WinnableError("this writes a whole web page: give --output FILE, or redirect it")
    line = _win(position, budget) if solution else ()
    page = str(embedding.embed(position, line, title=title, language=language)).encode()
    if output:
        output.write_bytes(page)
    else:
        typer.echo(page, nl=False)


def _win(position: Position, budget: int) -> tuple[str, ...]:
    result = quick_short_line(position, budget)
    if result.verdict is Verdict.UNWINNABLE:
        raise WinnableError("there is no solution: it is proved that no line wins")
    if result.verdict is Verdict.UNKNOWN:
        raise WinnableError("no solution was found, but one may exist; try a larger --budget")
    return result.moves
