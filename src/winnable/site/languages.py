"""The site's languages: English, and one for each gettext catalogue in locales/."""

import gettext
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from babel import Locale
from babel.core import get_global
from babel.messages import Catalog
from babel.messages.pofile import read_po

from winnable.errors import WinnableError, excerpt
from winnable.site.words import ENGLISH, Message, Words

LOCALES = Path(__file__).with_name("locales")

#: Between them, they fall in every plural category that any language has for whole numbers.
_SAMPLE_COUNTS = (*range(1, 112), 0, 1_000_000)


@dataclass(frozen=True)
class Language:
    #: As in HTML's `lang`, such as "pt-BR".
    tag: str
    messages: dict[str, Message]

    @property
    def folder(self) -> str:
        """Where its pages are. English is at the addresses that name no language."""
        return "" if self.tag == "en" else f"{self.tag.lower()}/"

    @cached_property
    def in_its_region(self) -> Locale:
        """Such as de_DE, the likeliest. Open Graph and the first weekday both need a region."""
        locale = self.words.locale
        likely = get_global("likely_subtags").get(locale.language, "")
        return locale if locale.territory or not likely else Locale.parse(likely)

    @cached_property
    def words(self) -> Words:
        return Words(self.messages)


@cache
def all_languages() -> tuple[Language, ...]:
    """English comes first."""
    return tuple(map(_language, _tags()))


def language_for(tag: str) -> Language:
    """The language that someone has named. Only its own catalogue is read."""
    for each in _tags():
        if each.lower() == str(tag).lower().replace("_", "-"):
            return _language(each)
    raise WinnableError(f"{excerpt(str(tag))} is not a language here: choose {', '.join(_tags())}")


def _tags() -> list[str]:
    return ["en", *(path.stem.replace("_", "-") for path in sorted(LOCALES.glob("*.po")))]


@cache
def _language(tag: str) -> Language:
    """English stands in for whatever a catalogue has not translated yet."""
    if tag == "en":
        return Language(tag, ENGLISH)
    catalogue = read_catalogue(LOCALES / f"{tag.replace('-', '_')}.po")
    return Language(tag, ENGLISH | dict(translations(catalogue)))


def read_catalogue(path: Path) -> Catalog:
    with path.open("rb") as file:
        catalogue = read_po(file, abort_invalid=True)
    if path.suffix == ".po":
        catalogue.locale = Locale.parse(path.stem)
    return catalogue


def source_of(message: Message) -> str | tuple[str, str]:
    """An English message as gettext's msgid, with its msgid_plural if it has one."""
    return message if isinstance(message, str) else (message["one"], message["other"])


def translations(catalogue: Catalog) -> Iterator[tuple[str, Message]]:
    """Each key that has a finished translation of today's English."""
    forms = _form_by_category(catalogue)
    for entry in catalogue:
        key, text = entry.context, entry.string
        if key not in ENGLISH or entry.fuzzy or entry.id != source_of(ENGLISH[key]) or not text:
            continue
        if isinstance(text, str):
            yield key, text
        elif all(text):
            yield key, {category: text[form] for category, form in forms.items()}


def _form_by_category(catalogue: Catalog) -> dict[str, int]:
    """gettext numbers a language's plural forms, where `Intl.PluralRules` names them."""
    assert catalogue.locale
    form_of = gettext.c2py(catalogue.plural_expr)
    named = {catalogue.locale.plural_form(n): form_of(n) for n in reversed(_SAMPLE_COUNTS)}
    return {"other": catalogue.num_plurals - 1} | named
