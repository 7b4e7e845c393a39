import pytest

from tests.fair.oracles import aces_up_chance
from tests.fair.support import (
    ACES_UP,
    QUICK,
    TURNING_ONE,
    TURNING_THREE,
    coached_game,
    each_game,
    fair_game,
)
from winnable import (
    AcesUp,
    Card,
    IllegalMoveError,
    UnreadableMoveError,
    advise,
    judge,
    replay,
    reshuffle,
    review,
    solve,
)


def aces_up(*piles):
    *columns, stock = (tuple(map(Card.parse, pile.split())) for pile in piles)
    return AcesUp(tuple(columns), stock)


@each_game
def test_the_fair_players_own_games_have_no_mistake(game):
    for number in [1]:
        opening, moves = game.numbered(number), coached_game(game, number)
        items = review(opening, moves, QUICK)
        assert tuple(item.move for item in items) == moves
        assert not any(item.label == "mistake" or item.better for item in items)
        assert items[-1].chance == replay(opening, moves).is_won


def test_throwing_a_good_chance_away_is_a_mistake_wherever_the_unseen_cards_lay():
    position = aces_up("AH 9H", "6C 2S", "2H", "6D", "AC 9C AD AS")
    advice = advise(position)
    assert advice.chance == aces_up_chance(position) == 0.75
    for seed in range(4):
        (item,) = review(reshuffle(position, seed), "d")
        assert (item.label, item.better) == ("mistake", advice.moves)


@each_game
def test_only_the_sound_move_that_left_no_win_is_unlucky(game):
    unlucky = 0
    for number in range(1, 15):
        moves, positions = fair_game(game, number)
        if positions[-1].is_won:
            continue
        for index, item in enumerate(review(positions[0], moves, QUICK)):
            if item.label == "unlucky":
                unlucky += 1
                verdicts = [solve(position).verdict for position in positions[index : index + 2]]
                assert verdicts == ["winnable", "unwinnable"]
        if unlucky:
            return
    pytest.fail("no lost game had an unlucky move")


def test_turns_and_moves_that_can_be_taken_back_are_never_blamed_and_keep_the_chance():
    _, positions = fair_game(TURNING_ONE, 1)
    returns = 0
    for position in positions[:-1:6]:
        for move in position.legal_moves():
            after = position.play(move)
            if move == "d" or position in map(after.play, after.legal_moves()):
                returns += move != "d"
                judgement = judge(position, move, QUICK)
                assert judgement.kind == "free"
                assert after.is_won or advise(after, QUICK).chance == judgement.advice.chance
    assert returns


def test_a_needless_play_that_blocks_klondike_is_a_mistake():
    _, positions = fair_game(TURNING_THREE, 1)
    costs = (
        (advise(at, QUICK).chance - advise(at.play(move), QUICK).chance, at, move)
        for at in positions[:-1]
        for move in at.legal_moves()
        if move.startswith("w")
    )
    position, move = next((at, move) for cost, at, move in costs if cost > 0.3)
    judgement = judge(position, move)
    assert (judgement.kind, judgement.advice) == ("mistake", advise(position))


def test_a_bad_move_is_reported_with_its_number():
    with pytest.raises(IllegalMoveError, match="move 2"):
        review(ACES_UP.numbered(1), "2x 1x")


@pytest.mark.parametrize("moves", [[5], b"d", None, ["zz"]])
def test_what_is_not_a_move_is_refused(moves):
    with pytest.raises(UnreadableMoveError):
        review(ACES_UP.numbered(1), moves)


def test_moves_are_read_as_replay_reads_them():
    assert review(ACES_UP.numbered(1), "2X, 3x") == review(ACES_UP.numbered(1), ["2x", "3x"])
    assert review(ACES_UP.numbered(1), "") == []
