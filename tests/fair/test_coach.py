"""The coach on what has shown: its advice, Hint, and games whose reviews once went wrong."""

import pickle
from dataclasses import replace

import pytest

from tests.fair.conditions_klondike import moved
from tests.fair.support import ACES_UP, QUICK, TURNING_ONE, TURNING_THREE, coached_game, each_game
from winnable import (
    Card,
    IllegalMoveError,
    advise,
    compare,
    deal,
    hint,
    judge,
    replay,
    review,
    seen,
    solve,
    view,
)
from winnable.fair.advice import advice_for, follow_coach, hint_for, judgement_of
from winnable.fair.asking import Knowledge
from winnable.games.replay import split_moves
from winnable.games.view import hide, rearranged, swapped


def marks(items):
    return {number: item for number, item in enumerate(items, 1) if item.label != "good"}


def test_only_what_has_shown_is_seen():
    opening = TURNING_THREE.numbered(1)
    assert seen(opening).stock == (None,) * 24
    assert seen(opening, "d d").waste == opening.stock[:6]
    assert seen(opening, "d " * 9).stock == opening.stock
    assert seen(opening, "d " * 9) == view(replay(opening, "d " * 9))
    assert seen(opening, "6f").columns[5] == (None,) * 4 + (opening.columns[5][4],)
    assert seen(ACES_UP.numbered(1), "d") == view(ACES_UP.numbered(1).play("d"))


@each_game
def test_a_review_judges_alike_wherever_the_cards_that_never_showed_lie(game):
    opening, moves = game.numbered(4), coached_game(game, 4)[:4]
    other = rearranged(opening, seen(opening, moves).unseen[::-1])
    assert other != opening
    ours, theirs = (review(start, moves, QUICK) for start in (opening, other))
    for item, twin in zip(ours, theirs, strict=True):
        assert (item.chance, item.move_chance, item.better) == (
            twin.chance,
            twin.move_chance,
            twin.better,
        )


