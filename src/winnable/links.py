"""Links that open a deal in the page."""

from collections.abc import Sequence
from datetime import date

from winnable.games import AnyGame

LOCAL_SITE = "http://127.0.0.1:8000/"


def page_link(site: str, game: AnyGame, which: int | date, moves: Sequence[str]) -> str | None:
    """A link to a deal with `moves` played, or None for a deal that the page does not offer."""
    if isinstance(which, date):
        if game.draw != 1:
            return None
        query = f"date={which}"
    else:
        query = f"deal={which}" + (f"&draw={game.draw}" if game.draw != 1 else "")
    fragment = f"#v1.{len(moves)}.{'-'.join(moves)}" if moves else ""
    return f"{site.rstrip('/')}/{game.name}/?{query}{fragment}"
