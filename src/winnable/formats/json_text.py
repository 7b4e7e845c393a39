"""Taking one JSON object from a stream of lines."""

import json
import re
from contextlib import suppress
from itertools import accumulate

from winnable.errors import DealError
from winnable.formats.lines import MAX_LINE_LENGTH, Lines, blame

MAX_NESTING = 8

_START = re.compile(r"[\[,\s]*\{")
_STRINGS_AND_BRACKETS = re.compile(r'"(?:[^"\\]|\\.)*"?|[\[\]{}]')
_JSON_LINE = re.compile(r'["\[\]},:]|(?:[-+.\de]{0,30}|true|false|null)\s*(?:[\]}]|,?\s*$)')
_CUT_OFF = "the JSON is cut off before its closing brace"


def starts_object(line: str) -> bool:
    return _START.match(line) is not None


def take_object(first: str, lines: Lines) -> object:
    """Several objects may follow each other, in a list or not, so what is left is put back."""
    first_line = lines.number
    lines.put_back(first[first.index("{") :])
    text = _take_text(lines, first_line)
    try:
        return _parse(text)
    except json.JSONDecodeError as error:
        with blame(first_line + error.lineno - 1):
            raise DealError(f"the JSON is damaged: {error.msg.lower()}") from None


def list_of_deals(line: str) -> list[object]:
    """The items of a line that is a JSON list. One with a number in it is a row, and gives none."""
    if line.startswith("["):
        depths = accumulate(_step(mark) for mark in _STRINGS_AND_BRACKETS.findall(line))
        with suppress(ValueError):
            items = _parse(line.rstrip(", ")) if max(depths) <= MAX_NESTING else None
            if isinstance(items, list) and not any(isinstance(item, Digits) for item in items):
                return items
    return []


def _step(mark: str) -> int:
    return (mark in "[{") - (mark in "]}")


def _parse(text: str) -> object:
    # Python refuses to read a very long int, and a deal's digits are wanted as they stand.
    return json.loads(text, parse_int=Digits)


class Digits(str):
    """A whole number of JSON's, as it was written."""


def _take_text(lines: Lines, first_line: int) -> str:
    """The text up to the brace that closes the first one, measured before any of it is parsed."""
    taken, depth, last_line = "", 0, first_line
    for line in lines:
        if line.lstrip().startswith(("#", "//")):
            continue
        if taken and not _goes_on(taken, line.lstrip()):
            lines.put_back(line)
            raise DealError(_CUT_OFF)
        taken += "\n" * min(lines.number - last_line, MAX_LINE_LENGTH)
        last_line = lines.number
        for match in _STRINGS_AND_BRACKETS.finditer(line):
            depth += _step(match[0])
            if depth > MAX_NESTING:
                raise DealError(f"the JSON is nested more than {MAX_NESTING} deep")
            if depth == 0:
                if rest := line[match.end() :].lstrip(", \t"):
                    lines.put_back(rest)
                return taken + line[: match.end()]
        taken += line
        if len(taken) > MAX_LINE_LENGTH:
            raise DealError(f"one JSON object is longer than {MAX_LINE_LENGTH:,} characters")
    raise DealError(_CUT_OFF)


def _goes_on(taken: str, line: str) -> bool:
    """Whether the line belongs to the object. If that was cut off, it may be the next deal."""
    if not line.startswith("{"):
        return _JSON_LINE.match(line) is not None
    innermost = taken[max(taken.rfind("{"), taken.rfind("}")) :]
    return taken.rstrip().endswith(("[", ",", ":")) and "tableau piles" not in innermost
