"""The commands that show a position."""

from collections.abc import Iterable, Iterator
from typing import Annotated

import typer

from winnable import games
from winnable.cli.arguments import (
    DealArgument,
    DrawOption,
    FileOption,
    FormatOption,
    GameArgument,
    chosen_positions,
    standard_input,
)
from winnable.cli.terminal import show
from winnable.deals import only_position
from winnable.errors import WinnableError
from winnable.formats import format_deal
from winnable.games import find_game


def deal(
    game: GameArgument,
    which: DealArgument = None,
    file: FileOption = None,
    view: FormatOption = "board",
    draw: DrawOption = 1,
) -> None:
    """Show a deal, or write it for another program.

    \b
    Examples:
      winnable deal aces-up 1
      winnable deal klondike 2026-02-14 --format line
      winnable deal klondike 1 --format solvitaire > deal.json
    """
    for index, position in enumerate(chosen_positions(find_game(game, draw), which, file)):
        if index and view in ("board", "pysol"):
            typer.echo()
        _print(position, view)


def replay(
    game: GameArgument,
    which: DealArgument = None,
    moves: Annotated[
        list[str] | None,
        typer.Argument(metavar="MOVES", help="The moves, or - to read them from standard input."),
    ] = None,
    file: FileOption = None,
    view: FormatOption = "board",
    draw: DrawOption = 1,
) -> None:
    """Play moves under the rules and show where they lead.

    A move that cannot be played is reported with its number and the reason.

    \b
    Examples:
      winnable replay aces-up 1 "2x 3x d"
      winnable replay klondike 1 d d d --draw 3 --format solvitaire
    """
    words = moves or []
    if file is not None and which is not None:  # with no DEAL, the first move took its place
        words = [which, *words]
        which = None
    if words == ["-"] and "-" in (which, file):
        raise WinnableError("the deal and the moves cannot both come from standard input")
    start = only_position(chosen_positions(find_game(game, draw), which, file))
    end = games.replay(start, _tokens(words))
    _print(end, view)
    if view == "board" and end.is_won:
        typer.echo("The game is won.")


def _tokens(words: list[str]) -> Iterator[str]:
    from winnable.formats.lines import Lines, split_words
    from winnable.user_input import tidy

    lines: Iterable[str] = Lines(standard_input()) if words == ["-"] else map(tidy, words)
    for line in lines:
        yield from split_words(line)


def _print(position: games.Position, view: str) -> None:
    if view == "board":
        show(str(position))
    else:
        typer.echo(format_deal(position, view))
