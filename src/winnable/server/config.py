"""The host's TOML file, and what the command line and the environment put over it."""

import difflib
import re
import tomllib
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, fields, replace
from functools import partial
from pathlib import Path
from typing import Any, Self

from winnable.errors import WinnableError, excerpt
from winnable.leaderboard.engines import parse_url
from winnable.leaderboard.limits import FEWEST_KEPT_DAYS, SUBMISSIONS_A_MINUTE
from winnable.leaderboard.word_filter import has_words
from winnable.server.settings import Settings, parse_base_url, parse_network, parse_origin
from winnable.site.info import SiteInfo

_MAX_FILE_BYTES = 64 * 1024


def _text(value: object, longest: int = 2000) -> str:
    if not isinstance(value, str):
        raise WinnableError('must be text in quotes, such as "this"')
    text = unicodedata.normalize("NFC", " ".join(value.split()))
    if not 1 <= len(text) <= longest:
        raise WinnableError(f"must have 1 to {longest} characters")
    if any(unicodedata.category(character) == "Cc" for character in text):
        raise WinnableError("must hold no control character")
    return text


def _number(value: object, least: int, most: int) -> int:
    if type(value) is not int or not least <= value <= most:
        raise WinnableError(f"must be a whole number from {least:,} to {most:,}, without quotes")
    return value


def _url(value: object) -> str:
    return parse_base_url(_text(value))


def _database(value: object) -> str:
    _text(value)
    parse_url(str(value))  # as it was typed, since a path or a password may hold two spaces
    return str(value)


def _word(text: str) -> str:
    if not has_words(text):
        raise WinnableError(f"{excerpt(text)} holds no letter, digit or emoji")
    return text


def _list(value: object, read: Callable[[str], str]) -> tuple[str, ...]:
    items = [value] if isinstance(value, str) else value
    if not isinstance(items, list) or not all(isinstance(item, str) for item in items):
        raise WinnableError('must be a list of text, such as ["one", "two"]')
    return tuple(read(_text(item)) for item in items)


def _key(default: Any, reader: Callable[..., object], **details: object) -> Any:
    return field(default=default, metadata={"read": partial(reader, **details)})


@dataclass(frozen=True)
class Config:
    """Each field is a key of the file."""

    name: str = _key(SiteInfo.name, _text, longest=40)
    address: str | None = _key(None, _url)
    contact: str | None = _key(None, _text, longest=200)
    notice: str | None = _key(None, _text, longest=300)
    blocked_words: tuple[str, ...] = _key((), _list, read=_word)
    keep_days: int | None = _key(None, _number, least=FEWEST_KEPT_DAYS, most=36_500)
    host: str = _key("127.0.0.1", _text)
    port: int = _key(8000, _number, least=0, most=65_535)
    database: str | None = _key(None, _database)
    allow_origin: tuple[str, ...] = _key((), _list, read=parse_origin)
    trusted_proxy: tuple[str, ...] = _key((), _list, read=parse_network)
    rate_limit: int = _key(SUBMISSIONS_A_MINUTE, _number, least=1, most=10**9)
    leaderboard: str | None = _key(None, _url)

    def under(self, **options: Any) -> Self:
        """With each option that was given in the place of the key of its name."""
        return replace(self, **{key: value for key, value in options.items() if value is not None})

    @property
    def site(self) -> SiteInfo:
        return SiteInfo(self.name, self.address, self.contact, self.notice, self.keep_days)

    @property
    def settings(self) -> Settings:
        settings = Settings.parse(self.allow_origin, self.trusted_proxy, self.rate_limit)
        return replace(settings, site=self.site, blocked_words=self.blocked_words)


def read_config(file: Path | None) -> Config:
    if file is None:
        return Config()
    text = _read_text(file)
    try:
        table = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise WinnableError(f"{file} is not TOML: {error}") from None
    values = {}
    for key, value in table.items():
        try:
            values[key] = _read_value(key, value)
        except WinnableError as error:
            raise WinnableError(f"{file}, line {_line_of(key, text)}: {error}") from None
    return Config(**values)


def _read_text(file: Path) -> str:
    with file.open("rb") as stream:
        content = stream.read(_MAX_FILE_BYTES + 1)
    if len(content) > _MAX_FILE_BYTES:
        raise WinnableError(f"{file} is over {_MAX_FILE_BYTES // 1024} KiB")
    try:
        # Notepad and PowerShell begin a file with a byte order mark, and may write UTF-16.
        return content.decode(
            "utf-16" if content[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
        )
    except UnicodeDecodeError:
        raise WinnableError(f"{file} is not in UTF-8: save it in that encoding") from None


def _read_value(key: str, value: object) -> Any:
    readers = {each.name: each.metadata["read"] for each in fields(Config)}
    if key not in readers:
        near = difflib.get_close_matches(key.lower(), readers, n=1)
        hint = f"did you mean {near[0]}?" if near else f"the keys are {', '.join(readers)}"
        raise WinnableError(f"{excerpt(key, 40)} is not a key: {hint}")
    try:
        return readers[key](value)
    except WinnableError as error:
        raise WinnableError(f"{key}: {error}") from None


def _line_of(key: str, text: str) -> int:
    """Where a key is first set. The parser tells a statement from a line of a long string."""
    line = 1
    for start in re.finditer(r"""^[ \t]*(\[|[\w"'][^=\n]*=)""", text, re.MULTILINE):
        with suppress(tomllib.TOMLDecodeError):
            if key in tomllib.loads(text[: start.start()]):
                break
            line = text.count("\n", 0, start.start()) + 1
    return line
