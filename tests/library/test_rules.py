import dataclasses
import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import winnable
from tests.library.support import aces_up, cards, klondike, random_game
from winnable import DealError, IllegalMoveError, UnreadableMoveError, games, replay

# Lines of each length from the opening, counted by a separate program written from the rules.
LINE_COUNTS = [
    ("aces-up", 1, 1, [3, 6, 9, 18, 35, 68, 149, 350, 846, 2014]),
    ("aces-up", 999999, 1, [2, 4, 10, 22, 50, 118, 289, 727, 1853]),
    ("klondike", 1, 1, [5, 25, 119, 519, 2077]),
    ("klondike", 1, 3, [5, 27, 141, 669, 2863]),
    ("klondike", 2, 1, [1, 1, 2, 3, 4, 5, 7, 9, 16, 25, 42, 54, 74, 96]),
    ("klondike", 999999, 3, [4, 15, 51, 151, 397, 898, 1750]),
]


@pytest.mark.parametrize(("game", "number", "draw", "expected"), LINE_COUNTS)
def test_position_counts_by_depth(game, number, draw, expected):
    level, counts = [winnable.deal(game, number, draw=draw)], []
    for _ in expected:
        level = [position.play(move) for position in level for move in position.legal_moves()]
        counts.append(len(level))
    assert counts == expected


def test_the_layouts():
    opening = winnable.deal("aces-up", 1)
    assert opening.columns == aces_up("AC/4S/5C/8S").columns
    assert opening.play("d").columns == aces_up("AC 2S/4S KD/5C 8D/8S KH").columns
    opening = winnable.deal("klondike", 1)
    assert opening.columns[:3] == (cards("8C"), cards("KC 3C"), cards("3D 9H 7H"))
    assert (opening.face_down, len(opening.stock)) == ((0, 1, 2, 3, 4, 5, 6), 24)
    assert opening.play("d").waste == cards("9D")


@pytest.mark.parametrize(
    ("before", "move", "after"),
    [
        (aces_up("KS/AS/2H/4D 3D"), "1x", aces_up("/AS/2H/4D 3D")),
        (aces_up("2C AS//2H/"), "14", aces_up("2C//2H/AS")),
        (aces_up("2C/3C//4D", "5C 6C 7C 8C"), "d", aces_up("2C 5C/3C 6C/7C/4D 8C")),
        (klondike("2C|9H 8S 7D/TS"), "12", klondike("2C/TS 9H 8S 7D")),
        (klondike("2C|9H 8S 7D/9D"), "12", klondike("2C|9H/9D 8S 7D")),
        (klondike("2C 3C|KH QS"), "17", klondike("2C|3C//////KH QS")),
        (klondike("5D|AH"), "1f", klondike("5D", foundations=(0, 0, 1, 0))),
        (klondike("", waste="5D AC"), "wf", klondike("", waste="5D", foundations=(1, 0, 0, 0))),
        (klondike("6S", waste="AC 5D"), "w1", klondike("6S 5D", waste="AC")),
        (
            klondike("4S", foundations=(0, 0, 3, 0)),
            "fh1",
            klondike("4S 3H", foundations=(0, 0, 2, 0)),
        ),
        (klondike("", "2C 3C 4C 5C", draw=3), "d", klondike("", "5C", "2C 3C 4C", draw=3)),
        (klondike("", "5C", "2C", draw=3), "d", klondike("", "", "2C 5C", draw=3)),
        (klondike("", "", "2C 3C 5C", draw=3), "d", klondike("", "2C 3C 5C", draw=3)),
    ],
)
def test_legal_moves(before, move, after):
    assert move in before.legal_moves()
    assert before.play(move) == before.play(f" {move.upper()} ") == after


@pytest.mark.parametrize(
    ("position", "move", "reason"),
    [
        (aces_up("KS/AS/2H/3D 4D"), "2x", "aces never leave"),
        (aces_up("KS/AS 2C/2H/3D"), "1x", "no card of spades higher than KS"),
        (aces_up("KS//2H/3D 4D 5D"), "12", "KS is the only card of column 1"),
        (aces_up("KS 2S/3S/2H/3D"), "12", "column 2 is not empty"),
        (aces_up("KS 2S//2H/3D 4D"), "2x", "column 2 is empty"),
        (aces_up("KS 2S/3S/2H/3D"), "d", "the stock is empty"),
        (aces_up("AS AC//AH/AD"), "12", "already won"),
        (klondike("9H/TD"), "12", "9H does not build on TD"),
        (klondike("9H|2C/TS"), "12", "2C does not build on TS"),
        (klondike("KH|QS"), "12", "only a king enters an empty column"),
        (klondike("2H"), "1f", "2H is not next for its foundation"),
        (klondike("2H"), "11", "its own column"),
        (klondike("2H"), "w1", "the waste is empty"),
        (klondike("2H"), "fs1", "the spades foundation is empty"),
        (klondike("2H"), "d", "the stock and the waste are empty"),
        (klondike("", foundations=(13, 13, 13, 13)), "fh1", "already won"),
    ],
)
def test_illegal_moves_give_their_reason(position, move, reason):
    assert move not in position.legal_moves()
    with pytest.raises(IllegalMoveError, match=reason):
        position.play(move)


