from dataclasses import replace

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import winnable
import winnable.envs
from tests.library.support import easy_deal, random_game

GAMES = [("AcesUp", {}), ("Klondike", {}), ("Klondike", {"draw": 3})]


def make(name, **options):
    return gymnasium.make(f"winnable/{name}-v0", **options)


def play(env, moves):
    return [env.step(env.unwrapped.moves.index(move)) for move in moves]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("name", "options"), GAMES)
def test_gymnasiums_own_checker(name, options):
    check_env(make(name, **options).unwrapped)


@pytest.mark.parametrize(("name", "options"), GAMES)
def test_the_mask_is_the_legal_moves_and_a_game_ends_only_at_a_dead_end(name, options):
    env = make(name, **options)
    env.action_space.seed(1)
    observation, info = env.reset(seed=1)
    game, over = env.unwrapped, False
    for _ in range(150):
        legal = [game.moves[action] for action in np.flatnonzero(info["action_mask"])]
        assert legal == game.position.legal_moves()
        assert observation in env.observation_space
        observation, _, over, _, info = env.step(env.action_space.sample(info["action_mask"]))
        assert over == winnable.is_dead_end(game.position)
        if over:
            break
    assert over or name == "Klondike"


def test_klondike_ends_at_a_dead_end_though_the_stock_still_turns():
    env = make("Klondike", draw=3)
    env.reset(options={"deal": 4})
    *_, last = play(env, winnable.rule_of_thumb(env.unwrapped.position))
    assert (last[1], last[2], last[4]["action_mask"][-1]) == (0, True, 1)


@pytest.mark.parametrize(("name", "game"), [("AcesUp", "aces-up"), ("Klondike", "klondike")])
def test_only_the_win_is_rewarded(name, game):
    env = make(name)
    env.reset(options={"deal": easy_deal(game, "winnable")})
    *earlier, last = play(env, winnable.solve(env.unwrapped.position).moves)
    assert {step[1:4] for step in earlier} == {(0, False, False)}
    assert last[1:4] == (1, True, False)
    assert last[0]["gone"].sum() >= 48


def test_a_seed_fixes_the_deal_and_an_illegal_action_changes_nothing():
    env = make("Klondike")
    first, _ = env.reset(seed=5)
    assert not data_equivalence(env.reset()[0], first)
    assert data_equivalence(env.reset(seed=5)[0], first)
    [(after, reward, over, _, info)] = play(env, ["11"])
    assert data_equivalence(after, first)
    assert (reward, over, info["illegal"]) == (0, False, True)


def test_an_observation_holds_only_what_has_been_seen():
    position = winnable.deal("klondike", 1, draw=3)
    other = winnable.reshuffle(position, 1)
    other = replace(other, stock=other.stock[:3] + other.stock[:2:-1])
    env, seen = make("Klondike", draw=3), []
    for start in (position, other):
        opening, _ = env.reset(options={"deal": winnable.format_deal(start)})
        seen.append([opening, *(step[0] for step in play(env, "d" * 9))])
    assert data_equivalence(seen[0][:2], seen[1][:2])
    assert not data_equivalence(seen[0][2], seen[1][2])
    assert seen[0][0]["columns"][1][:3].tolist() == [53, 3, 0]
    assert seen[0][1]["waste"][:4].tolist() == [22, 37, 20, 0]
    assert set(seen[0][0]["stock"]) == {53}
    assert 53 not in seen[0][-1]["stock"]  # it has all been turned once


def test_an_unknown_option_is_an_error():
    with pytest.raises(winnable.WinnableError, match="'difficulty' is not an option of reset"):
        make("Klondike").reset(options={"difficulty": "easy"})
    with pytest.raises(winnable.WinnableError, match="'speed' is not a reward"):
        make("Klondike", reward="speed")


def test_a_board_with_other_rules_is_refused():
    board = winnable.format_deal(winnable.deal("klondike-3", 1), "board")
    with pytest.raises(winnable.DealError, match="this deal is for Klondike turning three"):
        gymnasium.make("winnable/Klondike-v0").reset(options={"deal": board})


def test_each_card_that_leaves_can_be_rewarded_but_only_once():
    env = make("AcesUp", reward="cards")
    env.reset(options={"deal": 1})
    assert [step[1] for step in play(env, ["2x", "3x", "1x", "d"])] == [1, 1, 0, 0]
    env = make("Klondike", reward="cards")
    env.reset(options={"deal": 1})
    position = env.unwrapped.position
    for move in winnable.solve(position).moves:
        position = position.play(move)
        assert play(env, [move])[0][1] == (move[-1] == "f") - (move[0] == "f")
        if downward := [move for move in position.legal_moves() if move[0] == "f"]:
            break
    assert play(env, downward[:1])[0][1] == -1


@pytest.mark.parametrize(("name", "options"), [*GAMES, ("Klondike", {"draw": 3, "passes": 3})])
def test_a_view_gives_the_observation_of_an_environment_that_sees_the_stock(name, options):
    env = make(name, sees_stock=True, **options)
    observation, _ = env.reset(options={"deal": 1})
    for position in random_game(env.unwrapped.position, 1, 40):
        before = env.unwrapped.position
        moves = [move for move in before.legal_moves() if before.play(move) == position][:1]
        observation = play(env, moves)[0][0] if moves else observation
        assert data_equivalence(winnable.envs.observe(winnable.view(position)), observation)


def test_rendering():
    env = make("AcesUp", render_mode="ansi")
    env.reset(options={"deal": 1})
    assert env.render() == str(winnable.deal("aces-up", 1))
    env = make("Klondike", render_mode="rgb_array")
    env.reset(options={"deal": 1})
    before = env.render()
    play(env, ["37"])
    assert before.shape == env.render().shape
    assert (before != env.render()).any()
