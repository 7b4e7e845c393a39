"""The games. Each folder holds all that one game is, behind a subclass of `Variant`."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from winnable.errors import DealError, excerpt, not_a_position
from winnable.games.aces_up import AcesUp, AcesUpVariant
from winnable.games.klondike import Klondike, KlondikeVariant
from winnable.games.replay import replay
from winnable.games.variant import Option, Options, Variant

Position = AcesUp | Klondike
AnyVariant = Variant[Position]

#: Each game by its name, with its default rules.
GAMES: dict[str, Variant[Any]] = {each.game: each for each in (AcesUpVariant(), KlondikeVariant())}
#: The options of all the games, by name.
OPTIONS: dict[str, Option] = {
    name: option for each in GAMES.values() for name, option in each.declared_options().items()
}

__all__ = ["AcesUp", "AnyVariant", "Klondike", "Position", "replay"]


class VariantRequest(NamedTuple):
    """A variant as someone asked for it. A deal may settle the options that they left open."""

    variant: AnyVariant
    given: frozenset[str] = frozenset()

    def completed_by(self, options: Options) -> AnyVariant:
        """The variant with the options that a deal states, wherever the request gave none."""
        left_open = self.variant.declared_options().keys() - self.given
        return replace(self.variant, **{name: options[name] for name in left_open & {*options}})


def request_variant(name: str, **options: int | None) -> VariantRequest:
    """`name` is a game's, however it is spaced or capitalised, or a variant's id."""
    text = re.sub(r"[\W_]", "", str(name)).lower()
    letters = text.rstrip("0123456789")
    default = next((GAMES[game] for game in GAMES if game.replace("-", "") == letters), None)
    values = [int(digit) for digit in text[len(letters) :]]
    if default is None or len(values) > len(default.declared_options()):
        raise DealError(f"{excerpt(str(name))} is not a game: choose {' or '.join(GAMES)}")
    given: dict[str, int] = dict(zip(default.declared_options(), values, strict=False))
    for option, value in options.items():
        if option not in OPTIONS:
            raise TypeError(f"unexpected keyword argument {option!r}")
        if value is None:
            continue
        if option not in default.declared_options():
            _check_is_default(option, value)
        elif given.setdefault(option, value) != value:
            raise DealError(f"{name} has {option} {given[option]}, not {value}")
    return VariantRequest(replace(default, **given), frozenset(given))


def find_variant(name: str, **options: int | None) -> AnyVariant:
    """The variant with this id, or the game of this name with these options."""
    return request_variant(name, **options).variant


def variant_of(position: object) -> AnyVariant:
    for default in GAMES.values():
        if isinstance(position, default.position_type):
            return default.of(position)
    raise not_a_position(position)


def titles_of(is_wanted: Callable[[AnyVariant], bool]) -> str:
    """For a message that says which games would do."""
    return " or ".join(each.title for each in GAMES.values() if is_wanted(each))


def _check_is_default(option: str, value: int) -> None:
    """A game that lacks an option takes its default, so that one call can serve every game."""
    if value != OPTIONS[option].default:
        others = titles_of(lambda other: option in other.declared_options())
        raise DealError(f"only {others} has a choice of {OPTIONS[option].meaning}")
