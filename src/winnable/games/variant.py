"""A game with its rules. The rest of the package asks this, and never which game it has."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from functools import cache, cached_property
from itertools import product
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, Self, TypeVar

from winnable.cards import ORDERED_DECK, Card, Pile
from winnable.errors import DealError, WinnableError
from winnable.games.listing import Listing
from winnable.games.options import Option, Wording
from winnable.games.position import PositionProtocol
from winnable.shuffle import shuffled_deck

P = TypeVar("P", bound=PositionProtocol)

CARD_BYTES = {card: index for index, card in enumerate(ORDERED_DECK)} | {None: 255}

_NEED_TRAINING = ("coach", "grade")
#: As kernel/api.h has it.
_OTHER_RULES = 0xF0


class Answer(Protocol):
    @property
    def verdict(self) -> str: ...
    @property
    def moves(self) -> tuple[str, ...]: ...


#: Puts one of a game's questions about a position to the kernel, with a budget.
Ask = Callable[[str, int], Answer]


class Habit(NamedTuple):
    """What a lesson's name tells a player to do. It is often right, and sometimes wrong."""

    #: Whether a position, with some unseen cards, offers both the habit and its opposite.
    arises: Callable[[Any, Collection[Card]], object]
    #: Whether moves from such a position keep to it.
    is_kept: Callable[[Any, Sequence[str]], bool]


@dataclass(frozen=True)
class Variant(ABC, Generic[P]):
    """A subclass is a game, and its fields, declared as in options.py, are the choices of rules."""

    #: The game's name in commands, links and shuffle keys, so it is permanent.
    game: ClassVar[str]
    title: ClassVar[str]
    position_type: ClassVar[type]
    column_count: ClassVar[int]
    longest_column: ClassVar[int]
    #: Where cards go when they leave play: "foundations", built by suit, or "discards".
    gone_pile: ClassVar[str]
    #: For each question that the game offers, the kernel's export that answers it.
    searches: ClassVar[Mapping[str, str]]
    #: The ids of the variants that have a fair player.
    trained: ClassVar[tuple[str, ...]]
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
            if value is not None:  # it may be NumPy's, or 0 for False
                object.__setattr__(self, name, declared.choices[declared.choices.index(value)])

    @classmethod
    @cache
    def declared_options(cls) -> Mapping[str, Option]:
        return {each.name: each.metadata["option"] for each in fields(cls)}

    @classmethod
    def of(cls, position: P) -> Self:
        """The variant that `position` is played under."""
        values = [getattr(position, name) for name in cls.declared_options()]
        # A value of another type may equal a valid one, or have no hash.
        is_plain = all(type(value) in (int, bool, str, type(None)) for value in values)
        return cls._shared(*values) if is_plain else cls(*values)

    @classmethod
    @cache
    def _shared(cls, *values: object) -> Self:
        """Every search asks for its variant, whose id and tokens are worth working out once."""
        return cls(*values)

    @classmethod
    def all_of_game(cls) -> list[Self]:
        """Every variant of this game."""
        declared = cls.declared_options().values()
        values = (dict.fromkeys((each.default, *each.choices)) for each in declared)
        return [cls(*chosen) for chosen in product(*values)]

    @property
    def options(self) -> dict[str, Any]:
        """Each number that is set, and each other rule that is in force."""
        return {
            name: value
            for name, declared in self.declared_options().items()
            if (value := getattr(self, name)) != (declared.default if declared.wording else None)
        }

    @cached_property
    def id(self) -> str:
        """Such as "klondike-3". The page has the same ids, and `find_variant` reads them."""
        numbers = (str(value) for value in self.options.values() if type(value) is int)
        return "-".join([self.game, *numbers, *(rule.in_id for rule in self._other_rules)])

    @property
    def _other_rules(self) -> list[Wording]:
        declared = self.declared_options()
        return [wording for name in self.options if (wording := declared[name].wording)]

    @property
    def is_for_study(self) -> bool:
        """Whether only Python plays these rules, and not the page."""
        return bool(self._other_rules)

    def require_page(self, what: str) -> None:
        """Refuse `what` the page would open, such as a link, for rules that it does not play."""
        if self.is_for_study:
            raise DealError(f"{self} has no {what}: the page does not play those rules")

    @property
    @abstractmethod
    def moves(self) -> Mapping[str, tuple[int, int]]:
        """Every token of the notation, with the kernel's numbers for its source and target."""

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

    @property
    def key_start(self) -> str:
        """A numbered deal's key in the shuffle, up to its number."""
        return f"{self.game}/"

    def numbered(self, number: int) -> P:
        return self.opening(shuffled_deck(f"{self.key_start}{number}"))

    def offers(self, question: str) -> bool:
        is_trained = self.id in self.trained
        return question in self.searches and (is_trained or question not in _NEED_TRAINING)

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
        return self._titled(self.title)

    def _titled(self, name: str, *limits: str) -> str:
        rules = [*limits, *(rule.in_title for rule in self._other_rules)]
        return f"{name} with {' and '.join(rules)}" if rules else name


def encode_rules(flags: int) -> bytes:
    """The byte that leads a position under the other rules of kernel/api.h, if it has any."""
    return bytes((_OTHER_RULES + flags,)) if flags else b""


def encode_piles(*piles: Sequence[Card | None]) -> bytes:
    """None stands for a card that is not known."""
    return b"".join(bytes((len(pile), *map(CARD_BYTES.__getitem__, pile))) for pile in piles)
