"""Database work off the event loop, so that a database in trouble never holds up the games.

Requests that arrive while one batch runs form the next, and share its transaction: one flush to
disk for many runs, one query for many readers of a page. A batch starts after all its requests
arrived, so no answer is older than its question.
"""

import asyncio
import logging
from collections.abc import Callable
from typing import Generic, TypeVar

from winnable.leaderboard.errors import DatabaseError, Reason, RefusedError
from winnable.leaderboard.log import log_event

_TIMEOUT_SECONDS = 5

_Question = TypeVar("_Question")
_Answer = TypeVar("_Answer")


class Batches(Generic[_Question, _Answer]):
    def __init__(self, answer_all: Callable[[list[_Question]], list[_Answer]]) -> None:
        self._answer_all = answer_all
        self._waiting: dict[asyncio.Future[_Answer], _Question] = {}
        self._runner: asyncio.Task[None] | None = None
        self.failing = False

    async def ask(self, question: _Question) -> _Answer:
        """Answer, or refuse as unavailable. An outage is logged once, not once a request."""
        future: asyncio.Future[_Answer] = asyncio.get_running_loop().create_future()
        self._waiting[future] = question
        if self._runner is None or self._runner.done():
            self._runner = asyncio.create_task(self._run())
        try:
            async with asyncio.timeout(_TIMEOUT_SECONDS):
                answer = await future
        except (DatabaseError, TimeoutError) as error:
            if not self.failing:
                cause = str(error) or "the database did not answer in time"
                log_event(logging.ERROR, "database_failed", cause=cause)
            self.failing = True
            raise RefusedError(
                Reason.UNAVAILABLE, "the leaderboard's database is unavailable: try again later"
            ) from None
        finally:
            self._waiting.pop(future, None)
        if self.failing:
            log_event(logging.INFO, "database_recovered")
        self.failing = False
        return answer

    async def _run(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, {}
            try:
                answers = await asyncio.to_thread(self._answer_all, list(batch.values()))
            except Exception as error:  # raised again in each request of the batch
                for future in batch:
                    if not future.done():
                        future.set_exception(error)
            else:
                for future, answer in zip(batch, answers, strict=True):
                    if not future.done():
                        future.set_result(answer)
