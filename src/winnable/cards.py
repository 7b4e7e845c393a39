"""Cards and decks."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from winnable.errors import DealError, excerpt

RANKS = "A23456789TJQK"
SUITS = "CDHS"
SUIT_NAMES = dict(zip(SUITS, ("clubs", "diamonds", "hearts", "spades"), strict=True))
SUIT_SYMBOLS = dict(zip(SUITS, "♣♦♥♠", strict=True))
ACE, KING = 1, 13

# Phone keyboards follow a suit symbol with a variation selector.
_TO_PLAIN_SUITS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f")


class Card(NamedTuple):
    """A playing card: `rank` from 1 (ace) to 13 (king), and `suit` one of "CDHS"."""

    rank: int
    suit: str

    @classmethod
    def parse(cls, text: str) -> "Card":
        """Read a card as people write it: "TH", "10h" or "10♥"."""
        card = find_card(text) if isinstance(text, str) else None
        if card is None:
            shown = excerpt(str(text))
            raise DealError(f"{shown} is not a card: write a rank and a suit, such as TH")
        return card

    @property
    def is_red(self) -> bool:
        return self.suit in "DH"

    @property
    def label(self) -> str:
        """The card as it is shown to a person, such as "10♥"."""
        return RANKS[self.rank - 1].replace("T", "10") + SUIT_SYMBOLS[self.suit]

    def __str__(self) -> str:
        return RANKS[self.rank - 1] + self.suit


Pile = tuple[Card, ...]

ORDERED_DECK: Pile = tuple(Card(rank, suit) for suit in SUITS for rank in range(ACE, KING + 1))
DECK_SIZE = len(ORDERED_DECK)
_BY_CODE = {str(card): card for card in ORDERED_DECK}
_ALL_CARDS = frozenset(ORDERED_DECK)


def find_card(text: str) -> Card | None:
    if card := _BY_CODE.get(text):
        return card
    code = text.strip().translate(_TO_PLAIN_SUITS).upper().replace("10", "T")
    # A symbol cannot be taken for a rank, so it may come first.
    return _BY_CODE.get(code) or (None if text.isascii() else _BY_CODE.get(code[::-1]))


def deck_line(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def check_tuples(*fields: object) -> None:
    """Refuse lists in a position that was built by hand: they cannot be hashed or played on."""
    for field in fields:
        if not isinstance(field, tuple):
            raise DealError(f"a position is made of tuples, not of {type(field).__name__}")


def check_cards(cards: Sequence[Card], *, whole_deck: bool = True) -> None:
    """Refuse repeated cards and, for a whole deck, missing ones."""
    if not isinstance(cards, Collection):
        raise DealError(f"a deck is a sequence of cards, not {type(cards).__name__}")
    for card in cards:
        if not isinstance(card, Card) or card not in _ALL_CARDS:
            raise DealError(f"{card!r} is not a Card of the standard deck")
    present = set(cards)
    faults = []
    if len(present) < len(cards):
        faults = [
            f"{card} appears {'twice' if times == 2 else f'{times} times'}"
            for card, times in Counter(cards).items()
            if times > 1
        ]
    if whole_deck and len(present) < len(ORDERED_DECK):
        faults += [f"{card} is missing" for card in ORDERED_DECK if card not in present]
    if len(faults) > 4:
        faults[3:] = [f"{len(faults) - 3} more are repeated or missing ({len(cards)} cards given)"]
    if faults:
        *first, last = faults
        raise DealError(f"{', '.join(first)} and {last}" if first else last)
