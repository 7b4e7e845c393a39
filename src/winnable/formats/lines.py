"""The lines of a file, however it was saved, in constant memory."""

import codecs
import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import chain
from typing import IO, Any, Self

from winnable.errors import DealError, WinnableError, at_line
from winnable.user_input import plain

MAX_LINE_LENGTH = 65_536

_CHUNK = 16_384
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_WORD = re.compile(r"[^\s.,;:|\"'`\u2018\u2019\u201c\u201d\[\]()\x1a]+")
_WHOLE_ITEMS = re.compile(r'.*(?:[}\]]|"(?<=[^"]{100}")),')
_COLOUR = re.compile(r"\x1b\[[\d;]*m")  # as in text that was saved from a terminal
_LONE_SUIT = re.compile(r"(?<=\w) (?=[♣♦♥♠♧♢♡♤](?!\w))")


def split_words(text: str) -> list[str]:
    """What lies between spaces, punctuation and quotes. A rank keeps a suit set apart from it."""
    return _WORD.findall(text if text.isascii() else _LONE_SUIT.sub("", text))


def is_comment(line: str) -> bool:
    return line.lstrip('" \t').startswith(("#", "//"))


def is_aside(line: str) -> bool:
    """Whether a line in the middle of a deal is a comment, and could not be another row."""
    return is_comment(line) and len(line) < 100 and not re.match(r'"?#[^\s#]*[,;|\t!]', line)


class Lines:
    """Lines with plain characters. `number` is that of the line last given, or 0 if the lines
    are not `numbered`, as those inside a cell are not.
    """

    def __init__(self, stream: IO[bytes] | IO[str], *, numbered: bool = True) -> None:
        self.number = 0
        self._lines = ((n if numbered else 0, line) for n, line in _split(_decoded(stream)))
        self._returned: list[tuple[int, str]] = []

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> str:
        self.number, line = self._returned.pop() if self._returned else next(self._lines)
        return line

    def put_back(self, line: str, number: int | None = None) -> None:
        """Give `line` next, by default under the number of the line last given."""
        self._returned.append((number or self.number, line))

    def peek(self) -> str:
        """The next line that is not blank, or "" at the end. It stays to be read."""
        number, following = self.number, next((line for line in self if line.strip()), "")
        if following:
            self.put_back(following)
        self.number = number
        return following


@contextmanager
def blame(number: int) -> Iterator[None]:
    """Add a line number to an error in the input that has none."""
    try:
        yield
    except WinnableError as error:
        raise at_line(number, error) from None


def _split(chunks: Iterator[str]) -> Iterator[tuple[int, str]]:
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    unfinished, number = "", 1
    for chunk in chunks:
        *finished, unfinished = (unfinished + newlines.decode(chunk)).split("\n")
        for line in finished:
            yield number, _checked(line, number)
            number += 1
        # A long JSON list is often written on one line, and can be read in parts.
        if len(unfinished) > MAX_LINE_LENGTH // 2 and (part := _WHOLE_ITEMS.match(unfinished)):
            yield number, _checked(part[0], number)
            unfinished = unfinished[part.end() :]
        if len(unfinished) > MAX_LINE_LENGTH or "\0" in unfinished:
            _checked(unfinished, number)
    if unfinished:
        yield number, _checked(unfinished, number)


def _checked(line: str, number: int) -> str:
    if "\0" in line:
        raise DealError(f"line {number}: this is not text: save the deals as CSV")
    if len(line) > MAX_LINE_LENGTH:
        raise DealError(f"line {number}: longer than {MAX_LINE_LENGTH:,} characters")
    return plain(_COLOUR.sub("", line)).strip(" \x1a")


def _decoded(stream: IO[Any]) -> Iterator[str]:
    if isinstance(stream.read(0), str):
        yield from iter(partial(stream.readline, _CHUNK), "")
        return
    # Take what a pipe has now, so that a deal is answered before the next one arrives.
    read = partial(getattr(stream, "read1", stream.read), _CHUNK)
    head = b""
    while len(head) < 4 and (more := read()):
        head += more
    # A title in a legacy encoding does no harm, and a card with a bad byte is refused as a card.
    decoder = codecs.getincrementaldecoder(_encoding(head))(errors="replace")
    yield from map(decoder.decode, chain([head], iter(read, b"")))
    yield decoder.decode(b"", final=True)


def _encoding(head: bytes) -> str:
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return encoding
    if head[:1] == b"\0":
        return "utf-16-be"
    return "utf-16-le" if head[1:2] == b"\0" else "utf-8"
