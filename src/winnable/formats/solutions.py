"""The moves that other solvers print. They name cards, or look like cards, and are no deal."""

import re

# In KlondikeSolver's and KSolve's notation 3C is a move, so only a draw or a flip tells a list.
_COMPACT = r"(?=[\w -]*\b(?:DR\d|F[1-7]))(?:(?:DR\d+|NEW|[1-7WCDHSF][1-7CDHS](?:-\d+)?)\b *)++"
_PLACE = r"(?:Deck|(?:Pile|Stack)\(\d\))"
_LONELYBOT = rf"(?:(?:R|[DP]S|[DS]P|{_PLACE} {_PLACE}) \w\w?[♣♦♥♠], *)++"
_CELL_OF_MOVES = re.compile(rf'(?<![^,;|\t"#]) ?(?:{_COMPACT}(?![^,;|\t"])|{_LONELYBOT})')


def without_moves(row: str) -> str:
    """The row with each cell emptied that holds only such moves."""
    return _CELL_OF_MOVES.sub("", row)
