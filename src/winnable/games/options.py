"""A choice of rules. Commands, files, survey rows and tables all take it by its name."""

from collections.abc import Mapping, Sequence
from dataclasses import field
from typing import Any, NamedTuple

#: Values of options, by name.
Options = Mapping[str, Any]


class Wording(NamedTuple):
    """How a value that is not a number is named."""

    in_id: str
    #: Completes "Klondike with".
    in_title: str


class Option(NamedTuple):
    """Its values are digits, or else the default and one other that has a `wording`."""

    choices: Sequence[object]
    default: object
    #: Completes "a choice of".
    meaning: str
    wording: Wording | None = None

    @property
    def choices_in_words(self) -> str:
        first, *between, last = map(written, self.choices)
        return f"{first} {'to' if between else 'or'} {last}"

    def fault_in(self, name: str, value: object) -> str | None:
        is_plain = hasattr(value, "__index__") or isinstance(value, str)
        if value is self.default or (is_plain and value in self.choices):
            return None
        wanted = "True or False" if isinstance(self.default, bool) else self.choices_in_words
        return f"the {name} must be {wanted}, not {value!r}"


def number_option(choices: Sequence[int], default: int | None, meaning: str) -> Any:
    """Declares a field of a `Variant` whose value is one digit."""
    return field(default=default, metadata={"option": Option(choices, default, meaning)})


def other_rule(usual: object, other: object, meaning: str, *, in_id: str, in_title: str) -> Any:
    """Declares a field of a `Variant` that is named only where it is not the `usual`."""
    option = Option((usual, other), usual, meaning, Wording(in_id, in_title))
    return field(default=usual, metadata={"option": option})


def written(value: object) -> str:
    """A value as text states it."""
    return ("no", "yes")[value] if isinstance(value, bool) else str(value)
