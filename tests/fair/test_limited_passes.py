"""The fair player for the two usual games of limited passes."""

from functools import cache
from random import Random

import pytest

from tests.fair.conditions_klondike import needless_steps
from tests.fair.reasons import cases_in_game
from tests.fair.support import QUICK, coached_game, fair_game
from winnable import (
    Difficulty,
    WinnableError,
    advise,
    compare,
    difficulty,
    hint,
    judge,
    replay,
    review,
    seen,
    view,
)
from winnable.fair.advice import advice_for, follow_coach, hint_for, judgement_of
from winnable.fair.asking import Knowledge
from winnable.fair.finding import find_deals
from winnable.fair.grading import LABELS
from winnable.games import find_variant
from winnable.games.replay import positions_along
from winnable.games.view import rearranged
from winnable.playing import still_unseen, unseen_along

ONE_PASS, THREE_PASSES = GAMES = find_variant("klondike-1-1"), find_variant("klondike-3-3")

each_game = pytest.mark.parametrize("game", GAMES, ids=str)


@cache
def cases(game):
    numbers = (first_of(game, label).deal for label in ("easy", "hard"))
    return [case for number in numbers for case in cases_in_game(game, number)]


@cache
def first_of(game, label):
    return next(find_deals(game, range(1, 999), label))


def shown(position, unseen):
    return set(unseen) - still_unseen(position, unseen)


@each_game
def test_positions_that_differ_only_in_unknown_cards_get_the_same_answer(game):
    opening, moves = game.numbered(2), coached_game(game, 2)
    for position, unseen in [*unseen_along(opening, moves)][:30:6]:
        other = rearranged(position, Random(1).sample(sorted(unseen), len(unseen)))
        assert other != position
        move = position.legal_moves()[0]
        ours, theirs = (
            repr((compare(table, QUICK), hint(table), judge(table, move, QUICK)))
            for table in (position, other)
        )
        assert ours == theirs


@each_game
def test_a_plan_ends_no_later_than_the_move_that_shows_a_card(game):
    assert any(case.moves[1:] for case in cases(game))
    for case in cases(game):
        *before, _ = positions_along(case.position, case.moves)
        assert not any(shown(position, case.unseen) for position in before), case


@each_game
def test_a_plan_has_no_step_that_its_last_does_not_need(game):
    for case in cases(game):
        assert case.reason.kind == "wins" or not needless_steps(case.position, case.moves), case


@each_game
def test_every_reason_is_true_under_the_limit(game):
    kinds = {case.reason.kind for case in cases(game)}
    assert "last-pass" in kinds
    assert len(kinds) >= 8
    for case in cases(game):
        assert case.holds(), case


@each_game
def test_advice_wins_an_easy_deal_and_never_repeats_a_position(game):
    _, positions = fair_game(game, first_of(game, "easy").deal)
    assert positions[-1].is_won
    assert len(set(positions)) == len(positions)


@each_game
def test_following_hint_never_circles_and_is_never_marked(game):
    met = set()

    def next_moves(known):
        assert known not in met
        met.add(known)
        if move := hint_for(known):
            assert judgement_of(known, move, QUICK).kind in ("free", "sound")
        return [move] if move else []

    follow_coach(game.numbered(first_of(game, "easy").deal), next_moves)
    assert len(met) > 30


@each_game
@pytest.mark.parametrize("number", [1, 2])
def test_advice_ends_when_cards_of_the_waste_or_a_later_pass_are_unknown(game, number):
    position = replay(game.numbered(number), "d " * 11)
    unseen = {*view(position).unseen, *position.stock[::2], *position.waste[:-1]}
    met = set()
    while moves := advice_for(Knowledge(position, unseen), 1).moves:
        assert position not in met
        met.add(position)
        for after in positions_along(position, moves):
            turned = after.waste[len(position.waste) :]
            showing = {*turned, *(pile[-1] for pile in (*after.columns, after.waste) if pile)}
            assert after == replay(position, moves) or unseen.isdisjoint(showing)
        position, unseen = after, unseen - showing
    assert len(met) > 5


def test_a_review_names_the_turn_that_lost():
    opening = ONE_PASS.numbered(first_of(ONE_PASS, "easy").deal)
    items = review(opening, "d " * 24, QUICK)
    losing = items[items.account.move - 1]
    assert losing.lost_game
    assert losing.label == items.account.kind
    harms = {number: item.reason for number, item in enumerate(items) if item.label == "mistake"}
    assert harms
    for number, harm in harms.items():
        assert not number or (harm.kind, harm.cards) == ("buried", (opening.stock[number - 1],))


@each_game
def test_each_grade_is_found_with_a_proof(game):
    for label in LABELS:
        found = first_of(game, label)
        assert replay(game.numbered(found.deal), found.moves).is_won
        assert difficulty(game.numbered(found.deal)) == Difficulty(label, found.share)


@pytest.mark.parametrize("name", ["klondike-1-2", "klondike-1-3", "klondike-3-1", "klondike-3-9"])
def test_other_limits_are_refused_by_name(name):
    game = find_variant(name)
    opening = game.numbered(1)
    for ask in (advise, compare, difficulty, lambda at: judge(at, "d"), lambda at: review(at, "d")):
        with pytest.raises(WinnableError, match=str(game)):
            ask(opening)
    assert hint(seen(opening)) in opening.legal_moves()
