"""The deals that the page offers, and links to them."""

import re
from collections.abc import Sequence
from datetime import date

from winnable.daily.published import published
from winnable.errors import DealError, MoveError, excerpt
from winnable.games import GAMES, OPTIONS, AnyVariant, VariantRequest, request_variant, titles_of
from winnable.games.given_deal import GivenDeal
from winnable.games.stated_rules import Statement, obeying
from winnable.user_input import read_date, read_number

LOCAL_SITE = "http://127.0.0.1:8000/"
LAST_DEAL = 999_999

LINK = re.compile(
    rf"\b(?P<game>{'|'.join(GAMES)})(?:/|/index\.html)?"
    r"\?(?P<query>(?:[\w=%.+-]*&(?:amp;)?)*?(?:deal|date)=(?:&amp;|[\w=%.+&-])*)"
    r"(?:#v(?P<version>\d+)(?:\.(?P<count>\d*))?(?:\.(?P<moves>[a-z\d-]*))?)?",
    re.IGNORECASE,
)


def offered_deal(variant: AnyVariant, which: int | date) -> GivenDeal:
    """The opening of a deal number or of a daily deal."""
    if isinstance(which, date):
        if not GAMES[variant.game].has_daily_deals:
            others = titles_of(lambda other: other.has_daily_deals)
            raise DealError(f"only {others} has daily deals: {variant.title} takes a deal number")
        if not variant.has_daily_deals:
            raise DealError(f"{variant} has no daily deals: give a deal number")
        return GivenDeal(variant.opening(published().deck(which)), which=which)
    if not 1 <= which <= LAST_DEAL:
        raise DealError(f"deals are numbered from 1 to {LAST_DEAL:,}, not {which}")
    return GivenDeal(variant.numbered(which), which=which)


def line_suffix(link: str, line: Sequence[str]) -> str:
    """What makes any link to a position open ready to play a winning line from it."""
    return f"{'/' if '#' in link else '#'}win1.{len(line)}.{'-'.join(line)}" if line else ""


def page_link(
    site: str, variant: AnyVariant, which: int | date, moves: Sequence[str]
) -> str | None:
    """A link to a deal with `moves` played, or None for a deal that the page does not offer."""
    defaults = GAMES[variant.game].options
    chosen = [f"&{name}={n}" for name, n in variant.options.items() if n != defaults.get(name)]
    if isinstance(which, date) and chosen:
        return None
    query = f"{'date' if isinstance(which, date) else 'deal'}={which}{''.join(chosen)}"
    fragment = f"#v1.{len(moves)}.{'-'.join(moves)}" if moves else ""
    return f"{site.rstrip('/')}/{variant.game}/?{query}{fragment}"


def read_link(match: re.Match[str], request: VariantRequest) -> GivenDeal:
    """What a match of `LINK` opens."""
    from urllib.parse import parse_qsl

    # Mail and chat programs take the punctuation after a link for part of it.
    fields = parse_qsl(match["query"].lower().replace("&amp;", "&").rstrip("._"))
    query = dict(fields)
    text = query.get("deal", query.get("date", ""))
    which = read_number(text) if "deal" in query else read_date(text)
    if which is None:
        raise DealError(f"the link names no deal: {excerpt(text)} is not a number or a date")
    rules = (Statement(0, f"{name}={value}") for name, value in fields if name in OPTIONS)
    variant = obeying(request_variant(match["game"]), rules).variant
    variant.require_page("link")
    request.check_link(variant)
    if isinstance(which, date) and variant != GAMES[variant.game]:
        raise DealError(f"a daily's link has the usual rules, and this one says {variant}")
    if match["version"] not in (None, "1"):
        raise DealError("the link was made by a newer version of Winnable")
    moves = tuple(match["moves"].lower().split("-")) if match["moves"] else ()
    if match["version"] and match["count"] != str(len(moves)):
        raise DealError("the link is damaged: some of its moves are missing")
    try:
        return offered_deal(variant, which).then(moves)
    except MoveError as error:
        raise DealError(f"the link is damaged: {error}") from None
