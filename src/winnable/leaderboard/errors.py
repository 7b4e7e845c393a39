"""Why the leaderboard cannot do what was asked."""

from enum import StrEnum

from winnable.errors import WinnableError


class Reason(StrEnum):
    """The API's permanent names for its refusals."""

    BAD_REQUEST = "bad_request"
    BAD_DATE = "bad_date"
    BAD_NAME = "bad_name"
    UNLISTED_DATE = "unlisted_date"
    FUTURE_DATE = "future_date"
    CLOSED_DATE = "closed_date"
    UNREADABLE_MOVE = "unreadable_move"
    ILLEGAL_MOVE = "illegal_move"
    UNFINISHED = "unfinished"
    TOO_LARGE = "too_large"
    TOO_SLOW = "too_slow"
    RATE_LIMITED = "rate_limited"
    UNAVAILABLE = "unavailable"


class NameFault(StrEnum):
    """The API's permanent names for what is wrong with a name."""

    EMPTY = "empty"
    TOO_LONG = "too_long"
    CONTROL = "control"
    RESERVED = "reserved"
    BLOCKED = "blocked"


class RefusedError(WinnableError):
    """A request that is not carried out. `move` numbers the move at fault, from 1."""

    def __init__(self, reason: Reason, detail: str, move: int | None = None) -> None:
        super().__init__(detail)
        self.reason = reason
        self.move = move


class BadNameError(RefusedError):
    def __init__(self, fault: NameFault, detail: str) -> None:
        super().__init__(Reason.BAD_NAME, f"the name {detail}")
        self.fault = fault


class DatabaseError(WinnableError):
    """A database that cannot be opened, read or written."""
