"""Pictures of a position, as text and as SVG. Nothing here knows a game's rules."""

from typing import NamedTuple

from winnable.cards import Card


class Spot(NamedTuple):
    """A pile above the columns: `size` cards, of which only `top` shows, if that."""

    name: str
    size: int
    top: Card | None = None


class Board(NamedTuple):
    """What a player sees. In `columns`, None is a face-down card."""

    spots: tuple[Spot, ...]
    columns: tuple[tuple[Card | None, ...], ...]
    #: What else a player would want to know, in a few words.
    note: str = ""


class Drawn:
    """Makes a position print as its board, and show as a picture in a notebook."""

    __slots__ = ()

    def _board(self) -> Board:
        raise NotImplementedError

    def __str__(self) -> str:
        from winnable.drawing.text import draw_text

        return draw_text(self._board())

    def _repr_svg_(self) -> str:
        from winnable.drawing.svg import draw_svg

        return draw_svg(self._board())
