"""The lines of a file, however it was saved, in constant memory."""

import codecs
import io
import json
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import chain
from typing import IO, Any, Self

from winnable.errors import WinnableError, at_line
from winnable.user_input import plain

Source = str | os.PathLike[str] | IO[bytes] | IO[str]

MAX_LINE_LENGTH = 65_536
#: Before each deal, and in a list of moves.
MAX_LINES = 100_000

_CHUNK = 16_384
_WORD = re.compile(r"[^\s.,;:|\"'`\u2018\u2019\u201c\u201d\[\]()\x1a]+")
_WHOLE_JSON_ITEMS = re.compile(r'.*(?:[}\]]|"(?<=[^"]{100}")),')
_COLOUR = re.compile(r"\x1b\[[\d;]*m")  # as in text that was saved from a terminal
_LONE_SUIT = re.compile(r"(?<=\w) (?=[♣♦♥♠♧♢♡♤](?!\w))")


def split_words(text: str) -> list[str]:
    """What lies between spaces, punctuation and quotes. A rank keeps a suit set apart from it."""
    return _WORD.findall(text if text.isascii() else _LONE_SUIT.sub("", text))


def is_comment(line: str) -> bool:
    return line.lstrip('" \t').startswith(("#", "//"))


class Lines:
    """Lines with plain characters. `number` is that of the line last taken, or 0 if the lines
    are not `numbered`, as those inside a cell are not.
    """

    def __init__(self, stream: IO[bytes] | IO[str], *, numbered: bool = True) -> None:
        self.number = 0
        #: Reading past this line is an error, so that an endless pipe is refused.
        self.limit = MAX_LINES
        self._lines = ((n if numbered else 0, line) for n, line in self._split(_decoded(stream)))
        self._returned: list[tuple[int, str]] = []

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> str:
        self.number, line = self._returned.pop() if self._returned else next(self._lines)
        return line

    def put_back(self, line: str, number: int | None = None) -> None:
        """Give `line` next, by default under the number of the line last taken."""
        self._returned.append((number or self.number, line))
        self.number = max(self._returned[-1][0] - 1, 0)

    def peek(self) -> str:
        """The next line that is not blank, or "" at the end. It stays to be read."""
        number, following = self.number, next((line for line in self if line.strip()), "")
        if following:
            self.put_back(following)
        self.number = number
        return following

    def _split(self, chunks: Iterator[str]) -> Iterator[tuple[int, str]]:
        newlines = io.IncrementalNewlineDecoder(None, translate=True)
        unfinished, number = "", 1
        for chunk in chunks:
            *finished, unfinished = (unfinished + newlines.decode(chunk)).split("\n")
            for line in finished:
                yield number, self._checked(line, number)
                number += 1
            # A long JSON list is often written on one line, and can be read in parts.
            is_long = len(unfinished) > MAX_LINE_LENGTH // 2
            if is_long and (part := _WHOLE_JSON_ITEMS.match(unfinished)):
                yield number, self._checked(part[0], number)
                unfinished = unfinished[part.end() :]
            if len(unfinished) > MAX_LINE_LENGTH or "\0" in unfinished:
                self._checked(unfinished, number)
        if unfinished:
            yield number, self._checked(unfinished, number)

    def _checked(self, line: str, number: int) -> str:
        if "\0" in line:
            raise at_line(number, "this is not text: save the deals as CSV")
        if len(line) > MAX_LINE_LENGTH:
            raise at_line(number, f"longer than {MAX_LINE_LENGTH:,} characters")
        if number > self.limit:
            raise at_line(number, f"a deal or a list of moves must end within {MAX_LINES:,} lines")
        return plain(_COLOUR.sub("", line)).strip(" \x1a")


@contextmanager
def errors_at(number: int) -> Iterator[None]:
    """Give a line's number to an error in the input that has none."""
    try:
        yield
    except WinnableError as error:
        raise at_line(number, error) from None


def _decoded(stream: IO[Any]) -> Iterator[str]:
    if isinstance(stream.read(0), str):
        return iter(partial(stream.readline, _CHUNK), "")
    head = b"".join(stream.read(1) for _ in range(4))
    # Take what a pipe has now, so that a deal is answered before the next one arrives.
    rest = iter(partial(getattr(stream, "read1", stream.read), _CHUNK), b"")
    # A title in a legacy encoding does no harm, and a card with a bad byte is refused as a card.
    return codecs.iterdecode(chain([head], rest), json.detect_encoding(head), "replace")
