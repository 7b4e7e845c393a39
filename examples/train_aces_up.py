"""Learns Aces Up by policy gradient, and measures the result: python examples/train_aces_up.py

The policy scores each move from a few features of its column. It needs only the gym extra.
"""

from typing import Any

import gymnasium
import numpy as np

import winnable
import winnable.envs

MOVES = winnable.envs.SolitaireEnv("aces-up").moves
SOURCES = np.array([0 if move == "d" else int(move[0]) - 1 for move in MOVES])
#: Each kind of move has its own weights: 0 discards, 1 fills a gap and 2 deals.
KINDS = np.array([2 if move == "d" else int(move[1] != "x") for move in MOVES])
FEATURES, ACE = 10, 12


def features(observation: dict[str, Any]) -> Any:
    """For each game and column, some numbers that do not depend on which suit is which."""
    columns = observation["columns"]
    heights = (columns > 0).sum(axis=2)
    places = heights[..., None] - [1, 2]
    cards = np.take_along_axis(columns, places.clip(0), axis=2) * (places >= 0)
    suits, strengths = (cards - 1) // 13, np.where(cards > 0, (cards - 2) % 13, 0)
    top, under = strengths[..., 0], strengths[..., 1]
    # Whether the card under each top is of the suit of each top.
    meets = (suits[:, :, None, 1] == suits[:, None, :, 0]) & (heights > 1)[..., None]
    is_beaten = (meets & (under[..., None] < top[:, None])).any(axis=2)
    beats = (meets & (under[..., None] > top[:, None])).any(axis=2)
    buried_aces = (columns[..., 1:] % 13 == 1).sum(axis=2)
    parts = [top == ACE, top / ACE, under / ACE, is_beaten, beats, is_beaten & (heights == 2)]
    parts += [heights / 4, buried_aces, columns[..., 0] % 13 == 1, np.ones_like(top)]
    return np.stack(parts, axis=2, dtype=np.float32)[:, SOURCES]


def scores(weights: Any, seen: Any, mask: Any) -> Any:
    return np.where(mask, (seen * weights[KINDS]).sum(axis=2), -1e9)


def train(rounds: int = 60, games: int = 1024) -> Any:
    envs = gymnasium.make_vec("winnable/AcesUp-v0", games, reward="cards")
    random, weights = np.random.default_rng(1), np.zeros((3, FEATURES), np.float32)
    envs.reset(seed=1)
    for _ in range(rounds):
        observation, info = envs.reset()
        is_playing, discarded = np.ones(games, bool), np.zeros(games)
        slopes = np.zeros((games, len(MOVES), FEATURES), np.float32)
        while is_playing.any():
            seen = features(observation)
            score = scores(weights, seen, info["action_mask"])
            chances = np.exp(score - score.max(axis=1, keepdims=True))
            chances /= chances.sum(axis=1, keepdims=True)
            actions = (score + random.gumbel(size=score.shape)).argmax(axis=1)
            surprise = (np.eye(len(MOVES))[actions] - chances) * is_playing[:, None]
            slopes += surprise[..., None].astype(np.float32) * seen
            observation, reward, is_over, _, info = envs.step(actions)
            discarded += reward * is_playing
            is_playing &= ~is_over
        # Only a game that comes near a win counts for much.
        worth = np.exp((discarded - discarded.max()) / 4)
        slope = np.tensordot(worth - worth.mean(), slopes, 1)
        step = np.stack([slope[kind == KINDS].sum(axis=0) for kind in range(3)])
        weights += 0.5 * step / np.linalg.norm(step)
    return weights


class Policy:
    """Plays the move with the best score, as a survey's player."""

    def __init__(self, weights: Any) -> None:
        self.weights = weights

    def __call__(self, view: winnable.View) -> str:
        legal = view.legal_moves()
        if len(legal) == 1:
            return legal[0]
        seen = features({"columns": winnable.envs.observe(view)["columns"][None]})
        return MOVES[int(scores(self.weights, seen, np.isin(MOVES, legal)).argmax())]


def measure(weights: Any, deals: int = 10_000) -> Any:
    """On numbers past 999,999, which training is never dealt."""
    numbers = range(1_000_000, 1_000_000 + deals)
    return winnable.survey("aces-up", numbers, player=Policy(weights), solve=False)


if __name__ == "__main__":
    counts = measure(train())
    low, high = counts.player_interval
    print(f"The policy won {counts.player_wins} of {counts.deals:,} ({low:.1%} to {high:.1%}).")
    print(f"The rule of thumb won {counts.rule_of_thumb_wins}.")
