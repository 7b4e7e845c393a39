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

# A won game takes a few hundred moves.
MAX_MOVES = 2000

Moves = str | Iterable[str] | None
#: Is shown a position, and gives one move or several; or nothing, to give up.
Chooser = Callable[[View], Moves]
#: A class is made anew for each game, so that it can remember that game alone.
OwnPlayer = Chooser | type[Chooser]


class Player(NamedTuple):
    #: As in the survey's rows, so that a resumed survey can tell that it has the same player.
    name: str
    #: Gives what chooses the moves of one game.
    begin: Callable[[], Callable[[Position], Moves]]
    #: Whether it is part of this release, and may play otherwise in another.
    is_ours: bool = False

    def wins(self, position: Position) -> bool:
        choose, played, asked = self.begin(), 0, set[Position]()
        while position not in asked and played < MAX_MOVES and position.legal_moves():
            asked.add(position)
            moves = list(split_moves(choose(position) or ()))
            position = replay(position, moves)
            played += len(moves)
        return position.is_won


def find_player(player: str | OwnPlayer | None, budget: int | None) -> Player | None:
    if isinstance(player, str) and player.strip().lower() == "fair":
        effort = DEFAULT_EFFORT if budget is None else budget
        check_effort(effort)
        name = "fair" if effort == DEFAULT_EFFORT else f"fair/{effort}"
        return Player(name, partial(_begin_fairly, effort), is_ours=True)
    if player is not None and not callable(player):
        raise WinnableError(
            f"{excerpt(str(player))} is not a player: choose fair or a function,"
            " which the command line names as module:function"
        )
    if budget is not None:
        raise WinnableError("only the fair player takes a budget of its own")
    return None if player is None else Player(_name_of(player), partial(_begin, player))


def _begin_fairly(effort: int) -> Callable[[Position], Moves]:
    return partial(play_fairly, budget=effort)


def _begin(player: OwnPlayer) -> Callable[[Position], Moves]:
    choose: Chooser = player() if isinstance(player, type) else player
    if not callable(choose):
        raise WinnableError(
            f"the player {_name_of(player)} needs a __call__ method, to take a View"
        )
    return lambda at: choose(hide(at, variant_of(at).hidden_cards(at)))


def _name_of(player: object) -> str:
    return getattr(player, "__name__", None) or type(player).__name__