@each_game
def test_the_choices_come_best_first_and_begin_with_the_advice(game):
    opening, moves = game.numbered(1), coached_game(game, 1)
    widest = 0
    for played in range(0, len(moves), len(moves) // 4):
        known = seen(opening, moves[:played])
        choices = compare(known, QUICK)
        assert choices[0] == advise(known, QUICK)
        assert len({choice.moves for choice in choices}) == len(choices) <= 5
        assert sorted(choices, key=lambda choice: -choice.chance) == choices
        assert all(choice.step < len(choice.moves) for choice in choices)
        widest = max(widest, len(choices))
    assert widest > 1


def test_a_move_that_is_asked_about_must_be_legal():
    with pytest.raises(IllegalMoveError):
        judge(TURNING_ONE.numbered(1), "1f")


def test_no_trip_is_advised_for_a_card_that_has_not_shown():
    known = seen(TURNING_ONE.numbered(1), "6f")
    advice = advise(known)
    assert advice.moves in [("d",), ("42",)]
    assert advice.reason.cards == (Card.parse("2D"),)
    # Even with the stock known, column 4 is opened by the one move that does it.
    for choice in compare(TURNING_ONE.numbered(1).play("6f")):
        assert choice.reason.columns != (4,) or choice.moves == ("42",)


def test_a_player_is_not_blamed_for_a_card_that_has_not_shown():
    opening, moves = TURNING_THREE.numbered(15), "42 d w7 d d"
    known = seen(opening, moves)
    assert Card.parse("8C") in known.unseen
    for choice in compare(known):
        assert not choice.reason or set(choice.reason.cards).isdisjoint(known.unseen)
    assert not any(item.label == "mistake" for item in review(opening, moves + " d"))


def test_dealing_out_the_stock_is_a_mistake_and_earns_no_praise():
    items = review(ACES_UP.numbered(4577), "d " * 12)
    assert (items.account.kind, items.account.move, items.is_praised) == ("mistake", 3, False)
    assert str(items[2].reason) == "The deal buried the 2♦, which could have gone first."
    assert items[2].move_chance < 0.75 * items[2].best_chance < 0.05


def test_a_mistake_names_the_place_that_it_took_and_is_not_the_hint():
    opening = TURNING_ONE.numbered(6)
    before = (
        "73 d d w6 d d d d d d w3 63 64 w6 d w5 d d d w4 d wf d d d d w1 71 d w1 d d wf d w1 21 2f"
        " 42 d wf d d d d"
    )
    moves = before + " w5 d d wf"
    ((number, item),) = marks(review(opening, moves)).items()
    assert (number, item.label, item.lost_game) == (45, "mistake", True)
    assert str(item.reason) == "The 10♦ took the J♠, the only place for the 10♥."
    assert hint(seen(opening, before)) != item.move


def test_a_lucky_mistake_is_told_from_the_one_that_lost():
    moves = (
        "3x d 2x 3x 43 d 4x 3x 2x d 3x 4x d 1x 4x 4x 34 d 2x 2x 2x 2x d 2x 4x 42 d d 4x 4x d 1x d d"
        " 2x 2x 4x 4x 4x 4x 14 1x d 1x 3x 2x"
    )
    items = review(ACES_UP.numbered(14163), moves)
    assert (items[33].label, items[33].lucky, items[33].lost_game) == ("mistake", True, False)
    assert (items[40].label, items[40].lucky, items[40].lost_game) == ("mistake", False, True)
    assert (items.account.kind, items.account.move) == ("mistake", 41)


def test_good_cards_make_no_mistake_lucky_once_the_game_is_lost():
    items = review(ACES_UP.numbered(3005), "d " * 12)
    assert items.account.move == 3
    assert items[6].label == "mistake"
    assert items[6].chance >= items[6].best_chance
    assert not any(item.lucky for item in items[2:])


def test_bad_luck_names_only_a_hidden_card_that_mattered():
    opening = TURNING_THREE.numbered(3)
    moves = [*split_moves("67 35 43 4f 1f d w4 64 wf w4 d w7 d d d w1 d d d w5 w4 d d d d wf")]
    account = review(opening, moves, QUICK).account
    assert account.kind == "unlucky"
    assert 0.2 < account.chance < 0.8
    unseen = seen(opening, moves[: account.move - 1]).unseen
    assert account.card in unseen
    lost = replay(opening, moves[: account.move])
    assert any(solve(swapped(lost, account.card, other)).moves for other in unseen)


def test_a_turn_of_the_stock_can_be_the_move_that_lost():
    opening = TURNING_THREE.numbered(11)
    moves = follow_coach(
        opening, lambda known: [*filter(None, [TURNING_THREE.hint(known.position, None)])]
    )
    items = review(opening, moves, QUICK)
    (losing,) = (number for number, item in enumerate(items, 1) if item.lost_game)
    assert (moves[losing - 1], items.account.move) == ("d", losing)
    assert items[losing - 1].label == items.account.kind


@pytest.mark.parametrize(
    ("opening", "moves", "kind"),
    [(ACES_UP.numbered(1), "d d", "never"), (TURNING_ONE.numbered(1), "d " * 30, "winnable")],
)
def test_a_game_that_no_move_lost_has_no_mark_and_no_praise(opening, moves, kind):
    items = review(opening, moves, QUICK)
    assert (items.account.kind, items.account.move, items.is_praised) == (kind, None, False)
    assert not any(item.lost_game or item.label == "unlucky" for item in items)


@pytest.mark.parametrize(
    "opening", [deal("klondike", "2026-12-25"), TURNING_THREE.numbered(11)], ids=["one", "three"]
)
def test_following_hint_never_circles_and_is_never_marked(opening):
    met = set()

    def next_moves(known):
        assert known not in met
        met.add(known)
        if move := hint_for(known):
            assert judgement_of(known, move, QUICK).kind in ("free", "sound")
        return [move] if move and (opening.draw == 1 or len(met) < 45) else []

    end = replay(opening, follow_coach(opening, next_moves))
    assert end.is_won or opening.draw == 3


def test_hint_keeps_the_plain_order_among_sound_moves():
    opening = TURNING_ONE.numbered(1)
    assert (hint(seen(opening)), hint(seen(opening, "6f"))) == ("6f", "42")


def test_the_hint_for_a_view_of_aces_up_is_the_advice():
    known = seen(ACES_UP.numbered(1))
    assert hint(known) == advise(known).moves[0]


@pytest.mark.parametrize("number", [1, 2])
def test_advice_never_circles_when_only_the_top_of_three_is_told(number):
    position = TURNING_THREE.numbered(number)
    unseen, met = set(seen(position).unseen), set()
    while moves := advice_for(Knowledge(position, unseen), 1).moves:
        assert (position, len(unseen)) not in met
        met.add((position, len(unseen)))
        assert moved(position, moves[0]) not in unseen
        position = position.play(moves[0])
        unseen -= {pile[-1] for pile in (*position.columns, position.waste) if pile}
        if len(met) == 50:
            break
    assert advise(hide(position, unseen), 1).moves == moves or len(met) == 50


def test_a_review_can_be_pickled():
    items = review(ACES_UP.numbered(4577), "d d d")
    again = pickle.loads(pickle.dumps(items))
    assert (repr(again), again.account) == (repr(items), items.account)
    assert replace(items[2], reason=None) == items[2]
