"""A survey's file, a row a deal, from which a stopped survey resumes."""

import csv
import io
import json
import math
import sys
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import IO, Any

from winnable.decoding import NotTextError, decode
from winnable.errors import WinnableError
from winnable.games import OPTIONS, AnyVariant, find_variant
from winnable.release import VERSION
from winnable.solver import Verdict
from winnable.surveys.rows import EXTRAS, Row, Settings

# Each row carries the settings, so that files can be joined and a resumed run can check them.
_RESULTS = ("deal", "verdict", "rule_of_thumb_won", "line_length", "nodes", "ms")
_COMMON = (*_RESULTS, "game", "draw", "budget")

_HEADER_START = ",".join(_COMMON)
_JSON_START = '{"deal": '
_MAX_ROW_BYTES = 65_536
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
        extra_fields = (field for name in settings.extras for field in EXTRAS[name])
        player_fields = ("player", "player_won") if settings.player else ()
        self._fields = (*_COMMON, *self._later_options(), *player_fields, *extra_fields)
        self._fields += ("release",)
        self._header = ",".join(self._fields)
        #: Those that made the rows read so far. None is one that did not say.
        self._releases: set[str | None] = set()

    def recover(self) -> Iterator[Row]:
        """The rows written so far. Once all are read, the file is ready for more."""
        self._stream.seek(0)
        complete_bytes = 0
        lines = iter(partial(self._stream.readline, _MAX_ROW_BYTES), b"")
        for number, raw in enumerate(lines, start=1):
            line = self._text(raw, number)
            if not raw.endswith(b"\n"):
                if len(raw) == _MAX_ROW_BYTES or not self._is_half_written(line, number):
                    raise self._not_a_survey(number)
                break
            complete_bytes += len(raw)
            if self._is_csv and (header := line.replace('"', "")).startswith(_HEADER_START):
                self._check_fields(header.split(","))
                continue
            if self._is_csv and number == 1:
                raise self._not_a_survey(number)
            if line:
                yield self._parse(line, number)
        self._stream.truncate(complete_bytes)
        if self._is_csv and not complete_bytes:
            self._write(self._header)

    def check_is_one_study(self, *, will_add: bool) -> None:
        """Verdicts are proofs in any release, but the fair player changes, and so do its grades."""
        releases = self._releases | ({VERSION} if will_add else set())
        player = self._settings.player
        if len(releases) > 1 and ((player and player.is_ours) or "difficulty" in self._fields):
            names = " and ".join(sorted(each or "an earlier one" for each in releases))
            raise WinnableError(
                f"{self._path} would blend the fair players of releases {names}: use another file"
            )

    def append(self, row: Row) -> None:
        variant, budget, player, _ = self._settings
        played = (player.name, row.player_won) if player else ()
        draw, later = variant.options.get("draw", 1), self._later_options().values()
        values = (*row[: len(_RESULTS)], variant.game, draw, budget, *later, *played, *row.extras)
        values += (VERSION,) * ("release" in self._fields)
        if self._is_csv:
            text = io.StringIO()
            cells = (str(value).lower() if isinstance(value, bool) else value for value in values)
            csv.writer(text, lineterminator="").writerow(cells)
            self._write(text.getvalue())
        else:
            self._write(json.dumps(dict(zip(self._fields, values, strict=True))))

    def _later_options(self) -> dict[str, object]:
        """Every row has a draw. Another option has a field only where it is in force."""
        return {name: n for name, n in self._settings.variant.options.items() if name != "draw"}

    def _text(self, raw: bytes, number: int) -> str:
        with suppress(NotTextError):
            if b"\0" not in raw:  # rows cannot be added to UTF-16
                return decode(raw).strip()
        raise self._not_a_survey(number)

    def _write(self, line: str) -> None:
        self._stream.write(f"{line}\n".encode())
        self._stream.flush()

    def _is_half_written(self, line: str, number: int) -> bool:
        """Whether a last line with no line end is the start of one that a survey was writing."""
        if not self._is_csv:
            return line.startswith(_JSON_START[: len(line)])
        return self._header.startswith(line) if number == 1 else not line or line[:1].isdigit()

    def _parse(self, line: str, number: int) -> Row:
        try:
            fields: dict[str, Any] = (
                dict(zip(self._fields, next(csv.reader([line])), strict=True))
                if self._is_csv
                else json.loads(line)
            )
            options = {name: _option(fields[name]) for name in OPTIONS if name in fields}
            variant = find_variant(fields["game"], **options)
            settings = _describe(variant, int(fields["budget"]), fields.get("player"))
            row = Row(
                int(fields["deal"]),
                Verdict(fields["verdict"]),
                _FLAGS[str(fields["rule_of_thumb_won"]).lower()],
                int(fields["line_length"]),
                int(fields["nodes"]),
                float(fields["ms"]),
                _FLAGS[str(fields.get("player_won", False)).lower()],
            )
        except (ValueError, KeyError, TypeError, OverflowError, RecursionError, csv.Error):
            raise self._not_a_survey(number) from None
        if not math.isfinite(row.ms):
            raise self._not_a_survey(number)
        variant, budget, player, _ = self._settings
        if settings != (wanted := _describe(variant, budget, player and player.name)):
            raise WinnableError(
                f"{self._path} holds a survey of {settings}, not of {wanted}:"
                " use the same settings or another file"
            )
        self._check_fields(fields)
        self._releases.add(fields.get("release"))
        return row

    def _check_fields(self, fields: Collection[str]) -> None:
        """A file whose rows name no release goes on as it began."""
        wanted = [name for name in self._fields if name != "release"]
        wanted += ["release"] * ("release" in fields)
        self._fields = tuple(wanted)
        if [*fields] != wanted and (self._is_csv or {*fields} != {*wanted}):
            theirs, ours = (
                ", ".join(
                    f"a rule for {name}" if name in OPTIONS else name
                    for name in names
                    if name not in (*_COMMON, "release")
                )
                or "the usual fields only"
                for names in (fields, wanted)
            )
            raise WinnableError(
                f"{self._path} has rows with {theirs}, not with {ours}:"
                " use the same settings or another file"
            )

    def _not_a_survey(self, number: int) -> WinnableError:
        return WinnableError(
            f"{self._path}: line {number} was not written by a survey, so the file is left as it is"
        )


def _describe(variant: AnyVariant, budget: int, player: str | None) -> str:
    search = f"a budget of {budget:,}" if budget else "no solving"
    return f"{variant} with {search}" + (f" and the player {player}" if player else "")


def _option(cell: object) -> object:
    text = str(cell).lower()
    return int(text) if text.isdigit() else _FLAGS.get(text, text)
