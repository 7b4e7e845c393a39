"""The tree of commands, and the one place where errors become messages."""

from typing import Annotated

import typer

from winnable import __version__
from winnable.cli import (
    coaching,
    daily,
    deals,
    embedding,
    finding,
    hosting,
    leaderboard,
    outlook,
    puzzles,
    solving,
    surveying,
)
from winnable.cli.terminal import BAD_INPUT, complain, prepare_streams
from winnable.errors import WinnableError

app = typer.Typer(name="winnable", rich_markup_mode=None, no_args_is_help=True)
app.command()(deals.deal)
app.command()(solving.solve)
app.command()(deals.replay)
app.command()(embedding.embed)
app.command()(outlook.outlook)
app.command()(coaching.advise)
app.command()(coaching.review)
app.command()(finding.find)
app.command()(puzzles.puzzles)
app.command()(surveying.survey)
app.command()(hosting.serve)
app.command()(hosting.build)
app.add_typer(daily.app, name="daily")
app.add_typer(leaderboard.app, name="leaderboard")


def _print_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"winnable {__version__}")
        raise typer.Exit


@app.callback(context_settings={"help_option_names": ["-h", "--help"]})
def _options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Deal, solve and survey Aces Up and Klondike, and serve them to players.

    \b
    Examples:
      winnable deal klondike today
      winnable solve aces-up 2
      winnable serve
    """


def run(arguments: list[str] | None = None) -> int:
    """Run a command and give its exit status."""
    prepare_streams()
    command = typer.main.get_command(app)
    try:
        return command.main(arguments, prog_name="winnable", standalone_mode=False) or 0
    except typer.Abort:
        return 1
    except typer.TyperException as error:
        message = error.format_message()
        if message.startswith("Usage:"):  # a group with no command answers with its help
            typer.echo(message)
            return 0
    except WinnableError as error:
        message = str(error)
    except OSError as error:
        message = f"{error.filename}: {error.strerror}" if error.filename else str(error)
    complain(message)
    return BAD_INPUT
