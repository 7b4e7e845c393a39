"""Klondike with limited passes, wherever a programmer meets it."""

import json
import pickle
from dataclasses import replace

import gymnasium
import pytest

import winnable
import winnable.envs
from tests.library.support import klondike
from winnable import DealError, IllegalMoveError, WinnableError, deal, replay
from winnable.cli.app import run
from winnable.games import find_variant

LIMITS = [(1, 1), (1, 2), (3, 1), (3, 3), (3, 9)]


@pytest.mark.parametrize(("draw", "passes"), LIMITS)
def test_the_stock_can_be_turned_through_just_so_many_times(draw, passes):
    turns = passes * (24 // draw + 1) - 1
    spent = replay(deal("klondike", 1, draw=draw, passes=passes), ["d"] * turns)
    assert (spent.stock, spent.recycles, spent.passes_left) == ((), passes - 1, 1)
    assert "d" not in spent.legal_moves()
    with pytest.raises(IllegalMoveError, match="that was the last pass"):
        spent.play("d")
    assert pickle.loads(pickle.dumps(spent)) == spent
    assert f"pass {passes} of {passes}" in str(spent)
    assert f"pass {passes} of {passes}" in spent._repr_svg_()


def test_a_limit_leaves_the_cards_of_a_deal_as_they_are():
    assert deal("klondike-3-3", 7) == replace(deal("klondike", 7, draw=3), passes=3)
    assert find_variant("klondike", passes=1).id == "klondike-1-1"


@pytest.mark.parametrize("passes", [0, 10, -1, 1.0, "3"])
def test_a_bad_limit_is_refused(passes):
    with pytest.raises(DealError, match="the passes must be 1 to 9"):
        deal("klondike", 1, passes=passes)
    with pytest.raises(DealError, match="the passes must be 1 to 9"):
        winnable.solve(replace(deal("klondike", 1), passes=passes))


@pytest.mark.parametrize(("passes", "recycles"), [(None, 1), (3, 3), (3, -1), (3, "1")])
def test_more_recycles_than_the_limit_allows_are_refused(passes, recycles):
    with pytest.raises(DealError, match="recycles cannot be"):
        replace(deal("klondike", 1), passes=passes, recycles=recycles).validate()


def test_only_numbered_klondike_has_a_limit():
    with pytest.raises(DealError, match="only Klondike has a choice of how many times"):
        deal("aces-up", 1, passes=1)
    with pytest.raises(DealError, match="with 3 passes has no daily deals"):
        deal("klondike", "2026-12-25", passes=3)


def test_the_stock_is_unseen_until_it_has_been_turned():
    opening = deal("klondike-3-3", 1)
    assert winnable.view(opening).stock == (None,) * 24
    assert winnable.view(opening.play("d")).waste == opening.stock[:3]
    again = winnable.view(replay(opening, ["d"] * 9))
    assert (again.stock, again.passes_left) == (opening.stock, 2)


@pytest.mark.parametrize(("draw", "passes"), LIMITS)
def test_hints_and_the_rule_of_thumb_end_within_the_limit(draw, passes):
    for number in range(1, 5):
        position = deal("klondike", number, draw=draw, passes=passes)
        stopped = replay(position, winnable.rule_of_thumb(position))
        assert not stopped.stock
        seen = set()
        while move := winnable.hint(position):
            assert position not in seen
            seen.add(position)
            if position.unseen_stock and len(seen) % 8 == 0:
                assert winnable.hint(winnable.reshuffle(position, number)) == move
            position = position.play(move)
        assert not position.unseen_stock


def test_a_card_that_is_buried_in_the_last_pass_is_no_way_out_of_a_dead_end():
    position = klondike("TS QC QS KS|JC", "", "TC KC JS", (9, 13, 13, 9), passes=2)
    assert (winnable.is_dead_end(position), winnable.hint(position)) == (False, "d")
    last = replace(position, recycles=1)
    assert (winnable.is_dead_end(last), winnable.hint(last)) == (True, None)


@pytest.mark.parametrize("ask", [winnable.advise, winnable.difficulty])
def test_a_limit_with_no_trained_player_is_refused_by_name(ask):
    with pytest.raises(WinnableError, match="Klondike turning one with 2 passes"):
        ask(deal("klondike", 1, passes=2))


def test_commands_links_and_surveys_take_the_limit(capsys, tmp_path):
    opening = deal("klondike-3-3", 1)
    assert deal("klondike", "https://example.org/klondike/?deal=1&draw=3&passes=3") == opening
    assert run(["solve", "klondike", "1", "--draw", "3", "--passes", "3", "--json"]) == 0
    assert replay(opening, json.loads(capsys.readouterr().out)["moves"]).is_won
    rows = tmp_path / "rows.jsonl"
    assert (
        run(["survey", "klondike", "--deals", "1-2", "--passes", "1", "--output", str(rows)]) == 0
    )
    found = [json.loads(line) for line in rows.read_text().splitlines()]
    assert [(row["passes"], row["verdict"]) for row in found] == [(1, "unwinnable")] * 2


def test_the_environment_shows_the_passes_that_are_left():
    env = gymnasium.make("winnable/Klondike-v0", draw=3, passes=3)
    observation, _ = env.reset(options={"deal": 1})
    assert observation["passes_left"].tolist() == [3]
    for _ in range(9):
        observation, *_ = env.step(env.unwrapped.moves.index("d"))
    assert observation["passes_left"].tolist() == [2]
    assert env.observation_space.contains(observation)
