"""What a player may be called."""

import unicodedata

from winnable.leaderboard.errors import Reason, RefusedError
from winnable.leaderboard.limits import MAX_NAME_LENGTH

# Controls, formats (which hold every direction mark), surrogates, line and paragraph breaks.
_REFUSED_CATEGORIES = frozenset({"Cc", "Cf", "Cs", "Zl", "Zp"})
# Formats that spelling needs: the joiners of Persian, Indic scripts and emoji, Mongolian's vowel
# separator, and the tags of regional flags.
_SPELLING_FORMATS = frozenset("\u200c\u200d\u180e") | {chr(c) for c in range(0xE0020, 0xE0080)}
# Letters and symbols that draw nothing: the Hangul fillers and the empty Braille cell.
_BLANKS = frozenset("\u115f\u1160\u3164\uffa0\u2800")


def clean_name(typed: str) -> str:
    """The name as it is stored: composed (NFC), trimmed, and with single spaces."""
    for character in dict.fromkeys(typed):
        refused = unicodedata.category(character) in _REFUSED_CATEGORIES
        if refused and character not in _SPELLING_FORMATS:
            raise _bad_name(f"holds a control or direction character (U+{ord(character):04X})")
    name = " ".join(typed.split())
    # Composing merges at most four code points into one, and is slow on long strings of accents.
    if len(name) <= 4 * MAX_NAME_LENGTH:
        name = unicodedata.normalize("NFC", name)
    if len(name) > MAX_NAME_LENGTH:
        raise _bad_name(f"is longer than {MAX_NAME_LENGTH} characters")
    if not any(map(_is_visible, name)):
        raise _bad_name("needs at least one visible character")
    return name


def _is_visible(character: str) -> bool:
    category = unicodedata.category(character)
    return category[0] not in "MZ" and category != "Cf" and character not in _BLANKS


def _bad_name(fault: str) -> RefusedError:
    return RefusedError(Reason.BAD_NAME, f"the name {fault}")
