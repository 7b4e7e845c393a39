"""Entries written out for a person, a spreadsheet or a program."""

import codecs
import csv
import json
import unicodedata
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import BinaryIO, TextIO

from winnable.leaderboard.days import first_open_day
from winnable.leaderboard.entries import Record


def write_table(records: Iterable[Record], out: TextIO) -> int:
    """Returns the number of rows. The name comes last, as its width on screen varies."""
    count = 0
    for count, record in enumerate(records, start=1):
        if count == 1:
            out.write(f"{'id':>8}  {'rank':>6}  actions  {'sent':<20}  name\n")
        out.write(
            f"{record.id:>8}  {record.rank or 'hidden':>6}  {record.actions:>7}"
            f"  {record.sent_at}  {record.name}\n"
        )
    return count


def without_open_lines(records: Iterable[Record], now: datetime) -> Iterator[Record]:
    """Anyone could send a line that is published while its board still takes runs."""
    first_open = first_open_day(now).isoformat()
    return (each if each.date < first_open else each._replace(moves="") for each in records)


def write_csv(records: Iterable[Record], out: BinaryIO) -> None:
    # Without a byte-order mark, Excel does not take a file for UTF-8.
    text = codecs.getwriter("utf-8-sig")(out)
    # Spreadsheets that split at semicolons would start a new cell inside an unquoted name.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(Record._fields)
    for record in records:
        writer.writerow(record._replace(name=_defused(record.name)))


def write_json_lines(records: Iterable[Record], out: BinaryIO) -> None:
    for record in records:
        row = {**record._asdict(), "moves": record.moves.split()}
        out.write(json.dumps(row, ensure_ascii=False).encode() + b"\n")


def _defused(name: str) -> str:
    """The name, with an apostrophe wherever a spreadsheet could begin to read a formula."""
    return ";".join(f"'{part}" if _starts_formula(part) else part for part in name.split(";"))


def _starts_formula(text: str) -> bool:
    # NFKC, since some spreadsheets take the full-width signs too.
    return unicodedata.normalize("NFKC", text).lstrip('" ').startswith(("=", "+", "-", "@"))
