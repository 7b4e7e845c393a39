import pytest

from tests.solver.known import rows
from winnable import deal, replay, solve


def test_aces_up_verdicts_agree_with_the_data():
    for row in rows("aces-up")[:150]:
        verdict = solve(deal("aces-up", row["deck"])).verdict
        assert verdict != "unknown"
        assert row["verdict"] in (verdict, "unknown"), row["deck"]


def test_every_deal_that_needs_a_hold_is_won():
    decks = [row["deck"] for row in rows("aces-up") if row["needs_hold"] == "yes"]
    assert len(decks) == 66
    for deck in decks:
        opening = deal("aces-up", deck)
        assert replay(opening, solve(opening).moves).is_won, deck


def test_forced_discards_lose_just_the_deals_that_need_a_hold():
    for row in rows("aces-up"):
        verdict = solve(deal("aces-up", row["deck"], forced=True)).verdict
        wins = (row["verdict"], row["needs_hold"]) == ("winnable", "no")
        assert verdict == ("winnable" if wins else "unwinnable"), row["deck"]


@pytest.mark.parametrize("draw", [1, 3])
def test_klondike_verdicts_agree_with_the_data(draw):
    for row in rows("klondike")[:150]:
        verdict = solve(deal("klondike", row["deck"], draw=draw)).verdict
        assert verdict == row[f"draw{draw}"], row["deck"]


@pytest.mark.parametrize("draw", [1, 3])
def test_every_known_win_with_limited_passes_is_found(draw):
    wins = [row["deal"] for row in rows("klondike-passes") if row[f"draw{draw}"] == "winnable"]
    assert len(wins) == {1: 42, 3: 81}[draw]
    for number in wins:
        assert solve(deal("klondike", number, draw=draw, passes=draw)).verdict == "winnable", number


@pytest.mark.parametrize("row", rows("klondike-needs-return"))
def test_deals_that_need_a_card_back_from_a_foundation_are_won(row):
    opening = deal("klondike", row["deck"], draw=int(row["draw"]))
    line = solve(opening).moves
    assert replay(opening, line).is_won
    assert any(move.startswith("f") for move in line)


def test_other_rules_agree_with_solvitaire_and_lonelybot():
    for row in rows("klondike-rules"):
        verdict = solve(deal(row["variant"], row["deal"])).verdict
        assert verdict != "unknown", row
        assert row["verdict"] in (verdict, "open"), row
