"""The vector environment, held equal to Gymnasium's own batch of single environments."""

from collections import Counter

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence

import winnable
import winnable.envs
from tests.library.support import easy_deal

GAMES = 6
SETTINGS = [
    ("AcesUp", {}),
    ("AcesUp", {"forced": True, "reward": "cards"}),
    ("AcesUp", {"gaps": "aces", "sees_stock": True}),
    ("Klondike", {"reward": "cards"}),
    ("Klondike", {"draw": 3, "sees_stock": True}),
    ("Klondike", {"draw": 3, "passes": 2, "sees_stock": True, "reach_stock": True}),
    ("Klondike", {"passes": 1, "returns": False, "reach_stock": True}),
    ("Klondike", {"draw": 7, "returns": False, "reach_stock": True}),
    ("Klondike", {"draw": 5, "gaps": "any", "reward": "cards"}),
]


class Both:
    """Gives each call to both kinds of environment, and requires the same result."""

    def __init__(self, name, games=GAMES, **settings):
        self.native, self.plain = (
            gymnasium.make_vec(f"winnable/{name}-v0", games, vectorization_mode=mode, **settings)
            for mode in (None, "sync")
        )
        self.endings = Counter()

    def reset(self, seed=None, **options):
        ours, theirs = (env.reset(seed=seed, options={**options}) for env in self.envs())
        assert data_equivalence(ours[0], theirs[0], exact=True)
        chosen = options.get("reset_mask", ...)
        assert (ours[1]["action_mask"][chosen] == theirs[1]["action_mask"][chosen]).all()
        self.mask = ours[1]["action_mask"]

    def step(self, actions):
        ours, theirs = (env.step(np.array(actions)) for env in self.envs())
        assert data_equivalence(ours, theirs, exact=True)
        _, _, terminated, truncated, info = ours
        for game, env in enumerate(self.plain.envs):
            ending = "won" if env.unwrapped.position.is_won else "dead end"
            self.endings[ending] += int(terminated[game])
        self.endings["cut short"] += int(truncated.sum())
        self.mask = info["action_mask"]
        return ours

    def play_at_random(self, steps, random):
        """One action in twenty ignores the mask."""
        for _ in range(steps):
            allowed = self.mask | (random.random((len(self.mask), 1)) < 0.05)
            self.step((allowed * random.random(allowed.shape)).argmax(axis=1))

    def envs(self):
        return self.native, self.plain


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("name", "settings"), SETTINGS)
def test_random_play_is_the_same_through_every_kind_of_ending(name, settings):
    both = Both(name, max_episode_steps=55 if name == "AcesUp" else 70, **settings)
    random = np.random.default_rng(1)
    assert isinstance(both.native, winnable.envs.SolitaireVectorEnv)
    assert both.native.observation_space == both.plain.observation_space
    assert both.native.action_space == both.plain.action_space
    both.reset(seed=1)
    both.play_at_random(220, random)
    assert both.endings["cut short"] or name == "AcesUp"

    variant = both.plain.envs[0].unwrapped.variant
    openings = [variant.numbered(number) for number in range(1, 150)]
    start, line = next((at, won) for at in openings if (won := winnable.solve(at, 5000).moves))
    last_moves = winnable.replay(start, line[:-40])
    both.reset(deal=winnable.format_deal(last_moves, "board"))
    for move in line[-40:]:
        both.step([both.native.moves.index(move)] * GAMES)
    assert both.endings["won"] >= GAMES

    ends = (winnable.replay(at, winnable.rule_of_thumb(at)) for at in openings)
    both.reset(deal=winnable.format_deal(next(filter(winnable.is_dead_end, ends)), "board"))
    both.play_at_random(20, random)
    assert both.endings["dead end"] >= GAMES


def test_each_game_has_its_own_series_of_deals_past_those_drawn_ahead():
    both = Both("AcesUp", 2, max_episode_steps=1)
    both.reset(seed=[7, 3])
    both.play_at_random(300, np.random.default_rng(2))
    assert both.endings["cut short"] == 300


def test_some_games_can_be_reset_while_the_others_go_on():
    both, random = Both("Klondike", max_episode_steps=5), np.random.default_rng(3)
    both.reset(seed=4)
    for seed in (None, 9, None):
        both.play_at_random(5, random)
        both.reset(seed, reset_mask=np.arange(GAMES) % 2 == 0)
    both.play_at_random(9, random)
    assert (both.native.action_masks() == both.mask).all()


def test_a_result_is_not_changed_by_the_next_step():
    envs = gymnasium.make_vec("winnable/AcesUp-v0", 2)
    first, info = envs.reset(options={"deal": easy_deal("aces-up", "winnable")})
    kept = first["columns"].copy(), info["action_mask"].copy()
    second, *_ = envs.step([envs.moves.index("d")] * 2)
    assert data_equivalence((first["columns"], info["action_mask"]), kept)
    assert (second["columns"] != first["columns"]).any()


def test_a_reached_stock_card_is_played_in_one_action_and_an_unseen_one_is_not_offered():
    opening = winnable.deal("klondike", 1)
    ace = next(card for card in opening.stock if card.rank == 1)
    for sees_stock in (True, False):
        both = Both("Klondike", 1, reach_stock=True, sees_stock=sees_stock, reward="cards")
        both.reset(deal=1)
        _, reward, _, _, info = both.step([both.native.moves.index(f"{ace}f")])
        assert (reward[0], info["illegal"][0]) == (sees_stock, not sees_stock)


@pytest.mark.parametrize("actions", [[0], [0, 99], [-1, 0], [0.5, 1], "dd"])
def test_bad_actions_are_refused(actions):
    envs = gymnasium.make_vec("winnable/AcesUp-v0", 2)
    with pytest.raises(winnable.WinnableError, match="reset before step"):
        envs.step([0, 0])
    envs.reset()
    with pytest.raises(winnable.WinnableError, match="2 numbers from 0 to 20"):
        envs.step(actions)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"reach_stock": True}, "only Klondike has stock cards"),
        ({"render_mode": "ansi"}, 'vectorization_mode="sync"'),
        ({"num_envs": 10**9}, "num_envs"),
    ],
)
def test_settings_that_cannot_be_had_are_refused(settings, message):
    with pytest.raises(winnable.WinnableError, match=message):
        gymnasium.make_vec("winnable/AcesUp-v0", **settings)
