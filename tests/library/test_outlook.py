import json
import random
from itertools import permutations

import pytest

import winnable
from tests.library.support import easy_deal
from tests.library.test_typed_board import FRESH
from winnable import outlook, outlooks, read_view, solve
from winnable.games.view import hide, rearranged
from winnable.playing import unseen_along

# The ace of spades can go up, so it is no dead end; but nothing uncovers a card.
STUCK = """
Foundations: 5C 5D 5H
Column 1: ? ? ? ? ? ? 6S
Column 2: ? ? ? ? ? ? 8S
Column 3: ? ? ? ? ? ? 8C
Column 4: ? ? ? ? ? ? 10S
Column 5: ? ? ? ? ? 10C
Column 6: QS
Column 7: QC
Waste: AS
"""


def endings(variant, most_unknown):
    """Views from games that a simple player has played, with a few of the unseen cards unknown."""
    for number in range(1, 9):
        opening = winnable.deal(variant, number)
        along = [*unseen_along(opening, winnable.rule_of_thumb(opening))]
        position, unseen = [each for each in along if len(each[1]) > 1][-1]
        yield hide(
            position, random.Random(number).sample(sorted(unseen), min(most_unknown, len(unseen)))
        )


def every_verdict(view):
    return [solve(rearranged(view.stand_in, order)).verdict for order in permutations(view.unseen)]


@pytest.mark.parametrize("variant", ["aces-up", "klondike-1", "klondike-3", "klondike-3-3"])
def test_a_verdict_holds_for_every_layout(variant, monkeypatch):
    verdicts = set()
    for view in endings(variant, 3):
        truth, found = every_verdict(view), outlook(view)
        assert (found.layouts, found.winnable) == (len(truth), truth.count("winnable"))
        assert found.verdict == (truth[0] if len(set(truth)) == 1 else "unknown")
        verdicts.add(found.verdict)
        # With a sample, only the proof that nothing can be turned up is left.
        with monkeypatch.context() as patch:
            patch.setattr(outlooks, "OUTLOOK_LAYOUTS", 1)
            patch.setattr(outlooks, "OUTLOOK_SAMPLE", 1)
            sampled = outlook(view).verdict
        assert sampled == "unknown" or {*truth} == {sampled} == {"unwinnable"}
    assert "unwinnable" in verdicts
    assert variant == "aces-up" or "winnable" in verdicts


def test_layouts_that_differ_give_no_verdict():
    table = "Column 1: AC\nColumn 2: AD\nColumn 3: AH\nColumn 4: AS\nStock: ? ? ? ?\nDiscards: "
    kept = {"2C", "3C", "4C", "5D"}
    gone = [card for card in winnable.shuffled_deck("") if card.rank > 1 and str(card) not in kept]
    view = read_view("aces-up", table + " ".join(map(str, gone)))
    found = outlook(view)
    assert (found.verdict, found.layouts) == ("unknown", 24)
    assert 0 < found.winnable == every_verdict(view).count("winnable") < 24


def test_a_game_is_lost_where_nothing_can_be_turned_up():
    view = read_view("klondike", STUCK)
    assert not winnable.is_dead_end(winnable.reshuffle(view, 1))
    assert outlook(view) == winnable.Outlook("unwinnable", 50, 0, 0, is_exhaustive=False)
    # No sample proves anything, even if it holds no win.
    found = outlook(read_view("klondike", STUCK.replace("Waste: AS", "Stock: ?")), 12_000)
    assert found.verdict == "unknown"


def test_a_spent_budget_proves_nothing():
    opening = winnable.deal("klondike", 1)
    assert outlook(opening, 1) == winnable.Outlook("unknown", 1, 0, 1, is_exhaustive=True)
    found = outlook(winnable.seen(opening), 120)
    assert (found.verdict, found.winnable) == ("unknown", 0)


def test_nothing_is_unknown_in_a_position():
    for verdict in ("winnable", "unwinnable"):
        assert outlook(winnable.deal("aces-up", easy_deal("aces-up", verdict))).verdict == verdict


def test_the_command_gives_the_share_beside_the_chance(cli):
    view = read_view("klondike", FRESH)
    found, chance = outlook(view, 240_000), winnable.advise(view).chance
    text = cli("outlook klondike --budget 240000", FRESH).out
    assert f"Of 50 sampled layouts, {found.winnable} could be won by someone who saw" in text
    assert f"Estimated chance, seeing no hidden card: {chance:.1%}" in text
    assert read_view("klondike", text.split()[-1]) == view
    answer = json.loads(cli("outlook klondike --budget 120 --passes 7 --json", FRESH).out)
    assert (answer["variant"], answer["verdict"]) == ("klondike-1-7", "unknown")
    assert answer["chance"] is None
