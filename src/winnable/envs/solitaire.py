"""One environment for every game."""

from functools import partial
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces

from winnable.budgets import DEAD_END_BUDGET
from winnable.cards import ORDERED_DECK
from winnable.deals import find_deal
from winnable.envs.observation import UNSEEN, Observation, observation_of
from winnable.errors import DealError, WinnableError, excerpt
from winnable.games import Position, VariantRequest, find_variant, variant_of
from winnable.links import LAST_DEAL
from winnable.solver.solve import ask

Info = dict[str, Any]


class SolitaireEnv(gymnasium.Env[Observation, Any]):
    """A game in which an action is an index into `moves`.

    The `reward` is 1 for the "win", or for each of the "cards" that goes up or is discarded. With
    `sees_stock`, an observation shows all that a `View` does, and not only the cards turned so far.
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
        **options: Any,
    ) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise WinnableError(f"{render_mode!r} is not a render mode: ansi, human or rgb_array")
        if reward not in ("win", "cards"):
            raise WinnableError(f"{reward!r} is not a reward: win or cards")
        self.render_mode, self._reward, self._sees_stock = render_mode, reward, sees_stock
        self._variant = find_variant(game, draw=draw, **options)
        self.moves = tuple(self._variant.moves)
        self._actions = {move: action for action, move in enumerate(self.moves)}
        self._start(self._variant.numbered(1))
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
        if unknown := [name for name in options or () if name != "deal"]:
            raise WinnableError(
                f"{excerpt(str(unknown[0]))} is not an option of reset: only deal is"
            )
        super().reset(seed=seed)
        which = (options or {}).get("deal")
        if which is None:
            which = self.np_random.integers(1, LAST_DEAL, endpoint=True)
        position = find_deal(VariantRequest(self._variant), which).position()
        if (stated := variant_of(position)) != self._variant:
            raise DealError(f"this deal is for {stated}, not {self._variant}")
        self._start(position)
        return self._show(), {"action_mask": self.action_masks().astype(np.int8)}

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, Info]:
        """An action that the mask rules out changes nothing, and sets `info["illegal"]`."""
        if not self.action_space.contains(action):
            raise WinnableError(f"an action is a number from 0 to {len(self.moves) - 1}")
        is_legal = self.moves[action] in self._legal
        score = self._score()
        if is_legal:
            self._arrive(self.position.play(self.moves[action]))
        is_over = self.position.is_won or self._variant.is_dead_end(
            self.position, partial(ask, self.position), DEAD_END_BUDGET
        )
        info = {"action_mask": self.action_masks().astype(np.int8), "illegal": not is_legal}
        return self._show(), float(self._score() - score), is_over, False, info

    def action_masks(self) -> Any:
        """Which actions are legal, under the name that sb3-contrib looks for."""
        mask = np.zeros(len(self.moves), bool)
        mask[[self._actions[move] for move in self._legal]] = True
        return mask

    def render(self) -> Any:
        if self.render_mode == "rgb_array":
            from winnable.envs.picture import draw_picture

            return draw_picture(self.position._board(), self._variant.longest_column)
        if self.render_mode == "human":
            print(self.position, end="\n\n")
        return str(self.position) if self.render_mode == "ansi" else None

    def _start(self, position: Position) -> None:
        self._unseen = set(ORDERED_DECK)
        self._arrive(position)

    def _arrive(self, position: Position) -> None:
        self.position = position
        self._legal = position.legal_moves()
        self._unseen &= {
            *self._variant.hidden_cards(position),
            *(() if self._sees_stock else position.stock),
        }

    def _score(self) -> int:
        """A reward is the change in this, so a card that comes back down costs what it earned."""
        position = self.position
        if self._reward == "win":
            return position.is_won
        return -sum(map(len, (*position.columns, position.stock, position.waste)))

    def _show(self) -> Observation:
        if self.render_mode == "human":
            self.render()
        return observation_of(self.position, self._unseen)
