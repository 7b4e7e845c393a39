"""From the URL that someone typed to an engine for SQLite or PostgreSQL."""

import os
import re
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
_SEVERAL_HOSTS = re.compile(
    r"(postgres[\w+]*://(?:.*@)?)([^/?@]*,[^/?@]*)([/?][^@]*)?", re.IGNORECASE
)
_SQLITE_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_SQLITE_OUTAGES = (
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
)


def sqlite_url(file: Path) -> sa.URL:
    try:
        return sa.URL.create("sqlite", database=str(file.expanduser()))
    except RuntimeError:
        raise DatabaseError(f"cannot use {file}: {file.parts[0]} is nobody's home folder") from None


def parse_url(text: str | None) -> sa.URL:
    if text is None:
        return sqlite_url(user_data_path("winnable", appauthor=False) / "leaderboard.sqlite3")
    try:
        url = _make_url(text.strip())
    except (sa.exc.ArgumentError, ValueError):
        # Not quoted, since it may hold a password.
        raise DatabaseError(f"the database URL cannot be read: {_FORMS}") from None
    kind = url.get_backend_name().lower()
    if kind in ("postgres", "postgresql"):
        defaults = dict(_POSTGRES_DEFAULTS)
        if "," in ",".join(url.normalized_query.get("host", ())):
            defaults["target_session_attrs"] = "read-write"  # or a standby that answers first wins
        url = url.set(drivername="postgresql+psycopg", query={**defaults, **url.query})
        return url.difference_update_query(["prepare_threshold"])  # nothing is ever prepared
    if kind != "sqlite":
        raise DatabaseError(f"{kind} databases are not supported: {_FORMS}")
    if not url.database or url.database == ":memory:" or url.host or url.query:
        raise DatabaseError("a SQLite URL names a file and nothing else, as in sqlite:///runs.db")
    return sqlite_url(Path(url.database))


def _make_url(text: str) -> sa.URL:
    """SQLAlchemy reads libpq's `@one:5432,two:5433/` only from the query, so move it there."""
    several = _SEVERAL_HOSTS.fullmatch(text)
    if not several:
        return sa.make_url(text)
    places = [sa.make_url(f"postgresql://{place}") for place in several[2].split(",")]
    hosts = ",".join(place.host or "" for place in places)
    ports = ",".join(str(place.port or 5432) for place in places)
    url = sa.make_url(several[1] + (several[3] or ""))
    return url.update_query_dict({"host": hosts, "port": ports})


def sqlite_engine(file: Path, *, create: bool, is_single: bool = False) -> sa.Engine:
    try:
        if create:
            file.parent.mkdir(parents=True, exist_ok=True)
        elif not file.is_file():
            raise DatabaseError(f"there is no leaderboard database at {file}")
    except OSError as error:
        raise DatabaseError(f"cannot use {file}: {error.strerror}") from None

    def connect() -> sqlite3.Connection:
        in_use = any(Path(f"{file}-{kind}").exists() for kind in ("wal", "journal"))
        # Otherwise even a reader would have to make the files that WAL needs.
        query = "?mode=ro&immutable=1" if _is_read_only(file) and not in_use else ""
        connection = sqlite3.connect(
            file.as_uri() + query,
            LOCK_WAIT_SECONDS,
            isolation_level=None,  # the driver's own BEGIN skips reads and schema changes
            check_same_thread=False,
            uri=True,
        )
        try:
            if create and not _is_read_only(file):
                _switch_to_wal(connection)
            _set_up_sqlite(connection)
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    # A read-only connection stays so, and would not see the file change.
    if _is_read_only(file):
        return sa.create_engine("sqlite://", creator=connect, poolclass=sa.NullPool)
    limits = {"pool_size": 1, "max_overflow": 0} if is_single else {}
    return sa.create_engine("sqlite://", creator=connect, poolclass=sa.QueuePool, **limits)


def _is_read_only(file: Path) -> bool:
    return os.access(file, os.F_OK) and not all(os.access(x, os.W_OK) for x in (file, file.parent))


def _switch_to_wal(connection: sqlite3.Connection) -> None:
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


def _set_up_sqlite(connection: sqlite3.Connection) -> None:
    connection.execute("PRAGMA synchronous = FULL")  # an acknowledged run outlives a power cut
    connection.execute("PRAGMA fullfsync = ON")  # on macOS, a plain fsync stops at the disk's cache
    connection.execute("PRAGMA checkpoint_fullfsync = ON")
    connection.execute("PRAGMA secure_delete = ON")  # a removed name is overwritten
    connection.execute("PRAGMA journal_size_limit = 8000000")  # WAL shrinks after a migration
    connection.execute("PRAGMA foreign_keys = ON")


def sqlite_is_down(error: BaseException | None) -> bool:
    """Whether the file is locked, full or read-only, as opposed to missing or no database."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in _SQLITE_OUTAGES


def sqlite_is_damaged(error: BaseException | None) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in _SQLITE_DAMAGE


def postgres_engine(url: sa.URL) -> sa.Engine:
    try:
        # A pooler such as PgBouncer may give each transaction a session that has prepared nothing.
        return sa.create_engine(url, pool_pre_ping=True, connect_args={"prepare_threshold": None})
    except ImportError:
        raise DatabaseError(
            'PostgreSQL needs its driver: run pip install ".[postgres]" in the checkout'
        ) from None
    except sa.exc.ArgumentError as error:
        raise DatabaseError(f"the database URL cannot be read: {error}") from None


def postgres_is_down(engine: sa.Engine, error: BaseException | None) -> bool:
    """Whether the server is away or starting, as opposed to up and refusing these details."""
    from psycopg import ProgrammingError, conninfo, pq

    if isinstance(error, ProgrammingError):
        return False
    if "session is read-only" in str(error):  # of several servers, only a standby answers
        return True
    # Only its place is given: a server looks silent to a ping whose options it cannot meet.
    details = engine.dialect.create_connect_args(engine.url)[1]
    place = {key: details.get(key) for key in ("host", "hostaddr", "port", "service", "user")}
    address = conninfo.make_conninfo("sslmode=prefer connect_timeout=3", **place)
    return pq.PGconn.ping(address.encode()) in (pq.Ping.NO_RESPONSE, pq.Ping.REJECT)
