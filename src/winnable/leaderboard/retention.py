"""Deleting old runs while a server is up."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, date, datetime, timedelta

from winnable.leaderboard.database import Database
from winnable.leaderboard.errors import DatabaseError
from winnable.leaderboard.log import log_event
from winnable.leaderboard.removal import expire_some

_SWEEP_SECONDS = 3600
_PAUSE_SECONDS = 0.2  # longer than a waiting SQLite writer sleeps, so submissions get their turn


@contextmanager
def expiring(database: Database, keep_days: int) -> Iterator[None]:
    """Sweep now and every hour, in a thread."""
    stop = threading.Event()

    def keep_sweeping() -> None:
        while not stop.is_set():
            sweep(database, datetime.now(UTC).date(), keep_days, stop)
            stop.wait(_SWEEP_SECONDS)

    thread = threading.Thread(target=keep_sweeping, name="retention", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()


def sweep(database: Database, today: date, keep_days: int, stop: threading.Event) -> None:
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
