"""A command's moves, from its arguments or from standard input."""

import sys
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import IO

from winnable.errors import WinnableError
from winnable.user_input import tidy

STANDARD_INPUT = "-"

#: Far more than any game needs, though Klondike's stock can be turned for ever.
MAX_MOVES = 100_000


def read_moves(words: Sequence[str], limit: int = MAX_MOVES) -> tuple[str, ...]:
    """The moves as they were typed, or those of standard input for "-" alone."""
    if not words:
        return ()
    from winnable.lines import Lines, is_comment, split_words

    lines: Iterable[str] = map(tidy, words)
    if [*words] == [STANDARD_INPUT]:
        lines = (line for line in Lines(standard_input()) if not is_comment(line))
    # A link has dashes between its moves.
    moves = (move for line in lines for move in split_words(line.replace("-", " ")))
    taken = tuple(islice(moves, limit + 1))
    if len(taken) > limit:
        raise WinnableError(f"this command takes at most {limit:,} moves")
    return taken


def standard_input() -> IO[bytes]:
    # Python cannot shut down while a thread waits on the buffered stream, so use the one beneath.
    return getattr(sys.stdin.buffer, "raw", sys.stdin.buffer)
