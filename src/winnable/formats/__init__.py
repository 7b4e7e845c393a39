"""Deals as text: deck lines, and the files of other programs."""

from winnable.cards import deck_line
from winnable.errors import DealError, excerpt
from winnable.games import Klondike, Position

FORMATS = ("line", "solvitaire", "pysol", "klondikesolver")


def format_deal(position: Position, format: str = "line") -> str:
    """The position as "line", "solvitaire", "pysol" or "klondikesolver" text.

    Raises `DealError` where the format cannot hold the position. Only a deck line holds Aces Up,
    and only Solvitaire JSON holds every position of Klondike.
    """
    from winnable.formats import klondike_solver, pysol, solvitaire
    from winnable.formats.layout import opening_deck

    if format not in FORMATS:
        raise DealError(f"{excerpt(format)} is not a format: choose from {', '.join(FORMATS)}")
    position.validate()
    if format == "line":
        return deck_line(opening_deck(position, "a deck line"))
    if not isinstance(position, Klondike):
        raise DealError(f"the {format} format holds only Klondike: write Aces Up as a line")
    if format == "solvitaire":
        return solvitaire.write(position)
    return pysol.write(position) if format == "pysol" else klondike_solver.write(position)
