"""Games in which the coach once named the wrong cause, or contradicted its own figures."""

import pytest

from tests.fair.support import ACES_UP, TURNING_ONE, TURNING_THREE
from winnable import Card, advise, compare, deal, hint, judge, replay, review, seen, solve
from winnable.fair.advice import follow_coach, hint_for
from winnable.formats import solve_link
from winnable.games.given_deal import GivenDeal

BURYING = (
    "4f 74 37 16 5f 7f d w1 d w1 d w5 25 d w3 d d w3 63 d d d d w4 74 47 34 d d d w7 d d w2 d d "
    "w2 d wf d d d w5 d w1 d d d d d d w5 75 57 52 42 4f 74 d 7f w7 d w7 7f d w1 d d w1 d wf d "
    "w5 d w1 61 d wf 4f d d w5 35 53 5f 4f 2f 4f 4f 74 d 76 "
)
CERTAIN_LOSS = (
    "43 17 71 67 6f 46 34 53 52 65 d w1 d d d d d d d wf w2 w3 d d d wf d w1 51 d d d w5 75 7f "
    "6f 62 65 d 46 5f 34 42 d d d d w2 "
)
BEFORE_RECYCLE = "2f 62 25 52 75 d d d w6 d d d w1 d d w7 d d w1 w5 wf d d d w2 d w1 1f d d w5 wf"


def verdict_by_figures(chance, best):
    lost, whole = round(10_000 * (best - chance)), round(10_000 * best)
    if whole >= 20 and (lost >= 800 or 4 * lost >= whole):
        return "mistake"
    return "doubtful" if lost and 100 * lost >= 3 * whole else "sound"


def test_a_reason_names_the_card_that_is_stranded():
    item = review(TURNING_ONE.numbered(106), BURYING)[-1]
    assert (item.label, item.lost_game) == ("mistake", True)
    assert str(item.reason) == "The 7♥ buried the 8♠, and what lies hidden under it."
    assert item.reason.stranded == Card.parse("8S")


def test_a_move_that_loses_in_every_layout_is_a_mistake_and_never_the_advice():
    opening = TURNING_THREE.numbered(601)
    account = review(opening, CERTAIN_LOSS).account
    assert (account.kind, account.move, account.chance) == ("mistake", 48, 0)
    *earlier, last = CERTAIN_LOSS.split()
    before = seen(opening, earlier)
    assert last not in (hint(before), advise(before).moves[0])


@pytest.mark.parametrize(
    "known",
    [
        seen(deal("klondike-3-3", 813), BEFORE_RECYCLE),
        seen(TURNING_THREE.numbered(484), "67 45 31 5f 16 d d d d w4"),
        seen(ACES_UP.numbered(4577), "d d"),
        seen(ACES_UP.numbered(2), "d d d"),
    ],
    ids=["recycle", "turn", "discards", "row"],
)
def test_a_move_has_one_chance_from_which_its_verdict_follows(known):
    listed = {plan.moves[0]: plan.chance for plan in compare(known)}
    for move in known.stand_in.legal_moves():
        judged = judge(known, move)
        assert judged.advice.chance == max(listed.values())
        if judged.kind != "free":
            assert judged.kind == verdict_by_figures(judged.played.chance, judged.advice.chance)
            assert listed.get(move, judged.played.chance) == judged.played.chance


def test_a_better_move_that_loses_too_is_said_to_and_a_winning_one_is_given(cli):
    opening, moves = ACES_UP.numbered(4577), "d d d"
    items = review(opening, moves)
    assert items[2].better_loses
    assert solve(replay(opening, ["d", "d", *items.account.winning])).verdict == "winnable"
    out = cli("review aces-up 4577", moves).out
    assert "The better move would have lost this deal too." in out
    assert f"To win:  {' '.join(items.account.winning)}" in out


def test_a_game_of_aces_up_by_hint_is_won_and_has_no_mistake():
    opening = next(
        each for each in map(ACES_UP.numbered, range(1, 50)) if solve(each).verdict == "winnable"
    )
    moves = follow_coach(opening, lambda known: [*filter(None, [hint_for(known, may_peek=True)])])
    items = review(opening, moves)
    assert items.account is None
    assert {item.label for item in items} == {"good"}
    assert any(item.by_stock_order for item in items)


def test_a_game_that_was_lost_when_it_was_entered_is_not_called_a_hopeless_deal():
    lost = replay(TURNING_THREE.numbered(601), CERTAIN_LOSS)
    assert str(review(lost, "d").account) == "The game was already lost when it was entered."


def test_a_link_to_a_very_long_game_holds_its_position(cli):
    given = GivenDeal(TURNING_ONE.numbered(1)).then(["6f", *["d"] * 10_001])
    link = solve_link.write("https://example.org", given)
    assert len(link) < solve_link.LONGEST
    assert cli("deal klondike --format board", link).out == (
        cli("replay klondike 1 --format board 6f d").out
    )
