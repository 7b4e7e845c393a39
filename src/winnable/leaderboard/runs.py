"""Turning what a player sent into a run that is known to be a legal win."""

import hashlib
from dataclasses import dataclass
from datetime import date, datetime

from winnable.cards import ORDERED_DECK
from winnable.errors import IllegalMoveError, MoveError
from winnable.games import replay
from winnable.leaderboard.days import check_open, opening_position, parse_day
from winnable.leaderboard.errors import Reason, RefusedError
from winnable.leaderboard.names import clean_name
from winnable.leaderboard.schemas import Submission
from winnable.leaderboard.word_filter import WordFilter


@dataclass(frozen=True, slots=True)
class Run:
    day: date
    player: bytes
    name: str
    moves: tuple[str, ...]
    sent_at: datetime


def hash_secret(secret: str) -> bytes:
    # The secret is random, not a password, so salt and stretching would add nothing.
    return hashlib.sha256(secret.encode()).digest()


def verify(submission: Submission, now: datetime, words: WordFilter) -> Run:
    """Check the cheap things first, then replay the line. Raises `RefusedError`."""
    day = parse_day(submission.date)
    check_open(day, now)
    name = clean_name(submission.name)
    words.check(name)
    try:
        end = replay(opening_position(day), submission.moves)
    except MoveError as error:
        illegal = isinstance(error, IllegalMoveError)
        reason = Reason.ILLEGAL_MOVE if illegal else Reason.UNREADABLE_MOVE
        raise RefusedError(reason, str(error), error.number) from None
    if not end.is_won:
        raise RefusedError(
            Reason.UNFINISHED,
            f"the line is unfinished: the foundations hold {sum(end.foundations)}"
            f" of {len(ORDERED_DECK)} cards",
        )
    moves = tuple(move.strip().lower() for move in submission.moves)
    return Run(day, hash_secret(submission.player), name, moves, now)
