"""The deals in one row of text."""

import re
from functools import partial

from winnable.errors import DealError, MoveError
from winnable.formats import deck_lines, game_numbers, klondike_solver
from winnable.formats.deck_lines import DECK
from winnable.formats.found import Candidate, Found, refused
from winnable.games import AnyVariant
from winnable.links import LINK, offered_deal, read_link

_ROUNDED = re.compile(r"(?<![\w-])\d(?:[.,]\d+)?E\+?1\d\d\b", re.IGNORECASE)


def find_candidates(row: str) -> list[Candidate]:
    """Whatever in the row is meant as a deal, be it sound or damaged."""
    if numbered := game_numbers.numbered_line(row.strip()):
        return [numbered]
    links: list[Candidate] = []
    if "=" in row:
        links += [partial(_linked, match) for match in LINK.finditer(row)]
        games = game_numbers.GREEN_FELT.finditer(row)
        links += [partial(game_numbers.green_felt, match) for match in games]
        row = LINK.sub("link", row)
    decks, digits = deck_lines.find(row), klondike_solver.find(row)
    if links or DECK in map(len, decks) or klondike_solver.LENGTH in map(len, digits):
        digits = [run for run in digits if len(run) > 40]  # a shorter one is the row's number
    return [
        *(partial(deck_lines.read, deck) for deck in decks),
        *(partial(klondike_solver.read, run) for run in digits),
        *(refused(klondike_solver.ROUNDED) for _ in _ROUNDED.finditer(row)),
        *links,
    ]


def _linked(match: re.Match[str], variant: AnyVariant) -> Found:
    link = read_link(match)
    if link.variant.game != variant.game:
        raise DealError(f"this link is to {link.variant.title}, not {variant.title}")
    try:
        return Found(offered_deal(link.variant, link.which), which=link.which).then(link.moves)
    except MoveError as error:
        raise DealError(f"the link is damaged: {error}") from None
