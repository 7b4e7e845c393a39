"""A command's moves, from its arguments or from standard input."""

import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import IO

from winnable.errors import WinnableError
from winnable.lines import MAX_LINES, Line, read_lines, split_words
from winnable.user_input import tidy

STANDARD_INPUT = "-"

#: Far more than any game needs, though Klondike's stock can be turned for ever.
MAX_MOVES = 100_000

#: As in `35:2`. Any other colon only parts two moves.
_PART_OF_A_RUN = re.compile(r"(\b\d\d:(?:1[0-3]|[1-9])\b)")


def read_moves(words: Sequence[str], limit: int = MAX_MOVES) -> tuple[str, ...]:
    """The moves as they were typed, or those of standard input for "-" alone."""
    if not words:
        return ()
    lines: Iterable[str] = map(tidy, words)
    if [*words] == [STANDARD_INPUT]:
        lines = _uncommented(read_lines(standard_input()))
    moves = (move for line in lines for move in _moves_in(line))
    taken = tuple(islice(moves, limit + 1))
    if len(taken) > limit:
        raise WinnableError(f"this command takes at most {limit:,} moves")
    return taken


def _moves_in(line: str) -> Iterator[str]:
    # A link has dashes between its moves.
    for text in _PART_OF_A_RUN.split(line.replace("-", " ")):
        yield from [text] if _PART_OF_A_RUN.fullmatch(text) else split_words(text)


def _uncommented(lines: Iterable[Line]) -> Iterator[str]:
    for line in lines:
        if line.number > MAX_LINES:
            raise WinnableError(f"a list of moves must end within {MAX_LINES:,} lines")
        yield "" if line.is_comment else line.text


def standard_input() -> IO[bytes]:
    # Python cannot shut down while a thread waits on the buffered stream, so use the one beneath.
    return getattr(sys.stdin.buffer, "raw", sys.stdin.buffer)
