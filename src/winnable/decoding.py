"""The one place where the bytes that people supply become text."""

import codecs
from collections.abc import Iterable, Iterator
from itertools import chain

from winnable.errors import WinnableError

# Windows-1252 is how Excel saves a plain CSV in the Americas and western Europe.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"),
    *("utf-32", "utf-32-le", "utf-32-be", "cp1252"),
)
_SHORTEST_SAMPLE = 32


class NotTextError(WinnableError):
    def __init__(self) -> None:
        super().__init__("this is not text, or not in one encoding: save it as UTF-8 text or CSV")


def decode(content: bytes) -> str:
    return "".join(decode_stream([content]))


def decode_stream(chunks: Iterable[bytes]) -> Iterator[str]:
    """The text, as it arrives. No byte is ever replaced or dropped."""
    rest = iter(chunks)
    for chunk in rest:
        if chunk.isascii() and b"\0" not in chunk:  # which says nothing of the encoding yet
            yield chunk.decode("ascii")
            continue
        import chardet

        while len(chunk) < _SHORTEST_SAMPLE and (more := next(rest, None)):
            chunk += more
        encoding = chardet.detect(chunk, include_encodings=_ENCODINGS)["encoding"]
        if encoding is None:
            raise NotTextError
        try:
            yield from codecs.iterdecode(chain([chunk], rest), encoding)
        except UnicodeError:
            raise NotTextError from None
