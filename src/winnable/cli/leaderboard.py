"""The host's commands for the leaderboard. All are safe while servers are running."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from winnable.cli.terminal import progress_bar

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

    with Database(read_config(config).under(database=url).database, create=create) as database:
        yield database


@contextmanager
def _long_copy() -> Iterator[Callable[[float], None]]:
    """Shows progress in hundredths, and lets SIGTERM clean up as Ctrl-C does."""
    before = signal.signal(signal.SIGTERM, lambda number, _frame: sys.exit(128 + number))
    try:
        with progress_bar(100) as update:
            yield lambda share: update(round(100 * share), "")
    finally:
        signal.signal(signal.SIGTERM, before)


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
    from winnable.leaderboard.days import parse_host_day
    from winnable.leaderboard.entries import records
    from winnable.leaderboard.export import write_table

    chosen = parse_host_day(day)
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
    entry: EntryArgument, database: DatabaseOption = None, config: ConfigOption = None
) -> None:
    """Put a hidden player back on the boards.

    Example: winnable leaderboard unhide 42
    """
    from winnable.leaderboard.entries import set_hidden

    with _opened(database, config) as opened:
        name = set_hidden(opened, entry, hidden=False)
    typer.echo(f"{name} is shown again.")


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
    database: DatabaseOption = None,
    config: ConfigOption = None,
) -> None:
    """Write entries, with their moves, to standard output.

    Example: winnable leaderboard export > runs.csv
    """
    from winnable.leaderboard.days import parse_host_day
    from winnable.leaderboard.entries import records
    from winnable.leaderboard.export import write_csv, write_json_lines

    chosen = None if day is None else parse_host_day(day)
    write = write_csv if form is ExportFormat.CSV else write_json_lines
    with _opened(database, config) as opened:
        write(records(opened, chosen), sys.stdout.buffer)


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
    database: DatabaseOption = None,
    config: ConfigOption = None,
) -> None:
    """Fill an empty database, SQLite or PostgreSQL, from a backup.

    Example: winnable leaderboard restore monday.sqlite3 --database postgresql:///winnable
    """
    from winnable.leaderboard.backup import restore_from

    with _opened(database, config, create=True) as opened, _long_copy() as progress:
        count = restore_from(file, opened, progress)
    typer.echo(f"Entries restored from {file}: {count:,}")
