"""Backups. Whatever the database, a backup is a SQLite file that a server can run from."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import cast

import sqlalchemy as sa

from winnable.leaderboard.database import Database
from winnable.leaderboard.engines import sqlite_url
from winnable.leaderboard.errors import DatabaseError
from winnable.leaderboard.tables import players, runs

#: Takes the share of the work that is done, from 0 to 1.
Progress = Callable[[float], None]

_PAGES_A_STEP = 2000
_ROWS_A_STEP = 1000


def back_up(database: Database, file: Path, progress: Progress = lambda share: None) -> int:
    """Write a new file, whole or not at all. Returns the number of entries."""
    try:
        if file.exists():
            raise DatabaseError(f"{file} already exists: give the backup a new name")
        with TemporaryDirectory(dir=file.parent, prefix=".backup-") as scratch:
            partial = Path(scratch, "partial.sqlite3")
            if database.is_sqlite:
                count = _copy_pages(database, partial, progress)
            else:
                with Database(sqlite_url(partial)) as copy:
                    count = _copy_rows(database, copy, progress)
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


def restore_from(file: Path, database: Database, progress: Progress = lambda share: None) -> int:
    with Database(sqlite_url(file), create=False) as backup:
        return _copy_rows(backup, database, progress)


def _copy_pages(source: Database, file: Path, progress: Progress) -> int:
    """The open transaction holds one moment, or each write would start SQLite's copy again."""
    with source.reading() as reader, closing(sqlite3.connect(file)) as target:
        count = _count(reader, runs)
        cast(sqlite3.Connection, reader.connection.driver_connection).backup(
            target, pages=_PAGES_A_STEP, progress=lambda _, left, pages: progress(1 - left / pages)
        )
    return count


def _copy_rows(source: Database, target: Database, progress: Progress) -> int:
    with source.reading() as reader, target.writing() as writer:
        if writer.execute(sa.select(players).limit(1)).first():
            raise DatabaseError(f"{target} already has entries: restore into an empty database")
        done, total = 0, _count(reader, players) + _count(reader, runs)
        for table in (players, runs):  # the triggers rebuild the tallies
            rows = reader.execute(sa.select(table).execution_options(yield_per=_ROWS_A_STEP))
            for batch in rows.mappings().partitions():
                writer.execute(table.insert(), [dict(row) for row in batch])
                done += len(batch)
                progress(done / total)
        if not target.is_sqlite:
            sequence = sa.func.pg_get_serial_sequence("runs", "id")
            writer.execute(sa.select(sa.func.setval(sequence, sa.func.max(runs.c.id))))
        return _count(writer, runs)


def _count(connection: sa.Connection, table: sa.Table) -> int:
    return connection.execute(sa.select(sa.func.count()).select_from(table)).scalar_one()
