"""What a survey learns about one deal."""

from collections.abc import Iterable
from typing import NamedTuple

from winnable.errors import MoveError, WinnableError, excerpt
from winnable.fair.grading import GRADING_GAMES, label_for, share_won
from winnable.formats import format_deal
from winnable.games import AnyVariant, Position
from winnable.solver import Result, Verdict
from winnable.surveys.players import Player
from winnable.timing import timed_solve

#: What rows can be asked to include, and the fields that each adds.
EXTRAS = {"deck": ("deck",), "line": ("line",), "difficulty": ("difficulty", "share")}
#: The budget of a survey that only plays its deals.
NO_SEARCH = 0

_UNSOLVED = Result(Verdict.UNKNOWN, (), 0), 0.0


class Settings(NamedTuple):
    variant: AnyVariant
    budget: int
    player: Player | None = None
    extras: tuple[str, ...] = ()


class Row(NamedTuple):
    deal: int
    verdict: Verdict
    rule_of_thumb_won: bool
    line_length: int
    nodes: int
    ms: float
    player_won: bool = False
    #: The values of the fields that the settings' `extras` add.
    extras: tuple[object, ...] = ()


def find_extras(names: str | Iterable[str]) -> tuple[str, ...]:
    """The names in the one order that rows have them in."""
    if not isinstance(names, Iterable):
        raise WinnableError(f"include takes names, not {type(names).__name__}")
    words = names.replace(",", " ").split() if isinstance(names, str) else map(str, names)
    wanted = {word.lower() for word in words}
    if unknown := sorted(wanted.difference(EXTRAS)):
        raise WinnableError(
            f"rows cannot include {excerpt(unknown[0])}: choose {', '.join(EXTRAS)}"
        )
    return tuple(name for name in EXTRAS if name in wanted)


def survey_deal(settings: Settings, deal: int) -> Row:
    variant, budget, player, wanted = settings
    position = variant.numbered(deal)
    result, ms = timed_solve(position, budget) if budget else _UNSOLVED
    thumb_won = any(reached.is_won for _, reached in variant.rule_of_thumb(position))
    try:
        player_won = player is not None and player.wins(position)
    except MoveError as error:
        raise WinnableError(f"in deal {deal}, the player's {error}") from None
    except Exception as error:
        error.add_note(f"The player was playing deal {deal}.")
        raise
    extras: list[object] = []
    if "deck" in wanted:
        extras.append(format_deal(position))
    if "line" in wanted:
        extras.append(" ".join(result.moves))
    if "difficulty" in wanted:
        extras += _grade(position, result.verdict)
    counted = (deal, result.verdict, thumb_won, len(result.moves), result.nodes, ms, player_won)
    return Row(*counted, tuple(extras))


def _grade(opening: Position, verdict: Verdict) -> tuple[str | None, float]:
    """As `difficulty`, without solving the deal again or playing one that cannot be won."""
    share = 0.0 if verdict is Verdict.UNWINNABLE else share_won(opening, GRADING_GAMES)
    return label_for(opening, share) if verdict is Verdict.WINNABLE else None, share
