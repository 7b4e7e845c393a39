"""The players that a survey can set to play each deal."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from winnable.errors import WinnableError, excerpt
from winnable.fair.advice import play_fairly
from winnable.fair.asking import DEFAULT_EFFORT, check_effort
from winnable.games import Position, replay, variant_of
from winnable.games.replay import split_moves
from winnable.games.view import View, hide

# Klondike's stock can be turned for ever, and a won game takes a few hundred moves.
MAX_MOVES = 2000

Moves = str | Iterable[str] | None
#: Is shown a position, and gives one move or several; or nothing, to give up.
OwnPlayer = Callable[[View], Moves]


class Player(NamedTuple):
    #: As in the survey's rows, so that a resumed survey can tell that it has the same player.
    name: str
    choose: Callable[[Position], Moves]
    #: Whether it is part of this release, and may play otherwise in another.
    is_ours: bool = False

    def wins(self, position: Position) -> bool:
        played = 0
        while not position.is_won and played < MAX_MOVES and position.legal_moves():
            moves = list(split_moves(self.choose(position) or ()))
            if not moves:
                break
            position = replay(position, moves)
            played += len(moves)
        return position.is_won


def find_player(player: str | OwnPlayer | None, budget: int | None) -> Player | None:
    if isinstance(player, str) and player.strip().lower() == "fair":
        effort = DEFAULT_EFFORT if budget is None else budget
        check_effort(effort)
        name = "fair" if effort == DEFAULT_EFFORT else f"fair/{effort}"
        return Player(name, partial(play_fairly, budget=effort), is_ours=True)
    if player is not None and not callable(player):
        raise WinnableError(
            f"{excerpt(str(player))} is not a player: choose fair or a function,"
            " which the command line names as module:function"
        )
    if budget is not None:
        raise WinnableError("only the fair player takes a budget of its own")
    return None if player is None else Player(_name_of(player), partial(_show_view, player))


def _show_view(player: OwnPlayer, position: Position) -> Moves:
    return player(hide(position, variant_of(position).hidden_cards(position)))


def _name_of(player: object) -> str:
    return getattr(player, "__name__", None) or type(player).__name__
