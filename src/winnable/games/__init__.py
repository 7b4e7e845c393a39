"""The games. Each folder holds all that one game is, behind a subclass of `Variant`."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from winnable.errors import DealError, excerpt, not_a_position
from winnable.games.aces_up import AcesUp, AcesUpVariant
from winnable.games.klondike import Klondike, KlondikeVariant
from winnable.games.options import Option
from winnable.games.replay import replay
from winnable.games.variant import Variant

Position = AcesUp | Klondike
AnyVariant = Variant[Position]

#: Each game by its name, with its default rules.
GAMES: dict[str, Variant[Any]] = {each.game: each for each in (AcesUpVariant(), KlondikeVariant())}
#: The options of all the games, by name. Of two with one name, it has the later game's.
OPTIONS: dict[str, Option] = {
    name: option for each in GAMES.values() for name, option in each.declared_options().items()
}

__all__ = ["AcesUp", "AnyVariant", "Klondike", "Position", "replay"]


#: How a list of 52 cards goes onto the table: down each column in turn, or across the rows.
WAYS_TO_DEAL = ("down", "across")


class VariantRequest(NamedTuple):
    """A variant as someone asked for it. A deal's text may settle what they left open."""

    variant: AnyVariant
    given: frozenset[str] = frozenset()
    dealt: str = WAYS_TO_DEAL[0]

    def check_link(self, linked: AnyVariant) -> None:
        """Refuse a link to another game, or to other rules than those that were given."""
        wanted = self.variant
        if linked.game != wanted.game:
            raise DealError(f"this link is to {linked.title}, not {wanted.title}")
        given = {name: getattr(wanted, name) for name in self.given & {*wanted.declared_options()}}
        if linked != (asked := replace(linked, **given)):
            raise DealError(f"this link is to {linked}, not {asked}")


def parse_variant_id(name: str) -> tuple[AnyVariant, dict[str, Any]]:
    """The game that is named, however it is spaced or capitalised, and the options after it."""
    text = _bare(str(name))
    for default in GAMES.values():
        declared = default.declared_options().items()
        numbers = [name for name, option in declared if not option.wording]
        match = re.fullmatch(rf"{_bare(default.game)}([0-9]{{0,{len(numbers)}}})(.*)", text)
        if not match:
            continue
        given: dict[str, Any] = dict(zip(numbers, map(int, match[1]), strict=False))
        rest = match[2]
        for rule, option in declared:
            if option.wording and (word := _bare(option.wording.in_id)) in rest:
                given[rule], rest = option.choices[-1], rest.replace(word, "", 1)
        if not rest:
            return default, given
    raise DealError(f"{excerpt(str(name))} is not a game: choose {' or '.join(GAMES)}")


def _bare(text: str) -> str:
    return re.sub(r"[\W_]", "", text).lower()


def request_variant(name: str, dealt: str | None = None, **options: Any) -> VariantRequest:
    """`name` is a game's, or a variant's id."""
    default, given = parse_variant_id(name)
    for option, value in options.items():
        if option not in OPTIONS:
            raise TypeError(f"unexpected keyword argument {option!r}")
        if value is None:
            continue
        if fault := fault_in(default, option, value):
            raise DealError(fault)
        if option in default.declared_options() and given.setdefault(option, value) != value:
            raise DealError(f"{name} has {option} {given[option]}, not {value}")
    variant = replace(default, **given)
    if dealt is None:
        return VariantRequest(variant, frozenset(given))
    if dealt not in WAYS_TO_DEAL:
        raise DealError(f"cards are dealt {' or '.join(WAYS_TO_DEAL)}, not {excerpt(str(dealt))}")
    return VariantRequest(variant, frozenset({*given, "dealt"}), dealt)


def find_variant(name: str, **options: Any) -> AnyVariant:
    """The variant with this id, or the game of this name with these options."""
    return request_variant(name, None, **options).variant


def variant_of(position: object) -> AnyVariant:
    for default in GAMES.values():
        if type(position) is default.position_type:
            return default.of(position)
        if isinstance(position, default.position_type):
            raise DealError(
                f"{type(position).__name__} is a subclass, whose rules may differ:"
                f" the solvers know only those of {default.position_type.__name__} itself"
            )
    raise not_a_position(position)


def titles_of(is_wanted: Callable[[AnyVariant], bool]) -> str:
    """For a message that says which games would do."""
    return " or ".join(each.title for each in GAMES.values() if is_wanted(each))


def fault_in(game: AnyVariant, name: str, value: object) -> str | None:
    """Why a game cannot be played with this value of an option.

    A game that lacks an option takes its default, so that one call can serve every game.
    """
    if option := game.declared_options().get(name):
        return option.fault_in(name, value)
    if value == OPTIONS[name].default:
        return None
    others = titles_of(lambda other: name in other.declared_options())
    return f"only {others} has a choice of {OPTIONS[name].meaning}"
