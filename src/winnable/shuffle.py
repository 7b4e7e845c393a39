"""The permanent shuffle. Links, saves and leaderboard runs depend on it never changing."""

from collections.abc import Iterator

from winnable.cards import ORDERED_DECK, Pile
from winnable.errors import DealError, excerpt

_MASK_64 = (1 << 64) - 1


def shuffled_deck(key: str) -> Pile:
    """The deck line of an ASCII key such as "klondike/1"."""
    return shuffled(ORDERED_DECK, key)


def shuffled(cards: Pile, key: str) -> Pile:
    if not isinstance(key, str) or not key.isascii():
        raise DealError(f"a shuffle's key is ASCII text, which {excerpt(str(key))} is not")
    deck = list(cards)
    numbers = _splitmix64(key_hash(key))
    for place in range(len(deck) - 1, 0, -1):
        other = next(numbers) % (place + 1)
        deck[place], deck[other] = deck[other], deck[place]
    return tuple(deck)


def key_hash(key: str) -> int:
    """FNV-1a, of 64 bits."""
    digest = 0xCBF29CE484222325
    for byte in key.encode("ascii"):
        digest = ((digest ^ byte) * 0x100000001B3) & _MASK_64
    return digest


def _splitmix64(state: int) -> Iterator[int]:
    while True:
        state = (state + 0x9E3779B97F4A7C15) & _MASK_64
        mixed = ((state ^ (state >> 30)) * 0xBF58476D1CE4E5B9) & _MASK_64
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK_64
        yield mixed ^ (mixed >> 31)
