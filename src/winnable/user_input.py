"""Numbers, dates and ranges as people type them."""

import operator
import re
import unicodedata
from datetime import date

from winnable.errors import DealError, WinnableError, excerpt

# Dashes that word processors put for a hyphen, and characters that take up no room.
_TIDY = {
    **dict.fromkeys(map(ord, "\u2010\u2011\u2012\u2013\u2014\u2212"), "-"),
    **dict.fromkeys(map(ord, "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\ufe0e\ufe0f"), ""),
}


def tidy(text: str) -> str:
    """The text with plain spaces, digits and dashes, and nothing invisible."""
    return plain(text).strip()


def plain(text: str) -> str:
    """As `tidy`, but keeping the tabs at either end, which are a row's empty cells."""
    return text if text.isascii() else unicodedata.normalize("NFKC", text).translate(_TIDY)


def read_number(text: str) -> int | None:
    """A whole number such as "4000", "4,000" or "#7"; None for any other text."""
    match = re.fullmatch(r"#?(-?(?:\d{1,18}|\d{1,3}(?:[,_' ]\d{3}){1,5}))", tidy(text))
    return int(re.sub(r"[,_' ]", "", match[1])) if match else None


def whole_number_within(value: int, most: int, what: str, unit: str = "") -> int:
    """A program's argument as an `int` from 1 to `most`. NumPy's integers will do."""
    if not hasattr(value, "__index__") or not 1 <= operator.index(value) <= most:
        raise WinnableError(f"{what} must be 1 to {most:,}{unit}, not {value!r}")
    return operator.index(value)


def read_date(text: str) -> date | None:
    """A date with its year first, or "today"; None for text that does not look like a date."""
    text = tidy(text)
    if text.lower() == "today":
        return date.today()
    if re.fullmatch(r"\d\d?[-/.]\d\d?[-/.](\d\d){1,2}", text):
        raise DealError(f"{excerpt(text)} could be read two ways: write a date as YYYY-MM-DD")
    match = re.fullmatch(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)", text)
    if not match:
        return None
    try:
        return date(int(match[1]), int(match[2]), int(match[3]))
    except ValueError:
        raise DealError(f"{text} is not a day of the calendar") from None


def is_range(text: str) -> bool:
    return re.fullmatch(r"#?\d[\d,_' ]*(?:-|\.\.) *#?\d[\d,_' ]*", tidy(text)) is not None


def read_range(text: str) -> range:
    """The numbers of "1-4000", both ends included, or of a lone number."""
    ends = [read_number(end) for end in re.split(r"-|\.\.", tidy(text), maxsplit=1)]
    first, last = ends[0], ends[-1]
    if first is None or last is None:
        raise DealError(f"{excerpt(text)} is not a range of deals: write one such as 1-4000")
    if first > last:
        raise DealError(f"the range {first}-{last} ends before it starts")
    return range(first, last + 1)
