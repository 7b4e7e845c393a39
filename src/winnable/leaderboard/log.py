"""The server's log: a line of `key=value` pairs for each event, with nothing that a player sent."""

import json
import logging
import re
import time
import traceback
from collections import Counter
from collections.abc import Mapping
from pathlib import Path

LINES_A_MINUTE = 10

_log = logging.getLogger("winnable")


def log_event(level: int, event: str, **fields: object) -> None:
    _log.log(level, "%s", _pairs({"event": event, **fields}), extra={"is_event": True})


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Lines())
    handler.addFilter(_Throttle())
    logging.basicConfig(handlers=[handler])
    _log.setLevel(logging.INFO)


class _Lines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        moment = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(record.created))
        line = f"time={moment} level={record.levelname.lower()} {_describe(record)}"
        skipped = getattr(record, "skipped", 0)
        return f"{line} skipped={skipped}" if skipped else line


class _Throttle(logging.Filter):
    """Keeps a flood from filling the disk. A line counts those like it that were left out."""

    def __init__(self) -> None:
        super().__init__()
        self._minute = 0
        self._written: Counter[str] = Counter()
        self._skipped: Counter[str] = Counter()

    def filter(self, record: logging.LogRecord) -> bool:
        if (minute := int(record.created // 60)) != self._minute:
            self._minute, self._written = minute, Counter()
        line = _describe(record)
        if self._written[line] >= LINES_A_MINUTE:
            self._skipped[line] += 1
            return False
        self._written[line] += 1
        record.skipped = self._skipped.pop(line, 0)
        return True


def _describe(record: logging.LogRecord) -> str:
    if hasattr(record, "is_event"):
        return record.getMessage()
    # A library's arguments and an exception's message may quote a request, so neither is kept.
    message = str(record.msg).strip().partition("\n")[0]
    fields = {"event": "error", "source": record.name, "message": message}
    if record.exc_info and (error := record.exc_info[1]):
        frames = traceback.extract_tb(error.__traceback__)[-6:]
        fields["type"] = type(error).__name__
        fields["at"] = ",".join(f"{Path(each.filename).name}:{each.lineno}" for each in frames)
    return _pairs(fields)


def _pairs(fields: Mapping[str, object]) -> str:
    return " ".join(
        f"{key}={_quoted(str(value))}" for key, value in fields.items() if value is not None
    )


def _quoted(text: str) -> str:
    return text if re.fullmatch(r"[\w./:,-]+", text, re.ASCII) else json.dumps(text)
