"""Backups. Whatever the database, a backup is a SQLite file that a server can run from."""

import os
import sqlite3
from collections.abc import Callable, Generator
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, cast

import sqlalchemy as sa

from winnable.leaderboard.carrying import read_removals, repeat_removals
from winnable.leaderboard.database import Database
from winnable.leaderboard.engines import sqlite_url
from winnable.leaderboard.errors import DatabaseError
from winnable.leaderboard.tables import erasures, exists, hidden_ids, players, runs, tallies

#: Takes the share of the work that is done, from 0 to 1.
Progress = Callable[[float], None]

_PAGES_A_STEP = 2000
_ROWS_A_STEP = 1000
_SQLITE_SEQUENCE = sa.table("sqlite_sequence", sa.column("name"), sa.column("seq"))


def back_up(database: Database, file: Path, progress: Progress = lambda share: None) -> int:
    """Write a new file, whole or not at all. Returns the number of entries."""
    try:
        if file.exists():
            raise DatabaseError(f"{file} already exists: give the backup a new name")
        with TemporaryDirectory(dir=file.parent, prefix=".backup-") as scratch:
            partial = Path(scratch, "partial.sqlite3")
            if database.file:
                count = _copy_pages(database, partial, progress)
            else:
                with Database(sqlite_url(partial)) as copy, copy.writing() as writer:
                    count = _copy_rows(database, writer, progress)
            with closing(sqlite3.connect(partial)) as finished:
                finished.execute("PRAGMA journal_mode = DELETE")  # reading needs no other file
            with partial.open("r+b") as stream:
                os.fsync(stream)
            partial.rename(file)
    except OSError as error:
        raise DatabaseError(f"cannot write {file}: {error.strerror}") from None
    except sqlite3.Error as error:
        raise DatabaseError(f"cannot copy {database} to {file}: {error}") from None
    return count


def restore_from(
    file: Path, database: Database, progress: Progress, old_name: str | None = None
) -> tuple[int, Path | None]:
    """Fill a database from a backup, in one transaction, so servers may be running.

    One that has entries is replaced only if there is an `old_name` to keep them under. Its
    removals and hiding still hold. Returns the number of entries, and the file with the old ones.
    """
    old = None
    with Database(sqlite_url(file), create=False) as backup:
        if backup.is_damaged():
            raise DatabaseError(f"{file} is damaged, or is not a backup")
        backup.check_suitable()
        if old_name and database.file and database.is_damaged():
            old = database.file.with_name(old_name)
            for suffix in ("-wal", "-shm", ""):
                with suppress(FileNotFoundError):
                    Path(f"{database.file}{suffix}").rename(f"{old}{suffix}")
        with database.writing() as writer:
            removals = read_removals(writer)
            if _count(writer, players):
                if not old_name:
                    raise DatabaseError(
                        f"{database} already has entries: add --replace, which keeps a copy of them"
                    )
                # No run can arrive between the copy and the deletion, as writers take turns.
                old = file.expanduser().with_name(old_name)
                if not database.file:
                    writer.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
                back_up(database, old)
                for table in (tallies, hidden_ids, runs, players):
                    writer.execute(table.delete())
            writer.execute(erasures.delete())
            return _copy_rows(backup, writer, progress) - repeat_removals(removals, writer), old


def _copy_pages(source: Database, file: Path, progress: Progress) -> int:
    """The open transaction holds one moment, or each write would start SQLite's copy again."""
    with source.reading() as reader, closing(sqlite3.connect(file)) as target:
        count = _count(reader, runs)
        cast(sqlite3.Connection, reader.connection.driver_connection).backup(
            target,
            pages=_PAGES_A_STEP,
            progress=lambda _, left, pages: progress(1 - left / (pages or 1)),
        )
    return count


def _copy_rows(source: Database, writer: sa.Connection, progress: Progress) -> int:
    with closing(_read_rows(source, progress)) as batches:
        for table, rows in batches:
            writer.execute(table.insert(), rows)
    with source.reading() as reader:
        last_id = _last_id(reader)
    if last_id := max(last_id, _last_id(writer)):
        _set_last_id(writer, last_id)
    return _count(writer, runs)


def _read_rows(source: Database, progress: Progress) -> Generator[tuple[sa.Table, list[Any]]]:
    """All but the tallies, which the triggers rebuild."""
    with source.reading() as reader:
        tables = [table for table in (players, runs, hidden_ids, erasures) if exists(reader, table)]
        done, total = 0, sum(_count(reader, table) for table in tables)
        for table in tables:
            rows = reader.execute(sa.select(table).execution_options(yield_per=_ROWS_A_STEP))
            for batch in rows.mappings().partitions():
                yield table, [dict(row) for row in batch]
                done += len(batch)
                progress(done / total)


def _last_id(connection: sa.Connection) -> int:
    """The highest id that was ever given out, to an entry that may have been deleted since."""
    queries: list[sa.Executable] = [sa.select(sa.func.max(runs.c.id))]
    if connection.dialect.name != "sqlite":
        queries.append(sa.text("SELECT last_value FROM runs_id_seq WHERE is_called"))
    elif connection.scalar(sa.text("SELECT 1 FROM sqlite_master WHERE name = 'sqlite_sequence'")):
        queries.append(sa.select(sa.func.max(_SQLITE_SEQUENCE.c.seq)))
    return max(connection.scalar(query) or 0 for query in queries)


def _set_last_id(connection: sa.Connection, last_id: int) -> None:
    if connection.dialect.name == "sqlite":
        connection.execute(_SQLITE_SEQUENCE.delete())
        connection.execute(_SQLITE_SEQUENCE.insert().values(name="runs", seq=last_id))
    else:
        connection.execute(sa.text("SELECT setval('runs_id_seq', :id)"), {"id": last_id})


def _count(connection: sa.Connection, table: sa.Table) -> int:
    return connection.execute(sa.select(sa.func.count()).select_from(table)).scalar_one()
