"""The host's commands for the leaderboard. All are safe while servers are running."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from winnable.leaderboard.database import Database

app = typer.Typer(help="List, hide, export and back up leaderboard entries.", no_args_is_help=True)

DatabaseOption = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        envvar="WINNABLE_DATABASE",
        help="sqlite:///FILE or postgresql://USER@HOST/NAME.",
        show_default="SQLite in your data folder",
    ),
]
EntryArgument = Annotated[
    int, typer.Argument(metavar="ID", min=1, max=2**63 - 1, help="An entry's id, from `list`.")
]


class ExportFormat(StrEnum):
    CSV = "csv"
    JSONL = "jsonl"


@contextmanager
def _opened(url: str | None, *, create: bool = False) -> Iterator["Database"]:
    from winnable.leaderboard.database import Database

    with Database(url, create=create) as database:
        yield database


@app.command("list")
def list_entries(
    day: Annotated[
        str, typer.Argument(metavar="DATE", help="A date as YYYY-MM-DD, or today.")
    ] = "today",
    database: DatabaseOption = None,
) -> None:
    """Show a day's entries with their ids, hidden ones included.

    Example: winnable leaderboard list 2026-12-25
    """
    from winnable.leaderboard.days import parse_host_day
    from winnable.leaderboard.export import write_table
    from winnable.leaderboard.host import records

    chosen = parse_host_day(day)
    with _opened(database) as opened:
        if not write_table(records(opened, chosen), sys.stdout):
            typer.echo(f"No entries for {chosen}.")


@app.command()
def hide(entry: EntryArgument, database: DatabaseOption = None) -> None:
    """Take an entry's player off every board, their later runs included.

    Example: winnable leaderboard hide 42
    """
    from winnable.leaderboard.host import set_hidden

    with _opened(database) as opened:
        name = set_hidden(opened, entry, hidden=True)
    typer.echo(f"{name} is hidden from every board.")


@app.command()
def unhide(entry: EntryArgument, database: DatabaseOption = None) -> None:
    """Put a hidden player back on the boards.

    Example: winnable leaderboard unhide 42
    """
    from winnable.leaderboard.host import set_hidden

    with _opened(database) as opened:
        name = set_hidden(opened, entry, hidden=False)
    typer.echo(f"{name} is shown again.")


@app.command()
def export(
    day: Annotated[
        str | None,
        typer.Argument(metavar="[DATE]", help="One day only; without it, every day."),
    ] = None,
    form: Annotated[
        ExportFormat, typer.Option("--format", case_sensitive=False, help="The form of the rows.")
    ] = ExportFormat.CSV,
    database: DatabaseOption = None,
) -> None:
    """Write entries, with their moves, to standard output.

    Example: winnable leaderboard export > runs.csv
    """
    from winnable.leaderboard.days import parse_host_day
    from winnable.leaderboard.export import write_csv, write_json_lines
    from winnable.leaderboard.host import records

    chosen = None if day is None else parse_host_day(day)
    write = write_csv if form is ExportFormat.CSV else write_json_lines
    with _opened(database) as opened:
        write(records(opened, chosen), sys.stdout.buffer)


@app.command()
def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A new SQLite file to write.")],
    database: DatabaseOption = None,
) -> None:
    """Copy the whole database, as it is at one moment, to a file.

    Example: winnable leaderboard backup monday.sqlite3
    """
    from winnable.leaderboard.backup import back_up

    with _opened(database) as opened:
        count = back_up(opened, file)
    typer.echo(f"Entries saved to {file}: {count:,}")


@app.command()
def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A file that `backup` wrote.")],
    database: DatabaseOption = None,
) -> None:
    """Fill an empty database, SQLite or PostgreSQL, from a backup.

    Example: winnable leaderboard restore monday.sqlite3 --database postgresql:///winnable
    """
    from winnable.leaderboard.backup import restore_from

    with _opened(database, create=True) as opened:
        count = restore_from(file, opened)
    typer.echo(f"Entries restored from {file}: {count:,}")
