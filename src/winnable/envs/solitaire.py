"""One environment for every game."""

from functools import partial
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces

from winnable.budgets import DEAD_END_BUDGET
from winnable.cards import ORDERED_DECK
from winnable.deals import find_deal
from winnable.envs.actions import actions_of, stock_plays
from winnable.envs.observation import UNSEEN, Observation, observation_of
from winnable.errors import DealError, WinnableError, excerpt
from winnable.games import Position, VariantRequest, find_variant, variant_of
from winnable.links import LAST_DEAL
from winnable.solver.solve import ask

Info = dict[str, Any]


def random_deals(generator: Any, count: int) -> Any:
    return generator.integers(1, LAST_DEAL, count, endpoint=True)


class SolitaireEnv(gymnasium.Env[Observation, Any]):
    """A game in which an action is an index into `moves`.

    The `reward` is 1 for the "win", or for each of the "cards" that goes up or is discarded. With
    `sees_stock`, an observation shows all that a `View` does, and not only the cards turned so far.
    With `reach_stock`, a seen card that turning can reach is also playable in one action.
    `position` is the whole truth, for checking an agent; observations leave out what is unseen.
    """

    metadata = {"render_modes": ["ansi", "human", "rgb_array"], "render_fps": 4}  # noqa: RUF012

    def __init__(
        self,
        game: str,
        draw: int | None = None,
        render_mode: str | None = None,
        *,
        reward: str = "win",
        sees_stock: bool = False,
        reach_stock: bool = False,
        **options: Any,
    ) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise WinnableError(f"{render_mode!r} is not a render mode: ansi, human or rgb_array")
        if reward not in ("win", "cards"):
            raise WinnableError(f"{reward!r} is not a reward: win or cards")
        self.render_mode, self.reward, self.sees_stock = render_mode, reward, sees_stock
        self.variant = find_variant(game, draw=draw, **options)
        self.reach_stock = reach_stock
        self.actions = actions_of(self.variant, reach_stock)
        self.moves = tuple(self.actions)
        self._indices = {move: action for action, move in enumerate(self.moves)}
        self._start(self.variant.numbered(1))
        self.action_space = spaces.Discrete(len(self.moves))
        self.observation_space = spaces.Dict(
            {
                name: spaces.Box(0, 1 if name == "gone" else UNSEEN, part.shape, np.int8)
                for name, part in observation_of(self.position, self._unseen).items()
            }
        )

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        """Start a numbered deal at random, or `options["deal"]`, given as for `winnable.deal`."""
        position = self.asked_position(options or {})
        super().reset(seed=seed)
        self._start(position or self.variant.numbered(random_deals(self.np_random, 1)[0]))
        return self._show(), {"action_mask": self.action_masks().astype(np.int8)}

    def asked_position(self, options: dict[str, Any]) -> Position | None:
        """The deal that the options of `reset` name, if any."""
        if unknown := [name for name in options if name != "deal"]:
            raise WinnableError(
                f"{excerpt(str(unknown[0]))} is not an option of reset: only deal is"
            )
        if options.get("deal") is None:
            return None
        position = find_deal(VariantRequest(self.variant), options["deal"]).position()
        if (stated := variant_of(position)) != self.variant:
            raise DealError(f"this deal is for {stated}, not {self.variant}")
        return position

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, Info]:
        """An action that the mask rules out changes nothing, and sets `info["illegal"]`."""
        if not self.action_space.contains(action):
            raise WinnableError(f"an action is a number from 0 to {len(self.moves) - 1}")
        is_legal = self.moves[action] in self._legal
        score = self._score()
        for move in self._legal.get(self.moves[action], ()):
            self._play(move)
        self._list_actions()
        is_over = self.position.is_won or self.variant.is_dead_end(
            self.position, partial(ask, self.position), DEAD_END_BUDGET
        )
        info = {"action_mask": self.action_masks().astype(np.int8), "illegal": not is_legal}
        return self._show(), float(self._score() - score), is_over, False, info

    def action_masks(self) -> Any:
        """Which actions are legal, under the name that sb3-contrib looks for."""
        mask = np.zeros(len(self.moves), bool)
        mask[[self._indices[move] for move in self._legal]] = True
        return mask

    def render(self) -> Any:
        if self.render_mode == "rgb_array":
            from winnable.envs.picture import draw_picture

            return draw_picture(self.position._board(), self.variant.longest_column)
        if self.render_mode == "human":
            print(self.position, end="\n\n")
        return str(self.position) if self.render_mode == "ansi" else None

    def _start(self, position: Position) -> None:
        self.position, self._unseen = position, set(ORDERED_DECK)
        self._look()
        self._list_actions()

    def _play(self, move: str) -> None:
        self.position = self.position.play(move)
        self._look()

    def _look(self) -> None:
        self._unseen &= {
            *self.variant.hidden_cards(self.position),
            *(() if self.sees_stock else self.position.stock),
        }

    def _list_actions(self) -> None:
        """Notes the moves that each legal action stands for."""
        self._legal = {move: [move] for move in self.position.legal_moves()}
        for action, moves in stock_plays(self.position, self._unseen) if self.reach_stock else ():
            self._legal.setdefault(action, moves)

    def _score(self) -> int:
        """A reward is the change in this, so a card that comes back down costs what it earned."""
        position = self.position
        if self.reward == "win":
            return position.is_won
        return -sum(map(len, (*position.columns, position.stock, position.waste)))

    def _show(self) -> Observation:
        if self.render_mode == "human":
            self.render()
        return observation_of(self.position, self._unseen)
