"""The deals that the page offers, and links to them."""

import re
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from winnable.daily.published import published
from winnable.errors import DealError, excerpt
from winnable.games import GAMES, AnyGame, Position, find_game, titles_of
from winnable.user_input import read_date, read_number

LOCAL_SITE = "http://127.0.0.1:8000/"
LAST_DEAL = 999_999

LINK = re.compile(
    rf"\b(?P<game>{'|'.join(GAMES)})(?:/|/index\.html)?"
    r"\?(?P<query>(?:[\w=%.+-]*&(?:amp;)?)*?(?:deal|date)=(?:&amp;|[\w=%.+&-])*)"
    r"(?:#v(?P<version>\d+)(?:\.(?P<count>\d*))?(?:\.(?P<moves>[a-z\d-]*))?)?",
    re.IGNORECASE,
)


class Link(NamedTuple):
    game: AnyGame
    which: int | date
    moves: tuple[str, ...]


def offered_deal(game: AnyGame, which: int | date) -> Position:
    """The opening of a deal number or of a daily deal."""
    if isinstance(which, date):
        if not game.has_daily_deals:
            others = titles_of(lambda other: other.has_daily_deals)
            raise DealError(f"only {others} has daily deals: {game.title} takes a deal number")
        return game.opening(published().deck(which))
    if not 1 <= which <= LAST_DEAL:
        raise DealError(f"deals are numbered from 1 to {LAST_DEAL:,}, not {which}")
    return game.numbered(which)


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


def read_link(match: re.Match[str]) -> Link:
    """What a match of `LINK` opens. Its moves have yet to be tried under the rules."""
    from urllib.parse import parse_qsl

    # Mail and chat programs take the punctuation after a link for part of it.
    query = dict(parse_qsl(match["query"].lower().replace("&amp;", "&").rstrip("._")))
    text = query.get("deal", query.get("date", ""))
    which = read_number(text) if "deal" in query else read_date(text)
    if which is None:
        raise DealError(f"the link names no deal: {excerpt(text)} is not a number or a date")
    draw = read_number(query.get("draw", "1")) if "deal" in query else 1
    game = find_game(match["game"], 0 if draw is None else draw)
    if match["version"] not in (None, "1"):
        raise DealError("the link was made by a newer version of Winnable")
    moves = tuple(match["moves"].lower().split("-")) if match["moves"] else ()
    if match["version"] and match["count"] != str(len(moves)):
        raise DealError("the link is damaged: some of its moves are missing")
    return Link(game, which, moves)
