"""Many games at once, step for step as Gymnasium would run that many single environments."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from winnable.envs.batch import WAIT, Batch
from winnable.envs.observation import Observation
from winnable.envs.solitaire import Info, SolitaireEnv, random_deals
from winnable.errors import WinnableError
from winnable.user_input import whole_number_within

MAX_GAMES = 500_000

_DRAWN_AHEAD = 64


class SolitaireVectorEnv(VectorEnv[Observation, Any, Any]):
    """It takes the settings of a `SolitaireEnv`, but does not render.

    A game that has ended starts again on its next step, which ignores the action.
    """

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": []}  # noqa: RUF012

    def __init__(
        self, game: str, num_envs: int = 1, max_episode_steps: int | None = None, **settings: Any
    ) -> None:
        if settings.get("render_mode"):
            raise WinnableError('to render, give make_vec vectorization_mode="sync"')
        settings.pop("disable_env_checker", None)  # it is for `gymnasium.make`, which has one
        self.num_envs = whole_number_within(num_envs, MAX_GAMES, "num_envs")
        self._single = single = SolitaireEnv(game, **settings)
        self.moves = single.moves
        self.single_action_space = single.action_space
        self.single_observation_space = single.observation_space
        self.action_space = batch_space(single.action_space, self.num_envs)
        self.observation_space = batch_space(single.observation_space, self.num_envs)
        self._batch = Batch(single, self.num_envs, max(max_episode_steps or 0, 0))
        self._dealers = _Dealers(self.num_envs)
        self._everyone = np.ones(self.num_envs, bool)
        self._has_started, self._has_ended = ~self._everyone, ~self._everyone

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observation, Info]:
        """A number seeds the games with it and those after it. `options["reset_mask"]` resets only
        some games, and `options["deal"]` starts each on that deal.
        """
        options = dict(options or {})
        chosen = np.asarray(options.pop("reset_mask", self._everyone))
        if chosen.shape != (self.num_envs,) or chosen.dtype != bool:
            raise WinnableError(f"reset_mask is an array of {self.num_envs} booleans")
        position = self._single.asked_position(options)
        seed = seed.tolist() if isinstance(seed, np.ndarray | np.integer) else seed
        if isinstance(seed, int):
            super().reset(seed=seed)
            seed = range(seed, seed + self.num_envs)
        if seed is not None:
            self._dealers.seed(chosen, seed)
        if position:
            records = self._batch.start(chosen, position)
        else:
            orders = np.full(self.num_envs, WAIT)
            orders[chosen] = -self._dealers.draw(chosen)
            records = self._batch.step(orders)
        self._has_started |= chosen
        self._has_ended &= ~chosen
        return self._show(records, chosen)

    def step(self, actions: Any) -> tuple[Observation, Any, Any, Any, Info]:
        if not self._has_started.all():
            raise WinnableError("call reset before step")
        actions, last = np.asarray(actions), len(self.moves) - 1
        is_well_formed = actions.shape == (self.num_envs,) and actions.dtype.kind in "iu"
        if not is_well_formed or actions.min() < 0 or actions.max() > last:
            raise WinnableError(f"the actions are {self.num_envs} numbers from 0 to {last}")
        orders, played = actions.astype(np.int32), ~self._has_ended
        orders[self._has_ended] = -self._dealers.draw(self._has_ended)
        records = self._batch.step(orders)
        terminated, truncated = records["terminated"].copy(), records["truncated"].copy()
        self._has_ended = terminated | truncated
        observation, info = self._show(records, self._everyone)
        if played.any():
            info |= {"illegal": records["illegal"].copy(), "_illegal": played}
        return observation, records["reward"].astype(float), terminated, truncated, info

    def action_masks(self) -> Any:
        """Which actions are legal in each game."""
        return self._batch.step(WAIT)["mask"].astype(bool)

    def _show(self, records: Any, chosen: Any) -> tuple[Observation, Info]:
        observation = {name: records[name].copy() for name in self._batch.parts}
        return observation, {"action_mask": records["mask"].copy(), "_action_mask": chosen.copy()}


class _Dealers:
    """Each game's own series of deals. Asking a generator is slow, so they are drawn ahead."""

    def __init__(self, count: int) -> None:
        self._generators: list[Any] = [None] * count
        self._ahead = np.zeros((count, _DRAWN_AHEAD), np.int32)
        self._used = np.full(count, _DRAWN_AHEAD)

    def seed(self, chosen: Any, seeds: Sequence[int | None]) -> None:
        if len(seeds) != len(self._generators):
            raise WinnableError(f"a list of seeds needs {len(self._generators)}, not {len(seeds)}")
        for game in np.flatnonzero(chosen):
            if seeds[game] is not None:
                self._generators[game] = seeding.np_random(seeds[game])[0]
                self._used[game] = _DRAWN_AHEAD

    def draw(self, chosen: Any) -> Any:
        games = np.flatnonzero(chosen)
        for game in games[self._used[games] == _DRAWN_AHEAD]:
            self._generators[game] = self._generators[game] or seeding.np_random()[0]
            self._ahead[game] = random_deals(self._generators[game], _DRAWN_AHEAD)
            self._used[game] = 0
        self._used[games] += 1
        return self._ahead[games, self._used[games] - 1]
