"""Backups. Whatever the database, a backup is a SQLite file that a server can run from."""

from pathlib import Path
from tempfile import TemporaryDirectory

import sqlalchemy as sa

from winnable.leaderboard.database import Database
from winnable.leaderboard.engines import sqlite_url
from winnable.leaderboard.errors import DatabaseError
from winnable.leaderboard.tables import players, runs


def back_up(database: Database, file: Path) -> int:
    """Write a new file, whole or not at all. Returns the number of entries."""
    try:
        if file.exists():
            raise DatabaseError(f"{file} already exists: give the backup a new name")
        with TemporaryDirectory(dir=file.parent, prefix=".backup-") as scratch:
            partial = Path(scratch, "partial.sqlite3")
            with Database(sqlite_url(partial)) as copy:
                count = _copy(database, copy)
            partial.rename(file)
    except OSError as error:
        raise DatabaseError(f"cannot write {file}: {error.strerror}") from None
    return count


def restore_from(file: Path, database: Database) -> int:
    with Database(sqlite_url(file), create=False) as backup:
        return _copy(backup, database)


def _copy(source: Database, target: Database) -> int:
    with source.reading() as reader, target.writing() as writer:
        if writer.execute(sa.select(players).limit(1)).first():
            raise DatabaseError(f"{target} already has entries: restore into an empty database")
        for table in (players, runs):  # the triggers rebuild the tallies
            rows = reader.execute(sa.select(table).execution_options(yield_per=1000))
            for batch in rows.mappings().partitions():
                writer.execute(table.insert(), [dict(row) for row in batch])
        if not target.is_sqlite:
            sequence = sa.func.pg_get_serial_sequence("runs", "id")
            writer.execute(sa.select(sa.func.setval(sequence, sa.func.max(runs.c.id))))
        return writer.execute(sa.select(sa.func.count()).select_from(runs)).scalar_one()