def test_aces_up_is_won_wherever_the_aces_lie():
    last = aces_up("AS AC/KH/AH/AD")
    assert not last.is_won
    assert last.play("2x").is_won


@pytest.mark.parametrize(
    ("game", "move"),
    [("aces-up", m) for m in ("", "5x", "w1", "1")] + [("klondike", m) for m in ("1x", "18", "f1")],
)
def test_unreadable_moves_are_not_illegal_moves(game, move):
    with pytest.raises(UnreadableMoveError) as caught:
        winnable.deal(game, 1).play(move)
    assert not isinstance(caught.value, IllegalMoveError)


def test_replay_numbers_the_bad_move():
    opening = winnable.deal("aces-up", 1)
    assert replay(opening, "2X, 3x\td") == replay(opening, ["2x", "3x", "d"])
    with pytest.raises(IllegalMoveError, match=r"move 3 \(1x\) is illegal: aces") as caught:
        replay(opening, "2x 3x 1x d")
    copied = pickle.loads(pickle.dumps(caught.value))
    assert (copied.number, copied.move, copied.reason) == (3, "1x", "aces never leave")


@pytest.mark.parametrize(
    ("position", "move", "words"),
    [
        (klondike("8S//7H 6C"), "31", "7♥ from column 3 onto 8♠"),
        (klondike("", waste="KD"), "w2", "K♦ from the waste to empty column 2"),
        (klondike("AS"), "1f", "A♠ from column 1 to its foundation"),
        (klondike("", "2C 3C TH 5C", draw=3), "d", "turn the stock to 10♥"),
        (klondike("", waste="2C"), "d", "recycle the waste"),
        (aces_up("KS/AS/2H/3D 4D"), "1x", "discard K♠ from column 1"),
    ],
)
def test_moves_in_words(position, move, words):
    assert position.describe(move) == words


@settings(max_examples=12)
@given(st.sampled_from([("aces-up", 1), ("klondike", 1), ("klondike", 3)]), st.integers(1, 999_999))
def test_play_keeps_positions_valid_and_refuses_all_unlisted_moves(variant, number):
    game, draw = variant
    tokens = (games.aces_up if game == "aces-up" else games.klondike).MOVES
    for position in random_game(winnable.deal(game, number, draw=draw), number, 60):
        position.validate()
        for move in tokens.keys() - set(position.legal_moves()):
            with pytest.raises(IllegalMoveError):
                position.play(move)


def test_positions_are_values():
    opening = winnable.deal("klondike", 1)
    assert len({opening, replay(opening, ["d"] * 25), pickle.loads(pickle.dumps(opening))}) == 1
    assert opening != winnable.deal("klondike", 1, draw=3)
    with pytest.raises(dataclasses.FrozenInstanceError):
        opening.draw = 3


KLONDIKE, ACES_UP = winnable.deal("klondike", 1), winnable.deal("aces-up", 1)


@pytest.mark.parametrize(
    ("position", "changes", "message"),
    [
        (KLONDIKE, {"stock": KLONDIKE.stock[1:]}, "9D is missing"),
        (KLONDIKE, {"stock": list(KLONDIKE.stock)}, "made of tuples, not of list"),
        (KLONDIKE, {"stock": ("9D", *KLONDIKE.stock[1:])}, "'9D' is not a Card"),
        (KLONDIKE, {"stock": ((9, "D"), *KLONDIKE.stock[1:])}, "is not a Card"),
        (KLONDIKE, {"foundations": (1, 0, 0, 0)}, "AC appears twice"),
        (KLONDIKE, {"face_down": (0,) * 7}, "3C cannot lie face up on KC in column 2"),
        (KLONDIKE, {"face_down": (1, 1, 2, 3, 4, 5, 6)}, "column 1 must be face up"),
        (KLONDIKE, {"draw": 8}, "1 to 7"),
        (KLONDIKE, {"draw": 3.0}, "1 to 7"),
        (ACES_UP, {"stock": ACES_UP.stock[1:]}, "four at a time"),
        (ACES_UP, {"columns": ACES_UP.columns[1:]}, "4 columns"),
        (ACES_UP, {"columns": ((), *ACES_UP.columns[1:])}, "AC is missing"),
    ],
)
def test_an_impossible_position_is_neither_solved_nor_written(position, changes, message):
    for use in (winnable.solve, winnable.format_deal):
        with pytest.raises(DealError, match=message):
            use(dataclasses.replace(position, **changes))
