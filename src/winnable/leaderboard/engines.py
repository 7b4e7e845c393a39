"""From the URL that a host typed to an engine for SQLite or PostgreSQL."""

import sqlite3
import time
from pathlib import Path

import sqlalchemy as sa
from platformdirs import user_data_path

from winnable.leaderboard.errors import DatabaseError

LOCK_WAIT_SECONDS = 10

_FORMS = "write sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME"
# Without the timeouts, a database whose machine has gone would hold a thread for minutes.
_POSTGRES_DEFAULTS = {
    "connect_timeout": "3",
    "tcp_user_timeout": "10000",
    "client_encoding": "utf8",
}


def sqlite_url(file: Path) -> sa.URL:
    return sa.URL.create("sqlite", database=str(file.expanduser()))


def parse_url(text: str | None) -> sa.URL:
    if text is None:
        return sqlite_url(user_data_path("winnable", appauthor=False) / "leaderboard.sqlite3")
    try:
        url = sa.make_url(text.strip())
    except (sa.exc.ArgumentError, ValueError):
        # Not quoted, since it may hold a password.
        raise DatabaseError(f"the database URL cannot be read: {_FORMS}") from None
    kind = url.get_backend_name().lower()
    if kind in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg", query={**_POSTGRES_DEFAULTS, **url.query})
    if kind != "sqlite":
        raise DatabaseError(f"{kind} databases are not supported: {_FORMS}")
    if not url.database or url.database == ":memory:" or url.host or url.query:
        raise DatabaseError("a SQLite URL names a file and nothing else, as in sqlite:///runs.db")
    return sqlite_url(Path(url.database))


def sqlite_engine(url: sa.URL, *, create: bool) -> sa.Engine:
    file = Path(str(url.database))
    try:
        if create:
            file.parent.mkdir(parents=True, exist_ok=True)
        elif not file.is_file():
            raise DatabaseError(f"there is no leaderboard database at {file}")
    except OSError as error:
        raise DatabaseError(f"cannot use {file}: {error.strerror}") from None
    # The driver's own BEGIN is turned off: it skips reads and schema changes.
    arguments = {"isolation_level": None, "timeout": LOCK_WAIT_SECONDS}
    engine = sa.create_engine(url, connect_args=arguments)
    sa.event.listen(engine, "connect", _set_up_sqlite)
    return engine


def _set_up_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    # When two processes switch a new file to WAL together, SQLite fails one without waiting.
    deadline = time.monotonic() + LOCK_WAIT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
    connection.execute("PRAGMA synchronous = FULL")  # an acknowledged run outlives a power cut
    connection.execute("PRAGMA foreign_keys = ON")


def postgres_engine(url: sa.URL) -> sa.Engine:
    try:
        return sa.create_engine(url, pool_pre_ping=True)
    except ImportError:
        raise DatabaseError(
            'PostgreSQL needs its driver: run pip install ".[postgres]" in the checkout'
        ) from None
    except sa.exc.ArgumentError as error:
        raise DatabaseError(f"the database URL cannot be read: {error}") from None


def postgres_is_down(url: sa.URL) -> bool:
    """Whether the server is away or starting, as opposed to up and refusing these details."""
    from psycopg import pq

    address = url.set(drivername="postgresql").render_as_string(hide_password=False)
    return pq.PGconn.ping(address.encode()) in (pq.Ping.NO_RESPONSE, pq.Ping.REJECT)
