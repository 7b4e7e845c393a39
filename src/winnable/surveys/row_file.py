"""A survey's file, a row a deal, from which a stopped survey resumes."""

import codecs
import csv
import json
import math
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import IO, Any

from winnable.errors import WinnableError
from winnable.games import find_game
from winnable.solver import Verdict
from winnable.surveys.rows import Row, Settings

# Each row carries the settings, so that files can be joined and a resumed run can check them.
FIELDS = (*Row._fields, "game", "draw", "budget")

_HEADER = ",".join(FIELDS).encode()
_JSON_START = b'{"deal": '
_MAX_ROW_BYTES = 1024
_FLAGS = {"true": True, "false": False}


@contextmanager
def open_rows(path: Path, settings: Settings) -> Iterator["RowFile"]:
    if path.suffix.lower() not in (".csv", ".jsonl", ".ndjson"):
        raise WinnableError(f"{path}: a survey's file must be named *.csv or *.jsonl")
    with path.open("a+b") as stream:
        if sys.platform != "win32":
            import fcntl

            try:
                fcntl.flock(stream, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise WinnableError(f"{path}: another survey is writing this file") from None
        yield RowFile(path, stream, settings)


class RowFile:
    def __init__(self, path: Path, stream: IO[bytes], settings: Settings) -> None:
        self._path, self._stream, self._settings = path, stream, settings
        self._is_csv = path.suffix.lower() == ".csv"

    def recover(self) -> Iterator[Row]:
        """The rows written so far. Once all are read, the file is ready for more."""
        self._stream.seek(0)
        sound_bytes = 0
        lines = iter(partial(self._stream.readline, _MAX_ROW_BYTES), b"")
        for number, raw in enumerate(lines, start=1):
            line = raw.removeprefix(codecs.BOM_UTF8).strip()
            if not raw.endswith(b"\n"):
                if len(raw) == _MAX_ROW_BYTES or not self._is_torn(line, number):
                    raise self._foreign(number)
                break
            sound_bytes += len(raw)
            if self._is_csv and line.replace(b'"', b"") == _HEADER:
                continue
            if self._is_csv and number == 1:
                raise self._foreign(number)
            if line:
                yield self._parse(line, number)
        self._stream.truncate(sound_bytes)
        if self._is_csv and not sound_bytes:
            self._write(_HEADER)

    def append(self, row: Row) -> None:
        game, budget = self._settings
        values = (*row, game.name, game.draw, budget)
        if self._is_csv:
            self._write(",".join(map(str, values)).lower().encode())
        else:
            self._write(json.dumps(dict(zip(FIELDS, values, strict=True))).encode())

    def _write(self, line: bytes) -> None:
        self._stream.write(line + b"\n")
        self._stream.flush()

    def _is_torn(self, line: bytes, number: int) -> bool:
        """Whether a last line with no line end is the start of one that a survey was writing."""
        if not self._is_csv:
            return line.startswith(_JSON_START[: len(line)])
        return _HEADER.startswith(line) if number == 1 else not line or line[:1].isdigit()

    def _parse(self, line: bytes, number: int) -> Row:
        try:
            fields: dict[str, Any] = (
                dict(zip(FIELDS, next(csv.reader([line.decode()])), strict=True))
                if self._is_csv
                else json.loads(line)
            )
            game = find_game(fields["game"], int(fields["draw"]))
            settings = Settings(game, int(fields["budget"]))
            row = Row(
                int(fields["deal"]),
                Verdict(fields["verdict"]),
                _FLAGS[str(fields["rule_of_thumb_won"]).lower()],
                int(fields["line_length"]),
                int(fields["nodes"]),
                float(fields["ms"]),
            )
        except (ValueError, KeyError, TypeError, OverflowError, RecursionError, csv.Error):
            raise self._foreign(number) from None
        if not math.isfinite(row.ms):
            raise self._foreign(number)
        if settings != self._settings:
            raise WinnableError(
                f"{self._path} holds a survey of {settings}, not of {self._settings}:"
                " use the same settings or another file"
            )
        return row

    def _foreign(self, number: int) -> WinnableError:
        return WinnableError(
            f"{self._path}: line {number} was not written by a survey, so the file is left as it is"
        )
