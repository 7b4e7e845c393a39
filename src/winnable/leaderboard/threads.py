"""Database work off the event loop, so that a database in trouble never holds up the games."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from winnable.leaderboard.errors import DatabaseError, Reason, RefusedError

_PATIENCE_SECONDS = 5

_T = TypeVar("_T")
_log = logging.getLogger("winnable")


class DatabaseThreads:
    def __init__(self, count: int) -> None:
        self._pool = ThreadPoolExecutor(count, thread_name_prefix="database")
        self._failing = False

    async def run(self, work: Callable[[], _T]) -> _T:
        """Do `work`, or refuse as unavailable. An outage is logged once, not once a request."""
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                result = await asyncio.get_running_loop().run_in_executor(self._pool, work)
        except (DatabaseError, TimeoutError) as error:
            if not self._failing:
                _log.error("%s", str(error) or "the database did not answer in time")
            self._failing = True
            raise RefusedError(
                Reason.UNAVAILABLE, "the leaderboard's database is unavailable: try again later"
            ) from None
        if self._failing:
            _log.warning("the database answers again")
        self._failing = False
        return result
