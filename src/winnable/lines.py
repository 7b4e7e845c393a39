"""The lines of a file, however it was saved, in constant memory."""

import io
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import IO, Any, NamedTuple

from winnable.decoding import NotTextError, decode_stream
from winnable.errors import WinnableError, at_line
from winnable.user_input import plain

Source = str | os.PathLike[str] | IO[bytes] | IO[str]

MAX_LINE_LENGTH = 65_536
#: Before each deal, and in a list of moves.
MAX_LINES = 100_000

_CHUNK = 16_384
_MAX_RANGES_NAMED = 1000
_WORD = re.compile(r"[^\s.,;:|\"'`\u2018\u2019\u201c\u201d\[\]()]+")
_WHOLE_JSON_ITEMS = re.compile(r'.*\},(?=\s*\{)|(?!.*\{).*(?:\]|"(?<=[^"]{100}")),')
# A terminal's colours, the byte-order marks of joined files, and the end of a DOS file.
_UNPRINTED = re.compile(r"\x1b\[[\d;]*m|[\ufeff\x1a]")
_LONE_SUIT = re.compile(r"(?<=\w) (?=[♣♦♥♠♧♢♡♤](?!\w))")
_BLANK = re.compile(r"[\s,;:|\[\]]*")


class Line(NamedTuple):
    #: From 1; or 0 inside a cell, where the row's number serves.
    number: int
    #: With plain spaces, digits and dashes. This is what is parsed.
    text: str
    #: As it was written. Names are taken from this.
    typed: str
    #: Whether a pipe has nothing more for now, so that its writer may be waiting for an answer.
    is_latest: bool = False

    @classmethod
    def of(cls, number: int, typed: str, *, is_latest: bool = False) -> "Line":
        return cls(number, plain(typed).strip(" "), typed, is_latest)

    @property
    def is_blank(self) -> bool:
        return _BLANK.fullmatch(self.text) is not None

    @property
    def is_comment(self) -> bool:
        return self.text.lstrip('" \t').startswith(("#", "//"))


@dataclass
class SkippedLines:
    """The numbers of lines that were passed over, for one notice that names them."""

    ranges: list[range] = field(default_factory=list)
    unnamed: int = 0

    def add(self, first: int, last: int) -> None:
        if self.ranges and first <= self.ranges[-1].stop:
            self.ranges[-1] = range(self.ranges[-1].start, last + 1)
        elif len(self.ranges) < _MAX_RANGES_NAMED:
            self.ranges.append(range(first, last + 1))
        else:
            self.unnamed += last + 1 - first

    def __str__(self) -> str:
        names = [f"{each[0]}-{each[-1]}" if len(each) > 1 else f"{each[0]}" for each in self.ranges]
        lines = "line" if sum(map(len, self.ranges)) == 1 else "lines"
        more = f" and {self.unnamed:,} more" if self.unnamed else ""
        return f"skipped text that is not a deal: {lines} {', '.join(names)}{more}"


def split_words(text: str) -> list[str]:
    """What lies between spaces, punctuation and quotes. A rank keeps a suit set apart from it."""
    return _WORD.findall(text if text.isascii() else _LONE_SUIT.sub("", text))


def read_lines(stream: IO[Any]) -> Iterator[Line]:
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    is_pipe = not stream.seekable()
    unfinished, number = "", 1
    try:
        for chunk in _chunks(stream):
            *finished, unfinished = (unfinished + newlines.decode(chunk)).split("\n")
            latest = number + len(finished) - 1 if is_pipe and not unfinished else 0
            for text in finished:
                yield _checked(number, text, is_latest=number == latest)
                number += 1
            # A long JSON list is often written on one line, and can be read in parts.
            is_long = len(unfinished) > MAX_LINE_LENGTH // 2
            if is_long and (part := _WHOLE_JSON_ITEMS.match(unfinished)):
                yield _checked(number, part[0])
                unfinished = unfinished[part.end() :]
            if len(unfinished) > MAX_LINE_LENGTH or "\0" in unfinished:
                _checked(number, unfinished)
        if unfinished:
            yield _checked(number, unfinished)
    except NotTextError as error:
        raise at_line(number, error) from None


def _chunks(stream: IO[Any]) -> Iterator[str]:
    if isinstance(stream.read(0), str):
        return iter(partial(stream.readline, _CHUNK), "")
    # Take what a pipe has now, so that a deal is answered before the next one arrives.
    return decode_stream(iter(partial(getattr(stream, "read1", stream.read), _CHUNK), b""))


def _checked(number: int, text: str, *, is_latest: bool = False) -> Line:
    if "\0" in text:
        raise NotTextError
    if len(text) > MAX_LINE_LENGTH:
        raise at_line(number, f"longer than {MAX_LINE_LENGTH:,} characters")
    return Line.of(number, _UNPRINTED.sub("", text), is_latest=is_latest)


@contextmanager
def errors_at(number: int) -> Iterator[None]:
    """Give a line's number to an error in the input that has none."""
    try:
        yield
    except WinnableError as error:
        raise at_line(number, error) from None
