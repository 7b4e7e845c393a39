"""One environment for every game."""

from collections.abc import Iterable
from functools import partial
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces

from winnable.budgets import DEAD_END_BUDGET
from winnable.cards import ORDERED_DECK, Card
from winnable.deals import find_deal
from winnable.errors import WinnableError
from winnable.games import OPTIONS, Position, VariantRequest, find_variant
from winnable.links import LAST_DEAL
from winnable.solver.solve import ask

EMPTY, UNSEEN = 0, len(ORDERED_DECK) + 1

_CODES = {card: code for code, card in enumerate(ORDERED_DECK, start=1)}

Observation = dict[str, Any]
Info = dict[str, Any]


class SolitaireEnv(gymnasium.Env[Observation, Any]):
    """A game in which an action is an index into `moves`, and the one reward is 1 for the win.

    `position` is the whole truth, for checking an agent; observations leave out what is unseen.
    """

    metadata = {"render_modes": ["ansi", "human", "rgb_array"], "render_fps": 4}  # noqa: RUF012

    def __init__(
        self,
        game: str,
        draw: int | None = None,
        render_mode: str | None = None,
        **options: int | None,
    ) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise WinnableError(f"{render_mode!r} is not a render mode: ansi, human or rgb_array")
        self.render_mode = render_mode
        self._variant = find_variant(game, draw=draw, **options)
        self.moves = tuple(self._variant.moves)
        self._actions = {move: action for action, move in enumerate(self.moves)}
        self._start(self._variant.numbered(1))
        self._stock_size = len(self.position.stock)
        self.action_space = spaces.Discrete(len(self.moves))
        self.observation_space = spaces.Dict(
            {
                name: spaces.Box(0, 1 if name == "gone" else UNSEEN, part.shape, np.int8)
                for name, part in self._observe().items()
            }
        )

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        """Start a numbered deal at random, or `options["deal"]`, given as for `winnable.deal`."""
        super().reset(seed=seed)
        which = (options or {}).get("deal")
        if which is None:
            which = self.np_random.integers(1, LAST_DEAL, endpoint=True)
        self._start(find_deal(VariantRequest(self._variant, frozenset(OPTIONS)), which).position())
        return self._show(), {"action_mask": self.action_masks().astype(np.int8)}

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, Info]:
        """An action that the mask rules out changes nothing, and sets `info["illegal"]`."""
        if not self.action_space.contains(action):
            raise WinnableError(f"an action is a number from 0 to {len(self.moves) - 1}")
        is_legal = self.moves[action] in self._legal
        if is_legal:
            self._arrive(self.position.play(self.moves[action]))
        is_over = self.position.is_won or self._variant.is_dead_end(
            self.position, partial(ask, self.position), DEAD_END_BUDGET
        )
        info = {"action_mask": self.action_masks().astype(np.int8), "illegal": not is_legal}
        return self._show(), float(is_legal and self.position.is_won), is_over, False, info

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
        self._seen: set[Card | None] = set()
        self._arrive(position)

    def _arrive(self, position: Position) -> None:
        self.position = position
        self._legal = position.legal_moves()
        # A card of the stock is known only once it has been turned.
        self._seen.update(*position._board().columns, position.waste)

    def _show(self) -> Observation:
        if self.render_mode == "human":
            self.render()
        return self._observe()

    def _observe(self) -> Observation:
        position = self.position
        talon = {"stock": position.stock}
        if self._variant.has_waste:
            talon["waste"] = position.waste
        in_play = set[Card]().union(*position.columns, *talon.values())
        parts = {
            "columns": [
                self._codes(pile, self._variant.longest_column) for pile in position.columns
            ],
            **{name: self._codes(pile, self._stock_size) for name, pile in talon.items()},
            "gone": [card not in in_play for card in ORDERED_DECK],
        }
        if position.passes_left:
            parts["passes_left"] = [position.passes_left]
        return {name: np.array(part, np.int8) for name, part in parts.items()}

    def _codes(self, pile: Iterable[Card], size: int) -> list[int]:
        codes = [_CODES[card] if card in self._seen else UNSEEN for card in pile]
        return codes + [EMPTY] * (size - len(codes))
