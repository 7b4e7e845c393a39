"""The characters that a name may hold."""

import unicodedata

import regex

from winnable.leaderboard.errors import BadNameError, NameFault
from winnable.leaderboard.limits import MAX_NAME_LENGTH

# Invisible, but needed for spelling: the joiners of Persian, Indic scripts and emoji, Mongolian's
# separators, variation selectors, and the tags of regional flags.
_SPELLING = r"\u200c\u200d\u180b-\u180f\ufe00-\ufe0f\U000e0020-\U000e007f\U000e0100-\U000e01ef"
# Symbols that draw nothing, though Unicode does not call them ignorable.
_BLANKS = r"\u2800\ufffc\U00013441\U00013442\U0001d159"

_SPACE = regex.compile(r"[\t-\r\x85\p{Z}]")
# Without a direction override, a name would read backwards from what its sender saw.
_CONTROL = regex.compile(r"[\p{Cc}\p{Cs}\u202d\u202e]")
_INVISIBLE = regex.compile(rf"(?![{_SPELLING}])[\p{{Cf}}\p{{DI}}{_BLANKS}]")
_KEYCAP = r"\ufe0f\u20e3"  # the one emoji that begins with an ASCII character
_SPELLS_NOTHING = regex.compile(rf"(?<=^|[ -~])(?!{_KEYCAP})[{_SPELLING}]+")
_VISIBLE = regex.compile(rf"[^\p{{M}} {_SPELLING}]")


def clean_name(typed: str) -> str:
    """The name as it is stored: composed (NFC), with single spaces, less what a paste hides."""
    name = _SPACE.sub(" ", typed)
    if control := _CONTROL.search(name):
        raise BadNameError(
            NameFault.CONTROL, f"holds a control or direction character (U+{ord(control[0]):04X})"
        )
    name = " ".join(_SPELLS_NOTHING.sub("", _INVISIBLE.sub("", name)).split())
    # Composing merges at most four code points into one, and is slow on long strings of accents.
    if len(name) <= 4 * MAX_NAME_LENGTH:
        name = unicodedata.normalize("NFC", name)
    if len(name) > MAX_NAME_LENGTH:
        raise BadNameError(NameFault.TOO_LONG, f"is longer than {MAX_NAME_LENGTH} characters")
    if not _VISIBLE.search(name):
        raise BadNameError(NameFault.EMPTY, "needs at least one visible character")
    return name
