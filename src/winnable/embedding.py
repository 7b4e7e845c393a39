"""A deal that can be played anywhere: from a disk, in a frame or in a notebook."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice

from winnable.errors import WinnableError, excerpt
from winnable.games import Position
from winnable.games.given_deal import GivenDeal
from winnable.games.replay import split_moves
from winnable.playing import checked_variant

#: With the script and the kernel, these keep the file under 400 KB.
MOST_MOVES = 5_000
LONGEST_TITLE = 200


@dataclass(frozen=True, slots=True)
class Embed:
    """A playable deal. Its `str` is a whole HTML file, and a notebook shows it in a frame."""

    title: str
    _page: str = field(repr=False)

    def __str__(self) -> str:
        return self._page

    def _repr_html_(self) -> str:
        from html import escape

        return (
            f'<iframe title="{escape(self.title)}" sandbox="allow-scripts"'
            ' style="width:100%;max-width:720px;height:600px;border:0;border-radius:12px"'
            f' srcdoc="{escape(self._page)}"></iframe>'
        )


def embed(
    position: Position,
    line: str | Iterable[str] = (),
    *,
    title: str | None = None,
    language: str = "en",
) -> Embed:
    """One HTML file that plays `position`, with Undo and Hint, and makes no request.

    It opens ready to step through `line`, which may be any legal moves. `title` is plain text, and
    by default the game's name. `language` is the tag of one of the site's languages.
    """
    # The templates take longer to load than all the rest of the package.
    from winnable.site.embedded import embedded_page, title_of
    from winnable.site.languages import language_for

    variant, spoken = checked_variant(position), language_for(language)
    variant.require_page("embedded deal")
    moves = GivenDeal(position).then(islice(split_moves(line), MOST_MOVES + 1)).moves
    if len(moves) > MOST_MOVES:
        raise WinnableError(f"an embedded line has at most {MOST_MOVES:,} moves")
    title = str(title or "").strip() or title_of(variant, spoken)
    if len(title) > LONGEST_TITLE:
        raise WinnableError(f"a title has at most {LONGEST_TITLE} characters: {excerpt(title)}")
    return Embed(title, embedded_page(variant, position, moves, title, spoken))
