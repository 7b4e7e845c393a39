"""Deals that other programs name by a number."""

import re
from collections.abc import Iterator
from ctypes import c_int32
from functools import partial
from itertools import count

from winnable.cards import ORDERED_DECK, Card
from winnable.errors import DealError
from winnable.formats.found import DealMaker, klondike_of, refused
from winnable.games import VariantRequest
from winnable.games.given_deal import GivenDeal

GREEN_FELT = re.compile(
    r"greenfelt\.net/klondike3?/?\?(?:[\w=]*&)*game=(?P<number>\d{0,40})", re.IGNORECASE
)

_NUMBER = r"\s*(-?\d{1,40})[\s\",;]*(?:(?:#|//).*|\(.{0,80}\))?"
_KLONDIKE_SOLVER = re.compile(rf"\"?(?:game\s*:|g\s*:|g\s){_NUMBER}", re.IGNORECASE)
_KSOLVE = re.compile(rf"\"?(?:ran(?:dom)?\s*:?|r\s*:|r\s){_NUMBER}", re.IGNORECASE)
_LARGEST = 2**31 - 1
# KlondikeSolver's deck has the spades before the hearts.
_KLONDIKE_SOLVER_DECK = sorted(ORDERED_DECK, key=lambda card: "CDSH".index(card.suit))


def in_line(line: str) -> DealMaker | None:
    """The deal of a line such as `Game: 37547`."""
    if match := _KLONDIKE_SOLVER.fullmatch(line):
        return partial(_klondike_solver, int(match[1]))
    if _KSOLVE.fullmatch(line):
        return refused(
            "a KSolve `Ran` number has no fixed cards, as they depend on a C++ library:"
            " give the board that KSolve prints"
        )
    return None


def green_felt(match: re.Match[str], request: VariantRequest) -> GivenDeal:
    """The deal of a match of `GREEN_FELT`. Nothing is fetched."""
    number = int(match["number"] or 0)
    if not 0 < number < _LARGEST:
        raise DealError(f"Green Felt's games are numbered from 1 to {_LARGEST - 1:,}")
    deck = list(ORDERED_DECK)
    for place in [*range(len(deck))] * 7:
        number = 16807 * number % _LARGEST
        _swap(deck, place, number % len(deck))
    return GivenDeal(klondike_of(request).dealt_across(deck[::-1]))


def _klondike_solver(number: int, request: VariantRequest) -> GivenDeal:
    if number == -1 or not -_LARGEST - 1 <= number <= _LARGEST:  # -1 asks it for any deal
        raise DealError(f"KlondikeSolver has no fixed game {number}")
    places = (value % len(_KLONDIKE_SOLVER_DECK) for value in _klondike_solver_random(number))
    deck = list(_KLONDIKE_SOLVER_DECK)
    for _ in range(269):
        _swap(deck, next(places), next(places))
    return GivenDeal(klondike_of(request).dealt_across(deck))


def _klondike_solver_random(seed: int) -> Iterator[int]:
    """Its generator works in signed 32-bit words, and is stirred for 1,000 steps before use."""
    a, b, c = seed, 51_651_237, 895_213_268
    for step in count():
        if step == 50:
            a = c_int32(0x9417B3AF ^ seed ^ seed >> 15).value
        mixed = (c - b) ^ a ^ b ^ c
        b ^= a ^ c
        a ^= c - b
        c = c_int32(c ^ a ^ mixed).value
        a = c_int32(a ^ c << 7 ^ b >> 16 ^ mixed << 8).value
        if step >= 1000:
            yield a & _LARGEST


def _swap(deck: list[Card], one: int, other: int) -> None:
    deck[one], deck[other] = deck[other], deck[one]
