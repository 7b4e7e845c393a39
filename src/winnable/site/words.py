"""The catalogue of every sentence that the site shows. page/browser/words.js reads it too."""

import json
import re
from pathlib import Path

from markupsafe import Markup, escape

#: A text, or one for each plural category.
Message = str | dict[str, str]

ENGLISH: dict[str, Message] = json.loads(
    Path(__file__).with_name("messages.json").read_text(encoding="utf-8")
)
PLACEHOLDER = re.compile(r"\{(\w+)(?::(\w+))?\}")

_ALLOWED_TAG = re.compile(r"&lt;(/?(?:b|i|kbd|code))&gt;")


class Words:
    def __init__(self, messages: dict[str, Message]) -> None:
        self._messages = messages

    def plain(self, key: str, **values: object) -> str:
        return _filled(self._text(key, values), values)

    def markup(self, key: str, **values: object) -> Markup:
        """A message may hold a few inline tags. Its values are always text."""
        text = _ALLOWED_TAG.sub(r"<\1>", str(escape(self._text(key, values))))
        safe = {name: v if isinstance(v, int) else escape(v) for name, v in values.items()}
        return Markup(_filled(text, safe))

    def used_by(self, script: str) -> dict[str, Message]:
        """The messages that a built script names, whole or by a beginning that it completes."""
        names = set(re.findall(r"[\"`](\w+(?:\.\w+)+)[\"`]", script))
        beginnings = tuple(re.findall(r"`(\w+\.[\w.]*)\$\{", script))
        return {
            key: message
            for key, message in self._messages.items()
            if key in names or key.startswith(beginnings)
        }

    def _text(self, key: str, values: dict[str, object]) -> str:
        message = self._messages[key]
        if isinstance(message, str):
            return message
        return message["one" if values["count"] == 1 else "other"]


def _filled(text: str, values: dict[str, object] | dict[str, int | Markup]) -> str:
    def worded(found: re.Match[str]) -> str:
        value = values[found[1]]
        return f"{value:,}" if isinstance(value, int) else str(value)

    return PLACEHOLDER.sub(worded, text)
