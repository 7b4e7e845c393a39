"""Transactions on the leaderboard's database, which is migrated before the first of them."""

import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import NamedTuple, Self

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError

from winnable.leaderboard import engines
from winnable.leaderboard.errors import DatabaseError


class _Openers(NamedTuple):
    """The statements that open each kind of transaction."""

    snapshot: str
    write: str


_SQLITE = _Openers("BEGIN", "BEGIN IMMEDIATE")
# Writers take turns, as in SQLite. They all want the same few tallies, and would deadlock on them.
_POSTGRES = _Openers(
    "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ",
    f"""
    SET TRANSACTION ISOLATION LEVEL READ COMMITTED;
    SET LOCAL lock_timeout = '{engines.LOCK_WAIT_SECONDS}s';
    SET LOCAL idle_in_transaction_session_timeout = '30s';
    SELECT pg_advisory_xact_lock({int.from_bytes(b"winnable")})
    """,
)

_ALEMBIC_LOCK = threading.Lock()  # Alembic keeps its context in module globals


class Database:
    """A SQLite or PostgreSQL database. Every failure of it is a `DatabaseError`."""

    def __init__(self, url: str | sa.URL | None, *, create: bool = True) -> None:
        self._url = url if isinstance(url, sa.URL) else engines.parse_url(url)
        self.is_sqlite = self._url.get_backend_name() == "sqlite"
        if self.is_sqlite:
            self._engine, self._openers = engines.sqlite_engine(self._url, create=create), _SQLITE
        else:
            self._engine, self._openers = engines.postgres_engine(self._url), _POSTGRES
        self._may_create = create
        self._migrated = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self._engine.dispose()

    def __str__(self) -> str:
        """Where it is, without any password."""
        if self.is_sqlite:
            return str(self._url.database)
        return self._url.set(drivername="postgresql", query={}).render_as_string()

    def is_down(self) -> bool:
        """Whether a failure is an outage, which may pass, rather than a mistake in the URL."""
        return not self.is_sqlite and engines.postgres_is_down(self._url)

    def migrate(self) -> None:
        """Bring the tables up to date. Processes that start together take turns."""
        if self._migrated:
            return
        config = Config()
        scripts = Path(__file__).with_name("migrations")
        config.set_main_option("script_location", str(scripts).replace("%", "%%"))
        with self._transaction(self._openers.write) as connection, _ALEMBIC_LOCK:
            self._check_suitable(connection)
            config.attributes["connection"] = connection
            try:
                command.upgrade(config, "head")
            except CommandError as error:
                raise DatabaseError(
                    f"the database {self} belongs to a newer Winnable or another program: {error}"
                ) from None
        self._migrated = True

    def _check_suitable(self, connection: sa.Connection) -> None:
        if not self._may_create and not sa.inspect(connection).has_table("tallies"):
            raise DatabaseError(f"the database {self} holds no leaderboard")
        if not self.is_sqlite:
            encoding = connection.exec_driver_sql("SHOW server_encoding").scalar_one()
            if encoding not in ("UTF8", "SQL_ASCII"):  # the latter stores any bytes as they come
                raise DatabaseError(f"the database {self} is in {encoding}, but names need UTF8")

    def reading(self) -> AbstractContextManager[sa.Connection]:
        """A transaction whose queries all see one moment."""
        self.migrate()
        return self._transaction(self._openers.snapshot)

    def writing(self) -> AbstractContextManager[sa.Connection]:
        """The only writing transaction of any process. It is on disk when the block ends."""
        self.migrate()
        return self._transaction(self._openers.write)

    @contextmanager
    def _transaction(self, opener: str) -> Iterator[sa.Connection]:
        try:
            with self._engine.begin() as connection:
                connection.exec_driver_sql(opener)
                yield connection
        except (sa.exc.DBAPIError, sa.exc.TimeoutError) as error:
            cause = str(getattr(error, "orig", error)).strip().partition("\n")[0]
            raise DatabaseError(f"cannot use the database {self}: {cause}") from error
