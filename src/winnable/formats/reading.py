"""Reading a file of deals, each in whichever format its first line shows."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from winnable.errors import DealError, excerpt
from winnable.formats import klondike_solver, pysol, solvitaire
from winnable.formats.lines import Lines, split_words
from winnable.formats.rows import find_deck
from winnable.games import AnyGame, Position

MAX_HEADER_LINES = 10


def read_positions(
    game: AnyGame, source: str | os.PathLike[str] | IO[bytes] | IO[str]
) -> Iterator[Position]:
    if isinstance(source, str | os.PathLike):
        with Path(source).open("rb") as stream:
            yield from read_positions(game, stream)
        return

    lines = Lines(source)
    headers: list[tuple[int, str]] = []
    found = False
    for line in lines:
        with lines.blame():
            position = _read_position(game, line, lines)
        if position is not None:
            found = True
            yield position
        # Lines that open a list count as headers, so that endless nesting meets their limit.
        elif not split_words(line) and "[" not in line:
            continue
        elif not found and len(headers) < MAX_HEADER_LINES:
            headers.append((lines.number, line))
        elif not found:
            break
        # Files that were joined repeat their header.
        elif all(line != header for _, header in headers):
            raise _not_a_deal(lines.number, line)
    if not found:
        raise _not_a_deal(*headers[0]) if headers else DealError("there is no deal to read")


def _read_position(game: AnyGame, line: str, lines: Lines) -> Position | None:
    for name, module in (("solvitaire", solvitaire), ("pysol", pysol)):
        if module.starts(line):
            _require_format(game, name)
            lines.put_back(line)
            position: Position = module.read(lines, game.draw)
            return position
    if deck := find_deck(line):
        return game.opening(deck)
    if digits := klondike_solver.find(line):
        _require_format(game, "klondikesolver")
        return klondike_solver.read(digits, game.draw)
    return None


def _require_format(game: AnyGame, format_name: str) -> None:
    if format_name not in game.formats:
        raise DealError(f"this is the {format_name} format, and {game.title} needs a deck line")


def _not_a_deal(number: int, line: str) -> DealError:
    return DealError(
        f"line {number}: {excerpt(line)} is not a deal: a deck line has 52 cards, such as AS TH 7C"
    )
