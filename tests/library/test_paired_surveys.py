import json

import pytest

import winnable
from winnable import WinnableError, survey

DEALS = range(1, 41)


def give_up(view):
    return None


def winnable_deals(variant):
    return {n for n in DEALS if winnable.solve(winnable.deal(variant, n)).verdict == "winnable"}


def test_it_lists_the_deals_that_differ_each_way():
    paired = survey("klondike-4", DEALS, against="klondike-5")
    first, second = winnable_deals("klondike-4"), winnable_deals("klondike-5")
    assert {*paired.only_first} == first - second != set()
    assert {*paired.only_second} == second - first != set()
    assert paired.difference == (len(first) - len(second)) / 40
    assert (paired.first, paired.undecided) == (survey("klondike-4", DEALS), 0)


def test_the_interval_is_agresti_and_mins():
    paired = survey("klondike-3", DEALS, against="klondike-3-no-returns")
    assert (paired.only_first, paired.only_second) == ((12,), ())
    spread = 1.96 * (2 - 1 / 42) ** 0.5 / 42
    assert paired.interval == pytest.approx((1 / 42 - spread, 1 / 42 + spread), abs=1e-5)


def test_undecided_deals_only_widen_the_interval():
    exact, hasty = (
        survey("klondike-4", DEALS, against="klondike-5", budget=n) for n in (10**7, 300)
    )
    assert hasty.undecided > 0
    assert hasty.interval[0] < exact.interval[0] < exact.interval[1] < hasty.interval[1]


def test_two_players_are_compared_without_solving():
    paired = survey(
        "klondike", DEALS, solve=False, player=give_up, against_player=winnable.rule_of_thumb
    )
    assert (paired.first.unknown, paired.first.player_wins, paired.only_first) == (40, 0, ())
    assert len(paired.only_second) == paired.second.rule_of_thumb_wins > 0


def test_both_surveys_resume_from_their_own_files(tmp_path):
    settings = {"against": "aces-up-forced", "output": tmp_path / "rows.csv"}
    survey("aces-up", range(1, 9), **settings)
    assert survey("aces-up", DEALS, **settings) == survey(
        "aces-up", DEALS, against="aces-up-forced"
    )
    assert len((tmp_path / "rows-against.csv").read_text().splitlines()) == 41
    with pytest.raises(WinnableError, match="a rule for forced, not with a rule for gaps"):
        survey("aces-up", DEALS, progress=pytest.fail, **settings | {"against": "aces-up-ace-gaps"})


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"against": "aces-up"}, "no deals in common"),
        ({"against_player": "fair"}, "needs a first player"),
        ({"against": "klondike-3", "solve": False}, "nothing to compare"),
        ({"against": "klondike-5", "player": "fair"}, "turning five has no coach"),
        ({"solve": False, "plot": "times.png"}, "need the deals to be solved"),
    ],
)
def test_a_comparison_that_cannot_be_made_is_refused_before_any_deal(settings, message):
    with pytest.raises(WinnableError, match=message):
        survey("klondike", DEALS, progress=pytest.fail, **settings)


def test_the_command(cli):
    command = "survey klondike-3 --deals 1-40 --against klondike-3-no-returns --jobs 1"
    text, fields = cli(command).out, json.loads(cli(f"{command} --json").out)
    assert "The first less the second: +2.50 points" in text
    assert "Winnable only in the first: deal 12\nWinnable only in the second: none" in text
    assert (fields["only_first"], fields["second"]["variant"]) == ([12], "klondike-3-no-returns")


def test_the_command_says_nothing_of_verdicts_that_it_did_not_seek(cli):
    text = cli("survey aces-up --deals 1-5 --no-solve --player winnable:rule_of_thumb --jobs 1").out
    assert "player wins" in text
    assert "winnable" not in text
