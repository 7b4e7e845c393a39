"""Links to Solve my game, which hold any position. docs/solve.md has their permanent form."""

import re
from collections.abc import Sequence
from dataclasses import replace

from winnable.cards import DECK_SIZE, Card
from winnable.errors import DealError, MoveError
from winnable.games import VariantRequest, find_variant, replay, variant_of
from winnable.games.given_deal import GivenDeal, dealt
from winnable.games.listing import Listing
from winnable.games.view import MaskedPile

LINK = re.compile(r"\bsolve(?:/|/index\.html)?#v(\d+)\.([a-z\d.-]*)", re.IGNORECASE)

#: The page takes no longer link.
LONGEST = 20_000
_UNKNOWN = "xx"
_PILE = r"(?:[2-9atjqk][cdhs]|xx){0,52}"
_FIELDS = re.compile(
    rf"([a-z\d-]+)\.(\d)\.({_PILE})\.({_PILE})\.({_PILE})\.(\d{_PILE}(?:-\d{_PILE})*)"
    r"\.([a-z\d-]*)\.(\d{1,6})\.*"
)


def write(site: str, deal: GivenDeal) -> str:
    """With too many moves for the page, it holds only the position that they lead to."""
    variant = variant_of(deal.start)
    listing = variant.listing(deal.start)

    def written(pile: Sequence[Card]) -> str:
        return "".join(_UNKNOWN if card in deal.unseen else str(card).lower() for card in pile)

    columns = zip(listing.face_down, listing.columns, strict=True)
    fields = (
        variant.id,
        listing.recycles,
        written(listing.gone),
        written(listing.waste),
        written(listing.stock).rstrip(_UNKNOWN),
        "-".join(f"{count}{written(pile)}" for count, pile in columns),
        "-".join(deal.moves),
        len(deal.moves),
    )
    link = f"{site.rstrip('/')}/solve/#v1." + ".".join(map(str, fields))
    if len(link) > LONGEST and deal.moves:
        return write(site, replace(deal, start=replay(deal.start, deal.moves), moves=()))
    return link


def read(match: re.Match[str], request: VariantRequest) -> GivenDeal:
    """What a match of `LINK` opens."""
    if match[1] != "1":
        raise DealError("the link was made by a newer version of Winnable")
    if not (fields := _FIELDS.fullmatch(match[2].lower())):
        raise DealError("the link is damaged: part of it is missing")
    name, recycles, gone, waste, stock, columns, line, count = fields.groups()
    variant, moves = find_variant(name), line.split("-") if line else []
    variant.require_page("link")
    request.check_link(variant)
    if len(moves) != int(count):
        raise DealError("the link is damaged: some of its moves are missing")
    listing = Listing(
        tuple(_pile(column[1:]) for column in columns.split("-")),
        tuple(int(column[0]) for column in columns.split("-")),
        _pile(stock),
        _pile(waste),
        tuple(filter(None, _pile(gone))),
        int(recycles),
    )
    listing = replace(listing, stock=listing.stock + (None,) * (DECK_SIZE - listing.size))
    try:
        return dealt(listing, variant).then(moves)
    except MoveError as error:
        raise DealError(f"the link is damaged: {error}") from None


def _pile(text: str) -> MaskedPile:
    return tuple(None if code == _UNKNOWN else Card.parse(code) for code in re.findall("..", text))
