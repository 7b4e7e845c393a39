"""The commands that show a position."""

from typing import Annotated

import typer

from winnable.cli.arguments import (
    NO_OPTIONS,
    DealArgument,
    FileOption,
    FormatOption,
    GameArgument,
    KeepGoingOption,
    MovesOption,
    with_variant_options,
)
from winnable.cli.deal_input import DealInput, with_trailing_moves
from winnable.cli.terminal import show
from winnable.deals import only
from winnable.fair import difficulty
from winnable.formats import format_deal
from winnable.games import Position
from winnable.games.given_deal import GivenDeal
from winnable.games.options import Options

#: The formats that can leave a card unknown.
_UNSEEN_FORMATS = ("picture", "board")


@with_variant_options
def deal(
    game: GameArgument,
    which: DealArgument = None,
    file: FileOption = None,
    moves: MovesOption = None,
    format: FormatOption = "picture",
    options: Options = NO_OPTIONS,
    grade: Annotated[
        bool,
        typer.Option(
            "--grade", help="Also say how hard the deal is to win, seeing no hidden card."
        ),
    ] = False,
    keep_going: KeepGoingOption = False,
) -> None:
    """Show a deal, or write it for another program.

    DEAL may also be a range of numbers, such as 1-100.

    \b
    Examples:
      winnable deal aces-up 1
      winnable deal klondike 1 --grade
      winnable deal klondike 2026-02-14 --format line
      winnable deal klondike 1 --format solvitaire > deal.json
    """
    given = DealInput(game, which, file, options, moves or (), keep_going)
    for index, given_deal in enumerate(
        given.deals(may_be_unseen=format in _UNSEEN_FORMATS and not grade)
    ):
        if format == "picture":
            typer.echo(given.title(given_deal, index + 1) + "\n")
        elif index and format in ("board", "pysol"):
            typer.echo()
        _print(given_deal, format)
        if grade:
            # Beside another program's format, the grade must not spoil what is piped to it.
            typer.echo(_grade(given_deal.position()), err=format != "picture")
    given.finish()


@with_variant_options
def replay(
    game: GameArgument,
    which: DealArgument = None,
    moves: Annotated[
        list[str] | None,
        typer.Argument(metavar="MOVES", help="The moves, or - to read them from standard input."),
    ] = None,
    file: FileOption = None,
    earlier: MovesOption = None,
    format: FormatOption = "picture",
    options: Options = NO_OPTIONS,
) -> None:
    """Play moves under the rules and show where they lead.

    A move that cannot be played is reported with its number and the reason.

    \b
    Examples:
      winnable replay aces-up 1 "2x 3x d"
      winnable replay klondike 1 d d d --draw 3 --format solvitaire
    """
    given = with_trailing_moves(game, which, file, options, earlier, moves)
    end = only(given.deals(may_be_unseen=format in _UNSEEN_FORMATS))
    if format == "picture":
        typer.echo(given.title(end, 1) + "\n")
    _print(end, format)
    if format == "picture" and not end.unseen and end.position().is_won:
        typer.echo("The game is won.")


def _grade(position: Position) -> str:
    graded = difficulty(position)
    if graded.label is None:
        return "Difficulty: none, since the deal is not proved winnable"
    return f"Difficulty: {graded.label} (a fair player that sometimes slips won {graded.share:.0%})"


def _print(given: GivenDeal, format: str) -> None:
    if format == "picture":
        show(str(given.view() if given.unseen else given.position()))
    elif given.unseen:
        from winnable.formats import typed_board

        typer.echo(typed_board.write(given.view().stand_in, given.unseen))
    else:
        typer.echo(format_deal(given.position(), format))
