"""Deals as text: deck lines, and the files of other programs."""

from collections.abc import Callable
from typing import Any

from winnable.cards import deck_line
from winnable.errors import DealError, excerpt
from winnable.games import Position, titles_of, variant_of
from winnable.games.given_deal import opening_deck

FORMATS = ("line", "board", "solvitaire", "pysol", "klondikesolver")


def format_deal(position: Position, format: str = "line") -> str:
    """The position as "line", "board", "solvitaire", "pysol" or "klondikesolver" text.

    Raises `DealError` where the format cannot hold the position. The typed "board" holds any.
    """
    from winnable.formats import typed_board
    from winnable.formats.klondike import digits, pysol, solvitaire

    if format not in FORMATS:
        raise DealError(f"{excerpt(str(format))} is not a format: choose from {', '.join(FORMATS)}")
    variant = variant_of(position)
    position.validate()
    if format not in variant.formats:
        others = titles_of(lambda other: format in other.formats)
        raise DealError(f"the {format} format holds only {others}: write {variant.title} as a line")
    if format != "board" and position.passes_left != variant.options.get("passes"):
        raise DealError(f"the {format} format cannot say which pass this is: use the board format")
    writers: dict[str, Callable[[Any], str]] = {
        "line": lambda opening: deck_line(opening_deck(opening, "a deck line")),
        "board": typed_board.write,
        "solvitaire": solvitaire.write,
        "pysol": pysol.write,
        "klondikesolver": digits.write,
    }
    return writers[format](position)
