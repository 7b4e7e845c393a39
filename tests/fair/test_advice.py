from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from tests.fair.endings import compare_endings
from tests.fair.support import GAMES, QUICK, TURNING_ONE, TURNING_THREE, each_game, fair_game
from tests.solver import positions
from winnable import Advice, DealError, WinnableError, advise, replay, reshuffle, solve, view
from winnable.fair import play_fairly
from winnable.games.replay import positions_along
from winnable.games.view import hide, showing


@each_game
def test_rearranging_unknown_cards_changes_nothing_that_the_kernel_is_told_or_says(game):
    for number in range(1, 3):
        for seed, position in enumerate(fair_game(game, number)[1][:90:18]):
            other = reshuffle(position, seed)
            told = [game.encode_known(each, game.hidden_cards(each)) for each in (other, position)]
            assert told[0] == told[1]
            assert advise(other, QUICK) == advise(position, QUICK) == advise(view(other), QUICK)


@each_game
def test_an_answer_does_not_depend_on_what_was_asked_before(game):
    first = advise(game.numbered(5))
    for other in GAMES:
        advise(other.numbered(6), QUICK)
        solve(other.numbered(6))
    assert advise(game.numbered(5)) == first


@each_game
def test_advice_ends_at_the_move_that_shows_a_card(game):
    for position in fair_game(game, 2)[1][::9]:
        hidden = len(game.hidden_cards(position))
        *before, _ = position, *positions_along(position, advise(position, QUICK).moves)
        assert all(len(game.hidden_cards(reached)) == hidden for reached in before)


def follow(position, moves_at_a_time):
    seen, played = {position}, []
    while moves := advise(position, 1).moves:
        assert moves[-1] != "d" or not position.foundations, "a turn for nothing"
        for move in moves[:moves_at_a_time]:
            position = position.play(move)
            assert position not in seen
            seen.add(position)
            played.append(move)
    return position, played


@each_game
@pytest.mark.parametrize(("moves_at_a_time", "deals"), [(1, 1), (None, 1)])
def test_following_advice_never_repeats_a_position(game, moves_at_a_time, deals):
    for number in range(1, deals + 1):
        _, played = follow(game.numbered(number), moves_at_a_time)
        assert played


@pytest.mark.parametrize("moves_at_a_time", [1, None])
def test_advice_from_wherever_random_moves_lead_ends_and_is_won_if_it_was_certain(moves_at_a_time):
    certain = 0
    for position in islice(positions.small_klondike(Random(2)), 20):
        end, _ = follow(position, moves_at_a_time)
        if sum(position.face_down) <= 3 and advise(position).chance == 1:
            certain += 1
            assert end.is_won
    assert certain


@pytest.mark.parametrize("game", [TURNING_ONE, TURNING_THREE], ids=str)
def test_with_no_card_face_down_it_wins_whatever_can_be_won(game):
    for number in range(1, 16):
        opening = game.numbered(number)
        line = positions_along(opening, solve(opening).moves)
        if position := next((at for at in line if not any(at.face_down)), None):
            advice = advise(position)
            assert advice.chance == 1
            assert replay(position, advice.moves).is_won


@each_game
def test_a_game_that_is_over_has_no_advice(game):
    ends = (fair_game(game, number)[1][-1] for number in range(1, 13))
    lost = next(end for end in ends if not end.is_won)
    assert advise(lost) == Advice((), 0)
    opening = next(at for at in map(game.numbered, range(1, 9)) if solve(at).moves)
    assert advise(replay(opening, solve(opening).moves)) == Advice((), 1)


@pytest.mark.parametrize(("game", "doubtful"), [("klondike", 1), ("aces-up", 10)])
def test_small_endings_agree_with_a_plain_expectation(game, doubtful):
    assert compare_endings(game, doubtful) >= doubtful


@pytest.mark.parametrize("game", [TURNING_ONE, TURNING_THREE], ids=str)
def test_an_unknown_stock_is_turned_only_as_far_as_the_first_unknown_card(game):
    opening = game.numbered(1).play("6f").play("42")
    unknown = (*game.hidden_cards(opening), *opening.stock[6:])
    advice = advise(hide(opening, unknown), QUICK)
    assert advice.moves == ("d",) * (6 // game.draw + 1)
    assert 0.1 < advice.chance < 0.99
    assert advice == advise(hide(reshuffle(hide(opening, unknown), 1), unknown), QUICK)


def test_a_card_that_turning_never_shows_does_not_stop_the_advice():
    opening = TURNING_THREE.numbered(1)
    covered = [card for place, card in enumerate(opening.stock, start=1) if place % 3]
    known = hide(opening, (*TURNING_THREE.hidden_cards(opening), *covered))
    moves = advise(known, QUICK).moves
    *before, last = positions_along(known.stand_in, moves)
    assert set(moves) != {"d"}
    assert showing(last, known.unseen)
    assert not any(showing(position, known.unseen) for position in before)


def test_it_wins_far_more_than_the_rule_of_thumb():
    openings = list(map(TURNING_ONE.numbered, range(1, 9)))
    assert sum(replay(opening, play_fairly(opening, 1)).is_won for opening in openings) >= 5


@pytest.mark.parametrize("budget", [0, -1, 1.5, "9", 10**7])
def test_a_bad_budget_is_refused(budget):
    with pytest.raises(WinnableError, match="budget must be 1 to 1,000,000"):
        advise(TURNING_ONE.numbered(1), budget)


def test_a_bad_position_is_refused():
    with pytest.raises(DealError, match="a position is needed"):
        advise("klondike")
    with pytest.raises(DealError, match="missing"):
        advise(replace(TURNING_ONE.numbered(1), stock=()))
