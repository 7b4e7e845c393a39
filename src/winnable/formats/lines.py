"""The lines of a file, however it was saved, in constant memory."""

import codecs
import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import chain
from typing import IO, Any, Self

from winnable.errors import DealError
from winnable.user_input import tidy

MAX_LINE_LENGTH = 65_536

_CHUNK = 16_384
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_WORD = re.compile(r"[^\s.,;:|\"'`\u2018\u2019\u201c\u201d\[\]()\x1a]+")
_LONE_SUIT = re.compile(r"(?<=\w) (?=[♣♦♥♠♧♢♡♤](?!\w))")


def split_words(text: str) -> list[str]:
    """What lies between spaces, punctuation and quotes. A rank keeps a suit set apart from it."""
    return _WORD.findall(text if text.isascii() else _LONE_SUIT.sub("", text))


class Lines:
    """Tidied lines without the comment lines. `number` is that of the line last given."""

    def __init__(self, stream: IO[bytes] | IO[str]) -> None:
        self.number = 0
        self._lines = self._split(_decoded(stream))
        self._returned: str | None = None

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> str:
        while True:
            line, self._returned = self._returned, None
            if line is None:
                line = tidy(next(self._lines))
            self.number += 1
            if not line.lstrip('"').startswith(("#", "//")):
                return line

    def put_back(self, line: str) -> None:
        """Give `line` next, under the number of the line last given."""
        self._returned = line
        self.number -= 1

    @contextmanager
    def blame(self, number: int | None = None) -> Iterator[None]:
        """Add a line number to a `DealError` that has none: by default, the last line's."""
        try:
            yield
        except DealError as error:
            if str(error).startswith("line "):
                raise
            raise DealError(f"line {number or self.number}: {error}") from None

    def _split(self, chunks: Iterator[str]) -> Iterator[str]:
        newlines = io.IncrementalNewlineDecoder(None, translate=True)
        unfinished = ""
        for chunk in chunks:
            *finished, unfinished = (unfinished + newlines.decode(chunk)).split("\n")
            yield from map(self._checked, finished)
            self._checked(unfinished)
        if unfinished:
            yield unfinished

    def _checked(self, line: str) -> str:
        if "\0" in line:
            raise DealError(f"line {self.number + 1}: this is not text: save the deals as CSV")
        if len(line) > MAX_LINE_LENGTH:
            raise DealError(f"line {self.number + 1}: longer than {MAX_LINE_LENGTH:,} characters")
        return line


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
