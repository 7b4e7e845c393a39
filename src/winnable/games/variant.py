"""A game with its rules. The rest of the package asks this, and never which game it has."""

import operator
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cache, cached_property
from itertools import product
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, Self, TypeVar

from winnable.cards import ORDERED_DECK, Card, Pile
from winnable.errors import DealError, WinnableError
from winnable.games.listing import Listing
from winnable.games.position import PositionProtocol
from winnable.shuffle import shuffled_deck

P = TypeVar("P", bound=PositionProtocol)

CARD_BYTES = {card: index for index, card in enumerate(ORDERED_DECK)} | {None: 255}


class Answer(Protocol):
    @property
    def verdict(self) -> str: ...
    @property
    def moves(self) -> tuple[str, ...]: ...


#: Puts one of a game's questions about a position to the kernel, with a budget.
Ask = Callable[[str, int], Answer]


#: Values of options, by name.
Options = Mapping[str, Any]


class Habit(NamedTuple):
    """What a lesson's name tells a player to do. It is often right, and sometimes wrong."""

    #: Whether a position, with some unseen cards, offers both the habit and its opposite.
    arises: Callable[[Any, Collection[Card]], object]
    #: Whether moves from such a position keep to it.
    is_kept: Callable[[Any, Sequence[str]], bool]


class Option(NamedTuple):
    """A choice of rules. Commands, links, survey rows and tables all take it by its name."""

    #: Each is one digit, as in a variant's id.
    choices: Sequence[int]
    default: int | None
    #: Completes "a choice of".
    meaning: str

    @property
    def choices_in_words(self) -> str:
        first, *between, last = self.choices
        return f"{first} {'to' if between else 'or'} {last}"

    def fault_in(self, name: str, value: object) -> str | None:
        if value is self.default or (hasattr(value, "__index__") and value in self.choices):
            return None
        return f"the {name} must be {self.choices_in_words}, not {value!r}"


def option(choices: Sequence[int], default: int | None, meaning: str) -> Any:
    """Declares a field of a `Variant` as an option."""
    return field(default=default, metadata={"option": Option(choices, default, meaning)})


@dataclass(frozen=True)
class Variant(ABC, Generic[P]):
    """A subclass is a game, and its fields, each made by `option`, are the choices of rules."""

    #: The game's name in commands, links and shuffle keys, so it is permanent.
    game: ClassVar[str]
    title: ClassVar[str]
    position_type: ClassVar[type]
    column_count: ClassVar[int]
    longest_column: ClassVar[int]
    #: Where cards go when they leave play: "foundations", built by suit, or "discards".
    gone_pile: ClassVar[str]
    #: Every token of the notation, with the kernel's numbers for its source and target piles.
    moves: ClassVar[Mapping[str, tuple[int, int]]]
    #: For each question that the game offers, the export of kernel/api.h that answers it.
    searches: ClassVar[Mapping[str, str]]
    #: The text formats that can hold it.
    formats: ClassVar[tuple[str, ...]] = ("line", "board")
    #: What the keys of its reasons begin with, in fair/reasons.json and in the page.
    message_prefix: ClassVar[str]
    hint_sees_hidden_cards: ClassVar[bool] = False
    has_waste: ClassVar[bool] = False
    #: Whether easy deals are so rare that the page takes them from the list in fair/.
    lists_easy_deals: ClassVar[bool] = False

    def __post_init__(self) -> None:
        for name, declared in self.declared_options().items():
            value = getattr(self, name)
            if fault := declared.fault_in(name, value):
                raise DealError(fault)
            if value is not None:
                object.__setattr__(self, name, operator.index(value))  # it may be NumPy's

    @classmethod
    @cache
    def declared_options(cls) -> Mapping[str, Option]:
        return {each.name: each.metadata["option"] for each in fields(cls)}

    @classmethod
    def of(cls, position: P) -> Self:
        """The variant that `position` is played under."""
        return cls(**{name: getattr(position, name) for name in cls.declared_options()})

    @classmethod
    def all_of_game(cls) -> list[Self]:
        """Every variant of this game."""
        declared = cls.declared_options().values()
        values = (dict.fromkeys((each.default, *each.choices)) for each in declared)
        return [cls(*chosen) for chosen in product(*values)]

    @property
    def options(self) -> dict[str, int]:
        """The value of each option that has one."""
        values = {name: getattr(self, name) for name in self.declared_options()}
        return {name: value for name, value in values.items() if value is not None}

    @property
    def id(self) -> str:
        """Such as "klondike-3". The page has the same ids, and `find_variant` reads them."""
        return "-".join([self.game, *map(str, self.options.values())])

    @property
    def has_daily_deals(self) -> bool:
        return False

    @property
    @abstractmethod
    def grade_thresholds(self) -> tuple[float, float]:
        """The least share of its games that the grading player wins on an easy deal, and on a
        medium one.
        """

    @property
    @abstractmethod
    def lessons(self) -> Mapping[str, Habit]:
        """Those of practice. Their names are in links and records, so they are permanent."""

    @abstractmethod
    def opening(self, deck: Sequence[Card]) -> P:
        """The position that a deck line gives."""

    @abstractmethod
    def laid_out(self, listing: Listing[Card]) -> P:
        """The position that a listing describes. It has still to be validated."""

    @abstractmethod
    def listing(self, position: P) -> Listing[Card]:
        """The position pile by pile."""

    @abstractmethod
    def encode(self, position: P) -> bytes:
        """The position as kernel/api.h describes it."""

    @abstractmethod
    def encode_known(self, position: P, unseen: Collection[Card]) -> bytes:
        """As `encode`, but with nothing that tells where the `unseen` cards lie."""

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
        """The hint that needs no coach, in a game that can go on."""

    def finishing_move(self, position: P) -> str | None:
        """The next move of a finish that needs no thought, if there is one."""
        return None

    def dealt_across(self, cards: Sequence[Card]) -> P:
        """The position that 52 cards give when a person deals them, a row at a time."""
        return self.opening(cards)

    def numbered(self, number: int) -> P:
        return self.opening(shuffled_deck(f"{self.game}/{number}"))

    def offers(self, question: str) -> bool:
        return question in self.searches

    def search(self, question: str) -> str:
        """The kernel's export for `question`, which is refused unless the variant offers it."""
        if question not in self.searches:
            raise WinnableError(f"{question} is not a question that {self.title} offers")
        if not self.offers(question):
            raise WinnableError(f"{self} has no {question}: no player is trained for those rules")
        return self.searches[question]

    def decode(self, moves: bytes) -> tuple[str, ...]:
        """The tokens of the moves that the kernel wrote."""
        return tuple(map(self._tokens.__getitem__, zip(moves[::2], moves[1::2], strict=True)))

    @cached_property
    def _tokens(self) -> dict[tuple[int, int], str]:
        return {piles: token for token, piles in self.moves.items()}

    def __str__(self) -> str:
        return self.title


def encode_piles(*piles: Sequence[Card | None]) -> bytes:
    """None stands for a card that is not known."""
    return b"".join(bytes((len(pile), *map(CARD_BYTES.__getitem__, pile))) for pile in piles)
