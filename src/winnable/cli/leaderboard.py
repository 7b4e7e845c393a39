"""The leaderboard's commands. All are safe while servers are running."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from winnable.cli.terminal import progress_bar
from winnable.errors import WinnableError

if TYPE_CHECKING:
    from winnable.leaderboard.database import Database

app = typer.Typer(
    help="List, hide, delete, export and back up leaderboard entries.", no_args_is_help=True
)

DatabaseOption = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        envvar="WINNABLE_DATABASE",
        help="sqlite:///FILE or postgresql://USER@HOST/NAME.",
        show_default="SQLite in your data folder",
    ),
]
ConfigOption = Annotated[
    Path | None,
    typer.Option(
        metavar="FILE",
        envvar="WINNABLE_CONFIG",
        help="A TOML file of the site's settings. Options and variables win over it.",
    ),
]
EntryArgument = Annotated[
    int, typer.Argument(metavar="ID", min=1, max=2**63 - 1, help="An entry's id, from `list`.")
]


class ExportFormat(StrEnum):
    CSV = "csv"
    JSONL = "jsonl"


@contextmanager
def _opened(url: str | None, config: Path | None, *, create: bool = False) -> Iterator["Database"]:
    from winnable.leaderboard.database import Database
    from winnable.server.config import read_config

    chosen = read_config(config).with_options(database=url)
    with Database(chosen.database, create=create) as database:
        yield database


@contextmanager
def exiting_on_sigterm(status: int) -> Iterator[None]:
    """Lets SIGTERM clean up, as Ctrl-C does."""
    before = signal.signal(signal.SIGTERM, lambda *_: sys.exit(status))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


@contextmanager
def _long_copy() -> Iterator[Callable[[float], None]]:
    with exiting_on_sigterm(128 + signal.SIGTERM), progress_bar(100) as update:
        yield lambda share: update(round(100 * share), "")


@app.command("list")
def list_entries(
    day: Annotated[
        str, typer.Argument(metavar="DATE", help="A date as YYYY-MM-DD, or today.")
    ] = "today",
    database: DatabaseOption = None,
    config: ConfigOption = None,
) -> None:
    """Show a day's entries with their ids, hidden ones included.

    Example: winnable leaderboard list 2026-12-25
    """
    from winnable.leaderboard.days import parse_day_or_today
    from winnable.leaderboard.entries import records
    from winnable.leaderboard.export import write_table

    chosen = parse_day_or_today(day)
    with _opened(database, config) as opened:
        if not write_table(records(opened, chosen), sys.stdout):
            typer.echo(f"No entries for {chosen}.")


@app.command()
def hide(
    entry: EntryArgument, database: DatabaseOption = None, config: ConfigOption = None
) -> None:
    """Take an entry's player off every board, their later runs included.

    Example: winnable leaderboard hide 42
    """
    from winnable.leaderboard.entries import set_hidden

    with _opened(database, config) as opened:
        name = set_hidden(opened, entry, hidden=True)
    typer.echo(f"{name} is hidden from every board.")


@app.command()
def unhide(
    entry: Annotated[
        int | None,
        typer.Argument(
            metavar="[ID]", min=1, max=2**63 - 1, help="An entry's id, even if it was deleted."
        ),
    ] = None,
    deleted: Annotated[
        bool, typer.Option("--deleted", help="Every hidden player who has no entry left.")
    ] = False,
    database: DatabaseOption = None,
    config: ConfigOption = None,
) -> None:
    """Put a hidden player back on the boards.

    Example: winnable leaderboard unhide 42
    """
    from winnable.leaderboard.entries import set_hidden, unhide_deleted

    if deleted == bool(entry):
        raise WinnableError("give either an entry's id or --deleted")
    with _opened(database, config) as opened:
        if entry:
            typer.echo(f"{set_hidden(opened, entry, hidden=False)} is shown again.")
        else:
            typer.echo(f"Players no longer hidden: {unhide_deleted(opened):,}")


@app.command()
def delete(
    entry: EntryArgument, database: DatabaseOption = None, config: ConfigOption = None
) -> None:
    """Erase every run of an entry's player for good. Hide them first to keep them off.

    Example: winnable leaderboard delete 42
    """
    from winnable.leaderboard.entries import delete_player

    with _opened(database, config) as opened:
        name, count = delete_player(opened, entry)
    typer.echo(f"Entries of {name} deleted: {count:,}")


@app.command()
def export(
    day: Annotated[
        str | None,
        typer.Argument(metavar="[DATE]", help="One day only; without it, every day."),
    ] = None,
    form: Annotated[
        ExportFormat, typer.Option("--format", case_sensitive=False, help="The form of the rows.")
    ] = ExportFormat.CSV,
    open_lines: Annotated[
        bool,
        typer.Option("--open-lines", help="Include the moves of days that still take runs."),
    ] = False,
    database: DatabaseOption = None,
    config: ConfigOption = None,
) -> None:
    """Write entries to standard output, with their moves once their day has closed.

    Example: winnable leaderboard export > runs.csv
    """
    from winnable.leaderboard.days import parse_day_or_today
    from winnable.leaderboard.entries import records
    from winnable.leaderboard.export import without_open_lines, write_csv, write_json_lines

    chosen = None if day is None else parse_day_or_today(day)
    write = write_csv if form is ExportFormat.CSV else write_json_lines
    with _opened(database, config) as opened:
        found = records(opened, chosen)
        shown = found if open_lines else without_open_lines(found, datetime.now(UTC))
        write(shown, sys.stdout.buffer)


@app.command()
def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A new SQLite file to write.")],
    database: DatabaseOption = None,
    config: ConfigOption = None,
) -> None:
    """Copy the whole database, as it is at one moment, to a file.

    Example: winnable leaderboard backup monday.sqlite3
    """
    from winnable.leaderboard.backup import back_up

    with _opened(database, config) as opened, _long_copy() as progress:
        count = back_up(opened, file, progress)
    typer.echo(f"Entries saved to {file}: {count:,}")


@app.command()
def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A file that `backup` wrote.")],
    replace: Annotated[
        bool,
        typer.Option("--replace", help="Replace the entries that are there, and keep a copy."),
    ] = False,
    database: DatabaseOption = None,
    config: ConfigOption = None,
) -> None:
    """Fill a database, SQLite or PostgreSQL, from a backup.

    Players who have left that database, or are hidden in it, stay so.

    Example: winnable leaderboard restore monday.sqlite3 --replace
    """
    from winnable.leaderboard.backup import restore_from

    old_name = f"replaced-{datetime.now(UTC):%Y%m%dT%H%M%S.%f}.sqlite3" if replace else None
    with _opened(database, config, create=True) as opened, _long_copy() as progress:
        count, old = restore_from(file, opened, progress, old_name)
    typer.echo(f"Entries restored from {file}: {count:,}")
    if old:
        typer.echo(f"The database as it was is kept in {old}")


@app.command()
def repeat_removals(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A later copy of the database.")],
    database: DatabaseOption = None,
    config: ConfigOption = None,
) -> None:
    """Remove and hide the players whom a later copy has removed or hidden.

    Run it after putting an old database back by any other means than restore.

    Example: winnable leaderboard repeat-removals tuesday.sqlite3
    """
    from winnable.leaderboard import carrying
    from winnable.leaderboard.database import Database
    from winnable.leaderboard.engines import sqlite_url

    with Database(sqlite_url(file), create=False) as later, later.reading() as reader:
        removals = carrying.read_removals(reader)
    with _opened(database, config) as opened, opened.writing() as writer:
        count = carrying.repeat_removals(removals, writer)
    typer.echo(f"Entries removed again: {count:,}")
