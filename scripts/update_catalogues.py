"""Brings messages.pot and each language's catalogue in step with the English in messages.json.

A translation whose English has changed is kept, and marked fuzzy. With --check nothing is written,
and whatever is missing, stale or wrong in a catalogue is listed.
"""

import argparse
import re
import sys
import tomllib
from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.pofile import write_po

from winnable.site.languages import LOCALES, read_catalogue, source_of, translations
from winnable.site.words import ENGLISH, PLACEHOLDER, Message

TEMPLATE = LOCALES / "messages.pot"
NOTES = tomllib.loads((LOCALES / "notes.toml").read_text(encoding="utf-8"))

#: A message that is one of a card's or a suit's names lists its forms so.
FORM_SEPARATOR = " | "
#: Any value can be given a capital by this form.
CAPITALISED = "Name"


def texts_of(message: Message) -> list[str]:
    return [message] if isinstance(message, str) else list(message.values())


def value_names(message: Message) -> list[str]:
    names = (found[1] for text in texts_of(message) for found in PLACEHOLDER.finditer(text))
    return list(dict.fromkeys(names))


def notes_on(key: str) -> list[str]:
    """Where a message appears, anything special about it, and what each of its values is."""
    notes = [
        note
        for patterns, note in NOTES["messages"].items()
        if any(fnmatchcase(key, pattern) for pattern in patterns.split())
    ]
    values = {name: note for names, note in NOTES["values"].items() for name in names.split()}
    named = value_names(ENGLISH[key])
    return notes + [f"{{{name}}}: {values[name]}" for name in named if name in values]


def update(catalogue: Catalog) -> Catalog:
    """Entries are matched by key. Babel's own update would guess from the English."""
    known = {entry.context: entry for entry in catalogue if entry.id}
    for entry in known.values():
        catalogue.delete(entry.id, entry.context)
    for key, message in ENGLISH.items():
        entry = catalogue.add(source_of(message), context=key, auto_comments=notes_on(key))
        old = known.get(key)
        if old and old.pluralizable == entry.pluralizable:
            entry.string, entry.user_comments = old.string, old.user_comments
            if any(old.string or "") and (old.fuzzy or old.id != entry.id):
                entry.flags.add("fuzzy")
        # Babel takes "{percent}% of" for printf, and "{card:the}" for Python's own format.
        entry.flags &= {"fuzzy"}
    return catalogue


def catalogue_faults(catalogue: Catalog) -> Iterator[str]:
    """What keeps a language from being whole."""
    messages = dict(translations(catalogue))
    entries = {entry.context: entry for entry in catalogue if entry.id}
    for key in entries.keys() - ENGLISH.keys():
        yield f"{key}: no longer used"
    for key, english in ENGLISH.items():
        entry = entries.get(key)
        if key in messages:
            yield from (f"{key}: {fault}" for fault in message_faults(key, messages))
        elif entry and (entry.fuzzy or entry.id != source_of(english)):
            yield f"{key}: stale, as its English has changed"
        else:
            yield f"{key}: not translated"


def message_faults(key: str, messages: dict[str, Message]) -> Iterator[str]:
    english, message = ENGLISH[key], messages[key]
    wanted = set(value_names(english))
    for category, text in ({"other": message} if isinstance(message, str) else message).items():
        names = set(value_names(text))
        # A form for one number may spell it out.
        optional = set() if category == "other" else {"count"}
        yield from (f"{{{name}}} is missing" for name in sorted(wanted - names - optional))
        yield from (f"there is no value {{{name}}}" for name in sorted(names - wanted))
        if re.search(r"[{}]", PLACEHOLDER.sub("", text)):
            yield "a brace is not part of a value's name"
        if tags_of(text) != tags_of(texts_of(english)[0]):
            yield "its tags are not those of the English"
        for name, form in PLACEHOLDER.findall(text):
            if form not in ("", CAPITALISED) and form.lower() not in forms_of(name, messages):
                yield f"{{{name}}} has no form called {form}"
    if key == "format.dateLocale":
        try:
            Locale.parse(str(message), sep="-")
        except (ValueError, UnknownLocaleError):
            yield f"{message} is not a locale"


def tags_of(text: str) -> list[str]:
    return sorted(re.findall(r"<[^>]*>", text))


def forms_of(name: str, messages: dict[str, Message]) -> set[str]:
    """The forms that every rank, or every suit, has."""
    kind = "rank." if re.search("(?i)cards?$", name) else "suit." if name == "suit" else None
    listed = [
        {form.partition(": ")[0] for form in str(message).split(FORM_SEPARATOR)[1:]}
        for key, message in messages.items()
        if kind and key.startswith(kind)
    ]
    return set.intersection(*listed) if listed else set()


def source_faults() -> Iterator[str]:
    """What keeps a translator from knowing all that they need."""
    for key, message in ENGLISH.items():
        notes = notes_on(key)
        if not notes or notes[0].startswith("{"):
            yield f"notes.toml: nothing says where {key} appears"
        for name in value_names(message):
            if not any(note.startswith(f"{{{name}}}") for note in notes):
                yield f"notes.toml: nothing says what {{{name}}} is"
        yield from (f"messages.json: {key}: {fault}" for fault in message_faults(key, ENGLISH))
    listed = [(entry.context, entry.id) for entry in read_catalogue(TEMPLATE) if entry.id]
    if dict(listed) != {key: source_of(message) for key, message in ENGLISH.items()}:
        yield f"{TEMPLATE.name} is out of date"


def write(catalogue: Catalog, path: Path) -> None:
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, no_location=True, ignore_obsolete=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    paths = sorted(LOCALES.glob("*.po"))
    if not parser.parse_args().check:
        for path in (TEMPLATE, *paths):
            write(update(read_catalogue(path)), path)
    faults = list(source_faults())
    for path in paths:
        faults += [f"{path.name}: {fault}" for fault in catalogue_faults(read_catalogue(path))]
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
