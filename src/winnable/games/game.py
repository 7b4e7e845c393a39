"""What a game supplies. The rest of the package asks this, and never which game it has."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, Generic, Protocol, TypeVar

from winnable.cards import ORDERED_DECK, Card, Pile
from winnable.errors import WinnableError
from winnable.shuffle import shuffled_deck

P = TypeVar("P")

_CARD_BYTES = {card: index for index, card in enumerate(ORDERED_DECK)}


class Answer(Protocol):
    @property
    def verdict(self) -> str: ...
    @property
    def moves(self) -> tuple[str, ...]: ...


#: Puts one of a game's questions about a position to the kernel, with a budget.
Ask = Callable[[str, int], Answer]


@dataclass(frozen=True)
class Game(ABC, Generic[P]):
    """A game together with its one option, the number of cards turned at a time."""

    draw: int = 1

    #: As in commands, links and shuffle keys, so it is permanent.
    name: ClassVar[str]
    title: ClassVar[str]
    position_type: ClassVar[type]
    longest_column: ClassVar[int]
    #: Every token of the notation, with the kernel's numbers for its source and target piles.
    moves: ClassVar[Mapping[str, tuple[int, int]]]
    #: For each question that the game offers, the export of kernel/api.h that answers it.
    searches: ClassVar[Mapping[str, str]]
    #: The least share of its games that the grading player wins on an easy deal, and a medium one.
    least_shares: ClassVar[tuple[float, float]]
    #: The text formats that can hold it.
    formats: ClassVar[tuple[str, ...]] = ("line",)
    draws: ClassVar[tuple[int, ...]] = (1,)
    has_daily_deals: ClassVar[bool] = False
    #: Whether easy deals are so rare that the page takes them from the list in fair/.
    lists_easy_deals: ClassVar[bool] = False

    @classmethod
    def of(cls, position: P) -> "Game[P]":
        """The game with the option that `position` is played under."""
        return cls()

    @abstractmethod
    def opening(self, deck: Sequence[Card]) -> P:
        """The position that 52 cards in dealing order give."""

    @abstractmethod
    def encode(self, position: P) -> bytes:
        """The position as kernel/api.h describes it."""

    @abstractmethod
    def encode_known(self, position: P) -> bytes:
        """The position as kernel/fair/api.h describes it, with hidden cards left out."""

    @abstractmethod
    def rule_of_thumb(self, position: P) -> Iterator[tuple[str, P]]:
        """Each move of a player with a few fixed rules, and the position that it leads to."""

    @abstractmethod
    def hidden_cards(self, position: P) -> Pile:
        """The cards whose places no player could learn without undo."""

    @abstractmethod
    def is_dead_end(self, position: P, ask: Ask, budget: int) -> bool:
        """Whether it is proved that an unfinished game can get no further."""

    @abstractmethod
    def hint(self, position: P, ask: Ask) -> str | None:
        """The move that the page's Hint shows, in a game that can go on."""

    @abstractmethod
    def advances(self, position: P, move: str) -> bool:
        """Whether a legal move looks like progress to someone who thinks no further."""

    def numbered(self, number: int) -> P:
        return self.opening(shuffled_deck(f"{self.name}/{number}"))

    def search(self, question: str) -> str:
        """The kernel's export for `question`, which is refused unless the game offers it."""
        if question not in self.searches:
            raise WinnableError(f"{question} is not a question that {self.title} offers")
        return self.searches[question]

    def decode(self, line: bytes) -> tuple[str, ...]:
        """The tokens of a line that the kernel wrote."""
        return tuple(self._tokens[piles] for piles in zip(line[::2], line[1::2], strict=True))

    @cached_property
    def _tokens(self) -> dict[tuple[int, int], str]:
        return {piles: token for token, piles in self.moves.items()}

    def __str__(self) -> str:
        return self.title


def encode_piles(*piles: Pile) -> bytes:
    return b"".join(bytes((len(pile), *map(_CARD_BYTES.__getitem__, pile))) for pile in piles)
