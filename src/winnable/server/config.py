"""The site's TOML file, and the options that override it."""

import difflib
import re
import tomllib
import unicodedata
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, ValidationError

from winnable.decoding import NotTextError, decode
from winnable.errors import WinnableError, excerpt
from winnable.leaderboard.engines import parse_url
from winnable.leaderboard.limits import FEWEST_KEPT_DAYS, SUBMISSIONS_A_MINUTE
from winnable.leaderboard.word_filter import has_words
from winnable.server.addresses import parse_base_url, parse_network, parse_origin
from winnable.site.info import SiteInfo

_MAX_FILE_BYTES = 64 * 1024


def _text(longest: int = 2000) -> AfterValidator:
    def clean(typed: str) -> str:
        text = unicodedata.normalize("NFC", " ".join(typed.split()))
        if not 1 <= len(text) <= longest:
            raise ValueError(f"must have 1 to {longest} characters")
        if any(unicodedata.category(character) == "Cc" for character in text):
            raise ValueError("must hold no control character")
        return text

    return AfterValidator(clean)


def _split(value: object) -> tuple[str, ...]:
    """A list's items, also where one string holds several, between commas or on their own lines."""
    items = [value] if isinstance(value, str) else value
    if not isinstance(items, list | tuple) or not all(isinstance(item, str) for item in items):
        raise ValueError('must be a list of text, such as ["one", "two"]')
    parts = (part for item in items for part in re.split(r"[,;\n\u3001\uff0c]", item))
    return tuple(filter(str.strip, parts))


def _word(text: str) -> str:
    if not has_words(text):
        raise ValueError(f"{excerpt(text)} holds no letter, digit or emoji")
    return text


def _database_url(text: str) -> str:
    parse_url(text)
    return text


_Url = Annotated[str, _text(), AfterValidator(parse_base_url)]
_Word = Annotated[str, _text(), AfterValidator(_word)]
_Origin = Annotated[str, _text(), AfterValidator(parse_origin)]
_Network = Annotated[str, AfterValidator(parse_network)]


class Config(BaseModel, strict=True, frozen=True, extra="forbid"):
    """Each field is a key of the file."""

    name: Annotated[str, _text(40)] = SiteInfo.name
    address: _Url | None = None
    contact: Annotated[str, _text(200)] | None = None
    notice: Annotated[str, _text(300)] | None = None
    blocked_words: Annotated[tuple[_Word, ...], BeforeValidator(_split)] = ()
    keep_days: int | None = Field(default=None, ge=FEWEST_KEPT_DAYS, le=36_500)
    host: Annotated[str, _text()] = "127.0.0.1"
    port: int = Field(default=8000, ge=0, le=65_535)
    database: Annotated[str, AfterValidator(_database_url)] | None = None
    allow_origin: Annotated[tuple[_Origin, ...], BeforeValidator(_split)] = ()
    trusted_proxy: Annotated[tuple[_Network, ...], BeforeValidator(_split)] = ()
    rate_limit: int = Field(default=SUBMISSIONS_A_MINUTE, ge=1, le=10**9)
    leaderboard: _Url | None = None

    def with_options(self, **options: Any) -> Self:
        """Each option that was given takes the place of the key of its name, unchecked."""
        return self.model_copy(update={k: v for k, v in options.items() if v is not None})

    @property
    def site(self) -> SiteInfo:
        return SiteInfo(self.name, self.address, self.contact, self.notice, self.keep_days)


def read_config(file: Path | None) -> Config:
    if file is None:
        return Config()
    with file.open("rb") as stream:
        content = stream.read(_MAX_FILE_BYTES + 1)
    if len(content) > _MAX_FILE_BYTES:
        raise WinnableError(f"{file} is over {_MAX_FILE_BYTES // 1024} KiB")
    try:
        text = decode(content)
        return Config.model_validate(tomllib.loads(text))
    except NotTextError as error:
        raise WinnableError(f"{file}: {error}") from None
    except tomllib.TOMLDecodeError as error:
        raise WinnableError(f"{file} is not TOML: {error}") from None
    except ValidationError as error:
        fault = error.errors()[0]
        key = str(fault["loc"][0])
        cause = fault["msg"].removeprefix("Value error, ")
        message = f"{key}: {cause}" if key in Config.model_fields else _unknown_key(key)
        raise WinnableError(f"{file}, line {_line_of(key, text)}: {message}") from None


def _unknown_key(key: str) -> str:
    near = difflib.get_close_matches(key.lower(), Config.model_fields, n=1)
    hint = f"did you mean {near[0]}?" if near else f"the keys are {', '.join(Config.model_fields)}"
    return f"{excerpt(key, 40)} is not a key: {hint}"


def _line_of(key: str, text: str) -> int:
    """Where a key is first set. The parser tells a statement from a line of a long string."""
    line = 1
    for start in re.finditer(r"""^[ \t]*(\[|[\w"'][^=\n]*=)""", text, re.MULTILINE):
        with suppress(tomllib.TOMLDecodeError):
            if key in tomllib.loads(text[: start.start()]):
                break
            line = text.count("\n", 0, start.start()) + 1
    return line
