"""A language for tests: the English, 40% longer, with no plain Latin letter left."""

import math
import re
import string
from unittest.mock import patch

from winnable.site import build_site
from winnable.site.languages import Language, all_languages
from winnable.site.words import ENGLISH

_ACCENTED = str.maketrans(
    string.ascii_letters, "àƀçđéƒĝĥíĵķĺɱñóþɋŕšţúʋŵẋýžÀƁÇĐÉƑĜĤÍĴĶĹṀÑÓÞɊŔŠŢÚṼŴẊÝŽ"
)
#: Values, tags, and the names of a card's forms.
_SYNTAX = re.compile(r"(\{.*?\}|<.*?>| \| \w+: )")


def _stretched(text):
    """Each word grows, as the long words are what break a layout."""
    parts = _SYNTAX.split(text)
    plain = "".join(parts[::2])
    growth = 0.4 * len(plain) / max(len(re.findall("[A-Za-z]", plain)), 1)
    letters = added = 0

    def longer(word):
        nonlocal letters, added
        letters += len(word[0])
        more = math.ceil(letters * growth - 1e-9) - added
        added += more
        return (word[0] + (word[0].lower() * more)[:more]).translate(_ACCENTED)

    parts[::2] = [re.sub("[A-Za-z]+", longer, part) for part in parts[::2]]
    return "".join(parts)


def _pseudo(message):
    if isinstance(message, str):
        return _stretched(message)
    return {category: _stretched(text) for category, text in message.items()}


#: It passes for Greek, so that what `Intl` writes has no Latin letter either.
PSEUDO = Language(
    "el-XA",
    {key: _pseudo(message) for key, message in ENGLISH.items()} | {"format.dateLocale": "el"},
)


def build_with_pseudo_language(folder, **options):
    with patch("winnable.site.builder.all_languages", lambda: (*all_languages(), PSEUDO)):
        build_site(folder, **options)
