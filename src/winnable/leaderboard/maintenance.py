"""What a server does to its database unasked: deleting old runs, and emptying SQLite's WAL."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import UTC, date, datetime, timedelta
from functools import partial
from pathlib import Path

from sqlalchemy.exc import SQLAlchemyError

from winnable.leaderboard.database import Database
from winnable.leaderboard.errors import DatabaseError
from winnable.leaderboard.log import log_event
from winnable.leaderboard.removal import expire_some

_EXPIRY_SECONDS = 3600
_CHECKPOINT_SECONDS = 2
_PAUSE_SECONDS = 0.2  # longer than a waiting SQLite writer sleeps, so submissions get their turn


@contextmanager
def maintaining(database: Database, keep_days: int | None) -> Iterator[None]:
    stop = threading.Event()

    def repeat(seconds: float, work: Callable[[], None]) -> None:
        while not stop.is_set():
            work()
            stop.wait(seconds)

    jobs: list[tuple[float, Callable[[], None]]] = []
    if database.file:
        jobs.append((_CHECKPOINT_SECONDS, partial(_checkpoint, database)))
    if keep_days:
        jobs.append(
            (_EXPIRY_SECONDS, lambda: expire(database, datetime.now(UTC).date(), keep_days, stop))
        )
    with ExitStack() as stack:
        for job in jobs:
            thread = threading.Thread(target=repeat, args=job, daemon=True)
            thread.start()
            stack.callback(thread.join)
        stack.callback(stop.set)
        yield


def _checkpoint(database: Database) -> None:
    """The WAL holds old copies of pages, with names that have since been removed."""
    with suppress(OSError, SQLAlchemyError):
        if Path(f"{database.file}-wal").stat().st_size and not database.has_moved:
            database.checkpoint()


def expire(database: Database, today: date, keep_days: int, stop: threading.Event) -> None:
    """Delete the runs of each date that is `keep_days` or more before today."""
    first_kept, total = today - timedelta(keep_days - 1), 0
    try:
        while count := expire_some(database, first_kept):
            total += count
            if stop.wait(_PAUSE_SECONDS):
                break
    except DatabaseError as error:
        log_event(logging.ERROR, "expiry_failed", cause=error)
    if total:
        log_event(logging.INFO, "expired", runs=total, before=first_kept)
