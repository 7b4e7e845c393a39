"""Transactions on the leaderboard's database, and its migration before the first of them."""

import os
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import NamedTuple, Self
from urllib.parse import unquote

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext

from winnable.leaderboard import engines
from winnable.leaderboard.errors import DatabaseError
from winnable.leaderboard.tables import metadata


class _BeginStatements(NamedTuple):
    """The statements that open each kind of transaction."""

    snapshot: str
    write: str


_SQLITE = _BeginStatements("BEGIN", "BEGIN IMMEDIATE")
# Writers take turns, as in SQLite. They all want the same few tallies, and would deadlock on them.
_POSTGRES = _BeginStatements(
    "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ",
    f"""
    SET TRANSACTION ISOLATION LEVEL READ COMMITTED;
    SET LOCAL lock_timeout = '{engines.LOCK_WAIT_SECONDS}s';
    SET LOCAL idle_in_transaction_session_timeout = '30s';
    SELECT pg_advisory_xact_lock({int.from_bytes(b"winnable")})
    """,
)

#: The migrations, oldest first. The commands can use the tables as any of them left them.
REVISIONS = ("1", "2", "3", "4")

_ALEMBIC_LOCK = threading.Lock()  # Alembic keeps its context in module globals


class Database:
    """A SQLite or PostgreSQL database. Every failure of it is a `DatabaseError`.

    Without `create` it must exist and is never migrated, so it may be read-only or in use by the
    servers of an older release.
    """

    def __init__(self, url: str | sa.URL | None, *, create: bool = True) -> None:
        self._url = url if isinstance(url, sa.URL) else engines.parse_url(url)
        #: None for PostgreSQL.
        self.file: Path | None = None
        self._inode: int | None = None
        if self._url.get_backend_name() == "sqlite":
            self.file = Path(os.path.realpath(str(self._url.database)))
            self._engine, self._begin = engines.sqlite_engine(self.file, create=create), _SQLITE
            # Before 3.51.3, SQLite can corrupt a file that one connection checkpoints while
            # another writes. So one connection does both.
            self._writer = engines.sqlite_engine(self.file, create=create, is_single=True)
        else:
            self._engine, self._begin = engines.postgres_engine(self._url), _POSTGRES
            self._writer = self._engine
        self._may_create = create
        self._ready = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self._engine.dispose()
        self._writer.dispose()

    def __str__(self) -> str:
        """Where it is, without any password."""
        if self.file:
            return str(self._url.database)
        place = {key: value for key, value in self._url.query.items() if key in ("host", "port")}
        return unquote(self._url.set(drivername="postgresql", query=place).render_as_string())

    @property
    def has_moved(self) -> bool:
        """Whether SQLite's file is no longer the one that was opened."""
        return self._inode is not None and self._inode != self._read_inode()

    def is_down(self, error: DatabaseError) -> bool:
        """Whether a failure is an outage, which may pass, rather than a mistake in the URL."""
        cause = getattr(error.__cause__, "orig", None)
        if self.file:
            return engines.sqlite_is_down(cause)
        return engines.postgres_is_down(self._engine, cause)

    def is_damaged(self) -> bool:
        """Whether SQLite finds its file unsound. This reads all of it."""
        try:
            with self._engine.connect() as connection:
                return bool(connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok")
        except sa.exc.DBAPIError as error:
            return engines.sqlite_is_damaged(error.orig)
        finally:
            self._engine.dispose()  # so that the file can be moved

    def check_suitable(self) -> str | None:
        """Refuse a database that this release cannot use. Gives its revision, if it has tables."""
        with self._transaction(self._begin.snapshot) as connection:
            return self._revision(connection)

    def migrate(self) -> None:
        """Bring the tables up to date, in one transaction. Processes take turns at it."""
        if not self._ready and self.check_suitable() != REVISIONS[-1] and self._may_create:
            config = Config()
            scripts = Path(__file__).with_name("migrations")
            config.set_main_option("script_location", str(scripts).replace("%", "%%"))
            with self._transaction(self._begin.write) as connection, _ALEMBIC_LOCK:
                self._revision(connection)  # a newer release may have had its turn first
                config.attributes["connection"] = connection
                command.upgrade(config, "head")
        self._ready = True

    def _revision(self, connection: sa.Connection) -> str | None:
        revisions = MigrationContext.configure(connection).get_current_heads()
        if unknown := set(revisions).difference(REVISIONS):
            raise DatabaseError(
                f"the database {self} belongs to a newer Winnable or another program:"
                f" it is at revision {unknown.pop()}"
            )
        if not revisions:
            if not self._may_create:
                raise DatabaseError(f"the database {self} holds no leaderboard")
            if taken := set(sa.inspect(connection).get_table_names()).intersection(metadata.tables):
                raise DatabaseError(f"the database {self} has another program's table {min(taken)}")
        if not self.file:
            encoding = connection.exec_driver_sql("SHOW server_encoding").scalar_one()
            if encoding not in ("UTF8", "SQL_ASCII"):  # the latter stores any bytes as they come
                raise DatabaseError(f"the database {self} is in {encoding}, but names need UTF8")
        return max(revisions, default=None)

    def reading(self) -> AbstractContextManager[sa.Connection]:
        """A transaction whose queries all see one moment."""
        if not self._ready:
            # The tables of any revision can be read, so a read-only database need not migrate.
            with suppress(DatabaseError) if self.check_suitable() else nullcontext():
                self.migrate()
        return self._transaction(self._begin.snapshot)

    def writing(self) -> AbstractContextManager[sa.Connection]:
        """The only writing transaction of any process. It is on disk when the block ends."""
        self.migrate()
        return self._transaction(self._begin.write)

    def checkpoint(self) -> None:
        """Empty SQLite's WAL. Writers wait while this waits for readers, so it soon gives up."""
        with self._writer.connect() as connection:
            connection.exec_driver_sql("PRAGMA busy_timeout = 100")
            try:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
            finally:
                connection.exec_driver_sql(f"PRAGMA busy_timeout = {engines.LOCK_WAIT_SECONDS}000")

    def _read_inode(self) -> int | None:
        with suppress(OSError):
            return self.file.stat().st_ino if self.file else None
        return None

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sa.Connection]:
        if self.has_moved:
            # SQLite would go on writing to a file that nobody will open again.
            raise DatabaseError(f"{self} has been moved or replaced: restart the server")
        try:
            engine = self._writer if begin == self._begin.write else self._engine
            with engine.begin() as connection:
                self._inode = self._inode or self._read_inode()
                connection.exec_driver_sql(begin)
                yield connection
        except (sa.exc.DBAPIError, sa.exc.TimeoutError) as error:
            cause = str(getattr(error, "orig", error)).strip().partition("\n")[0]
            raise DatabaseError(f"cannot use the database {self}: {cause}") from error
