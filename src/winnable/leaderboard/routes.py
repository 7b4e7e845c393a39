"""The HTTP API."""

import asyncio
import time
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Annotated, Any, TypeVar, cast

from fastapi import FastAPI, Header, Path, Query, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import AwareDatetime, BaseModel, ValidationError
from starlette.requests import ClientDisconnect

from winnable.daily.published import FIRST_DAY
from winnable.decoding import NotTextError, decode
from winnable.leaderboard import limits, store
from winnable.leaderboard.batches import Batches
from winnable.leaderboard.database import Database
from winnable.leaderboard.days import check_readable, first_open_day, is_open, parse_day
from winnable.leaderboard.errors import Reason, RefusedError
from winnable.leaderboard.health import try_writing
from winnable.leaderboard.names import clean_name
from winnable.leaderboard.rate_limit import RateLimit
from winnable.leaderboard.refusals import first_fault, refusal_response
from winnable.leaderboard.runs import hash_secret, verify
from winnable.leaderboard.schemas import (
    Board,
    Health,
    NewName,
    Refusal,
    Removal,
    Renaming,
    Standing,
    Submission,
)
from winnable.leaderboard.word_filter import WordFilter

Clock = Callable[[], datetime]
PLAYER_HEADER = "Winnable-Player"

_TRIAL_HOLDS_SECONDS = 1  # anyone may ask for health, and a trial costs a flush to disk
_ANY_BOARD = store.BoardQuery(store.Page(FIRST_DAY, store.Cursor(), 1, is_open=False), None)
_REFUSALS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Refusal, "description": "Refused, with the reason"},
    503: {"model": Refusal, "description": "The database is unavailable: try again later"},
}
_Secret = Annotated[
    str,
    Header(
        alias=PLAYER_HEADER,
        pattern=limits.SECRET_PATTERN,
        description="The secret that the runs were sent with.",
    ),
]
_Body = TypeVar("_Body", bound=BaseModel)
_EPOCH = datetime.fromtimestamp(0, UTC)


def _documented_body(model: type[BaseModel]) -> dict[str, Any]:
    """FastAPI would read and parse a declared body before the limits could refuse it."""
    content = {"application/json": {"schema": model.model_json_schema()}}
    return {"requestBody": {"required": True, "content": content}}


def add_routes(
    app: FastAPI, database: Database, rate_limit: RateLimit, words: WordFilter, clock: Clock
) -> None:
    boards = Batches(partial(store.read_boards, database))
    writes = Batches(partial(store.write, database))
    trials: Batches[None, None] = Batches(partial(_try_once_for_all, database))
    trial_holds_until = 0.0

    def admit(request: Request) -> None:
        rate_limit.admit(request.client.host if request.client else "", clock())

    @app.exception_handler(RefusedError)
    async def refuse(request: Request, error: RefusedError) -> Response:
        return refusal_response(request, error, clock())

    @app.exception_handler(RequestValidationError)
    async def refuse_malformed(request: Request, error: RequestValidationError) -> Response:
        return refusal_response(request, first_fault(error.errors()), clock())

    @app.post("/api/runs", responses=_REFUSALS, openapi_extra=_documented_body(Submission))
    async def submit_run(request: Request) -> Standing:
        """Replay a run and keep it if it is the player's best that day. Safe to send twice."""
        admit(request)
        run = verify(await _read_json(request, Submission), clock(), words)
        return cast(Standing, await writes.ask(run))

    @app.patch("/api/runs", responses=_REFUSALS, openapi_extra=_documented_body(NewName))
    async def rename_runs(request: Request, secret: _Secret) -> Renaming:
        """Rename a player's rows on the boards that are open. Safe to send twice."""
        admit(request)
        name = clean_name((await _read_json(request, NewName)).name)
        words.check(name)
        change = store.Rename(hash_secret(secret), name, first_open_day(clock()))
        return cast(Renaming, await writes.ask(change))

    @app.delete("/api/runs", responses=_REFUSALS)
    async def remove_runs(
        request: Request,
        secret: _Secret,
        before: Annotated[
            AwareDatetime | None, Query(description="Spares the rows that were sent since.")
        ] = None,
    ) -> Removal:
        """Delete a player's rows on every date. Safe to send twice."""
        admit(request)
        if before:
            bounded = min(max(before, _EPOCH), clock() + timedelta(1))  # conversion could overflow
            before = bounded.astimezone(UTC).replace(tzinfo=None)
        return cast(Removal, await writes.ask(store.Remove(hash_secret(secret), before)))

    @app.head("/api/leaderboard/{date}", include_in_schema=False)
    @app.get("/api/leaderboard/{date}", responses=_REFUSALS)
    async def read_board(
        date: Annotated[str, Path(description="The deal's date, as YYYY-MM-DD.")],
        limit: Annotated[int, Query(ge=1, le=limits.MAX_PAGE_SIZE)] = limits.PAGE_SIZE,
        after: Annotated[
            str, Query(pattern=store.CURSOR_PATTERN, description="The `next` of the page before.")
        ] = str(store.Cursor()),
        secret: Annotated[
            str | None,
            Header(
                alias=PLAYER_HEADER,
                pattern=limits.SECRET_PATTERN,
                description="A player's secret, to get their own row as `you`.",
            ),
        ] = None,
    ) -> Board:
        """A page of a day's board."""
        day, now = parse_day(date), clock()
        check_readable(day, now)
        page = store.Page(day, store.Cursor.parse(after), limit, is_open(day, now))
        return await boards.ask(store.BoardQuery(page, hash_secret(secret) if secret else None))

    @app.head("/api/health", include_in_schema=False)
    @app.get("/api/health", responses={503: _REFUSALS[503]})
    async def check_health() -> Health:
        """Whether this process can read its database and write to it."""
        nonlocal trial_holds_until
        await boards.ask(_ANY_BOARD)
        if writes.failing or time.monotonic() >= trial_holds_until:
            await trials.ask(None)
            trial_holds_until = time.monotonic() + _TRIAL_HOLDS_SECONDS
        return Health()


def _try_once_for_all(database: Database, batch: list[None]) -> list[None]:
    try_writing(database)
    return batch


async def _read_json(request: Request, model: type[_Body]) -> _Body:
    # A browser asks before it sends JSON across origins, so no stranger's page can submit.
    media_type = request.headers.get("content-type", "").partition(";")[0].strip().lower()
    if media_type != "application/json":
        raise RefusedError(Reason.BAD_REQUEST, "send it with Content-Type: application/json")
    body = await _read_body(request)
    try:
        return model.model_validate_json(decode(body))
    except NotTextError:
        raise RefusedError(Reason.BAD_REQUEST, "send the JSON in UTF-8") from None
    except ValidationError as error:
        raise first_fault(error.errors(include_input=False)) from None


async def _read_body(request: Request) -> bytes:
    # The HTTP parser allows any number of leading zeros, and `int` does not.
    _check_size(int(request.headers.get("content-length", "").lstrip("0") or 0))
    body = b""
    try:
        async with asyncio.timeout(limits.MAX_BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                _check_size(len(body))
    except (TimeoutError, ClientDisconnect):
        raise RefusedError(
            Reason.TOO_SLOW, f"the body did not arrive within {limits.MAX_BODY_SECONDS} seconds"
        ) from None
    return body


def _check_size(size: int) -> None:
    if size > limits.MAX_BODY_BYTES:
        raise RefusedError(Reason.TOO_LARGE, f"a body has at most {limits.MAX_BODY_BYTES:,} bytes")
