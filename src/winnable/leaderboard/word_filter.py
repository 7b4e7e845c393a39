"""Names that pose as the site's owner, or are plain abuse.

A word matches only as a whole word, unless a `*` opens one of its ends, so Scunthorpe and
Yamashita pass. It is matched through case, accents, look-alikes, repeats and s p a c i n g.
"""

import unicodedata
from collections.abc import Iterable
from itertools import groupby
from pathlib import Path

import regex

from winnable.leaderboard.errors import BadNameError, NameFault

_TITLES = ("admin", "admins", "administrator", "moderator", "official", "sysop", "webmaster")
# These are surnames or harmless beside other words, so they count only if a name has no more.
_ROLES = ("winnable", "host", "mod", "owner", "staff", "support", "system", *_TITLES)
_FILLERS = ("the", "your", "site", "club", "team")

_CYRILLIC = "\u0430\u0432\u0441\u0501\u0435\u043d\u0456\u043a\u043c\u043e\u0440\u0455\u0442\u0443"
_GREEK = "\u03b1\u03b2\u03b5\u03b9\u03ba\u03bc\u03bf\u03c1\u03c4\u03c5"
_LOOK_ALIKES = str.maketrans(_CYRILLIC + _GREEK, "abcdehikmopsty" + "abeikmoptu")
_SIGNS_AS_LETTERS = str.maketrans("013457@$!", "oieastasi")

_ACCENTS = regex.compile(r"[\u0300-\u036f\p{DI}]")
_CAMEL_HUMP = regex.compile(r"(?<=\p{Ll})(?=\p{Lu})")
_WORD = regex.compile(r"[\p{L}\p{M}]+|\p{N}+|\p{So}")
_SPACED_LETTERS = regex.compile(r"(?<=\b\w) (?=\w\b)")


class WordFilter:
    def __init__(self, site_name: str = "", blocked_words: Iterable[str] = ()) -> None:
        listed = Path(__file__).with_name("blocked_words.txt").read_text("utf-8").splitlines()
        abuse = [line for line in listed if line and not line.startswith("#")]
        self._blocked = regex.compile(_any_of([*abuse, *blocked_words]))
        roles = "|".join(_spelling(role) for role in (*_ROLES, site_name) if has_words(role))
        filler = f"(?:(?:{'|'.join(_FILLERS)}) ?)*"
        only_roles = rf"^{filler}(?:(?:{roles}) ?{filler})+[\d ]*$"
        self._reserved = regex.compile(f"{_any_of(_TITLES)}|{only_roles}")

    def check(self, name: str) -> None:
        readings = _readings(name)
        if any(map(self._blocked.search, readings)):
            raise BadNameError(NameFault.BLOCKED, "holds a word that this site does not allow")
        if any(map(self._reserved.search, readings)):
            raise BadNameError(NameFault.RESERVED, "could be taken for this site's host")


def has_words(text: str) -> bool:
    return bool(_words(text))


def _words(text: str) -> list[str]:
    plain = _ACCENTS.sub("", unicodedata.normalize("NFKD", text)).casefold()
    return _WORD.findall(plain.translate(_LOOK_ALIKES))


def _readings(name: str) -> set[str]:
    """The ways to read a name as plain words with a space between them."""
    forms = {name, _CAMEL_HUMP.sub(" ", name)}
    forms |= {form.translate(_SIGNS_AS_LETTERS) for form in forms}
    readings = {" ".join(_words(form)) for form in forms}
    return readings | {_SPACED_LETTERS.sub("", reading) for reading in readings}


def _spelling(phrase: str) -> str:
    """A pattern in which a letter may repeat, and the words may run together."""
    return " ?".join(
        "".join(f"{regex.escape(letter)}{{{len(list(run))},}}" for letter, run in groupby(word))
        for word in _words(phrase)
    )


def _any_of(entries: Iterable[str]) -> str:
    return "|".join(
        ("" if entry.startswith("*") else r"(?<!\S)")
        + _spelling(entry)
        + ("" if entry.endswith("*") else r"(?!\S)")
        for entry in entries
    )
