"""Wording the catalogue's messages in templates. page/ui/words.js does it in the page."""

import json
import re
from collections.abc import Mapping
from datetime import date
from pathlib import Path

from babel import Locale
from babel.dates import format_date
from babel.numbers import format_decimal, format_percent
from markupsafe import Markup, escape

from winnable.fair.reasons import reason_table

#: A text, or one for each plural category.
Message = str | dict[str, str]

ENGLISH: dict[str, Message] = json.loads(
    Path(__file__).with_name("messages.json").read_text(encoding="utf-8")
) | {key: row["sentence"] for key, row in reason_table().items()}
PLACEHOLDER = re.compile(r"\{(\w+)(?::(\w+))?\}")

_ALLOWED_TAG = re.compile(r"&lt;(/?(?:b|i|kbd|code))&gt;")


class Words:
    def __init__(self, messages: Mapping[str, Message]) -> None:
        self._messages = messages
        self.locale = Locale.parse(str(messages["format.dateLocale"]), sep="-")

    def plain(self, key: str, **values: object) -> str:
        return PLACEHOLDER.sub(lambda found: self.value(values[found[1]]), self._text(key, values))

    def markup(self, key: str, **values: object) -> Markup:
        """A message may hold a few inline tags. Its values are always text."""
        text = _ALLOWED_TAG.sub(r"<\1>", str(escape(self._text(key, values))))
        return Markup(PLACEHOLDER.sub(lambda found: escape(self.value(values[found[1]])), text))

    def value(self, value: object) -> str:
        """A whole number, a share of one or a date, as the language writes it."""
        match value:
            case int():
                return format_decimal(value, locale=self.locale)
            case float():
                share = round(value, 3)
                return format_percent(share, locale=self.locale, decimal_quantization=False)
            case date():
                return format_date(value, "long", self.locale)
        return value if isinstance(value, str) else str(value)

    def for_script(self, keys: list[str]) -> dict[str, Message]:
        """Without the plural forms that are the same as the one that the page falls back on."""
        return {key: _shortened(self._messages[key]) for key in keys}

    def _text(self, key: str, values: dict[str, object]) -> str:
        message = self._messages[key]
        if isinstance(message, str):
            return message
        return message.get(self.locale.plural_form(int(str(values["count"]))), message["other"])


def _shortened(message: Message) -> Message:
    if isinstance(message, str):
        return message
    other = message["other"]
    special = {category: text for category, text in message.items() if text != other}
    return special | {"other": other} if special else other
