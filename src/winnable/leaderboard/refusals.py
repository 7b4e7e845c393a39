"""Refusals as HTTP replies."""

import logging
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from fastapi import Request
from fastapi.responses import JSONResponse

from winnable.leaderboard.errors import BadNameError, Reason, RefusedError
from winnable.leaderboard.limits import MAX_MOVES
from winnable.leaderboard.log import log_event
from winnable.leaderboard.schemas import Refusal

_OUTAGE_RETRY_SECONDS = 5
_STATUSES = {
    Reason.TOO_SLOW: 408,
    Reason.TOO_LARGE: 413,
    Reason.RATE_LIMITED: 429,
    Reason.UNAVAILABLE: 503,
}
_NO_BOARD = (Reason.UNLISTED_DATE, Reason.FUTURE_DATE)


def refusal_response(request: Request, error: RefusedError, now: datetime) -> JSONResponse:
    status = _STATUSES.get(error.reason, 422)
    if request.method in ("GET", "HEAD") and error.reason in _NO_BOARD:
        status = 404
    waits = {Reason.RATE_LIMITED: 60 - now.second, Reason.UNAVAILABLE: _OUTAGE_RETRY_SECONDS}
    headers = {"Retry-After": str(waits[error.reason])} if error.reason in waits else None
    fault = error.fault if isinstance(error, BadNameError) else None
    body = Refusal(reason=error.reason, detail=str(error), move=error.move, name_fault=fault)
    route = request.scope["route"].name  # the path and the detail may quote the request
    log_event(
        logging.WARNING, "refused", status=status, reason=error.reason, fault=fault, route=route
    )
    return JSONResponse(body.model_dump(exclude_none=True), status, headers)


def first_fault(faults: Sequence[Any]) -> RefusedError:
    """Pydantic's first complaint in one line, without the input, which may hold the secret."""
    fault = faults[0]
    if fault["type"] == "too_long" and fault["loc"] == ("moves",):
        return RefusedError(Reason.TOO_LARGE, f"a run has at most {MAX_MOVES:,} moves")
    place = ".".join(map(str, fault["loc"])) or "the body"
    return RefusedError(Reason.BAD_REQUEST, f"{place}: {fault['msg']}")
