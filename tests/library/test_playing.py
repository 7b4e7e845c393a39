import pickle
from collections import Counter
from dataclasses import replace

import pytest

import winnable
from tests.library.support import aces_up, cards, easy_deal, klondike
from winnable import WinnableError, deal, hint, is_dead_end, replay, reshuffle, view

POSITIONS = [replay(deal("klondike", 1, draw=3), "6f 37 d"), replay(deal("aces-up", 1), "2x d")]


def test_a_view_hides_what_cannot_be_learnt():
    position, seen = POSITIONS[0], view(POSITIONS[0])
    assert seen.columns[6] == (None,) * 6 + cards("8S 7H")
    assert (seen.stock, seen.waste) == (position.stock, position.waste)
    assert (seen.foundations, len(seen.unseen)) == ((0, 0, 1, 0), 19)
    assert (seen.legal_moves(), str(seen)) == (position.legal_moves(), str(position))
    seen = view(POSITIONS[1])
    assert (seen.columns, seen.stock) == (POSITIONS[1].columns, (None,) * 44)
    assert seen.unseen == tuple(sorted(POSITIONS[1].stock, key=lambda card: card[::-1]))


@pytest.mark.parametrize("position", POSITIONS, ids=["klondike", "aces-up"])
def test_a_reshuffle_looks_the_same_and_owes_nothing_to_the_hidden_cards(position):
    others = [reshuffle(position, seed) for seed in range(20)]
    assert len({position, *others}) == 21
    for other in others:
        other.validate()
        assert view(other) == view(position) == pickle.loads(pickle.dumps(view(other)))
        assert reshuffle(other, 3) == reshuffle(view(position), 3) == others[3]


def test_every_arrangement_is_about_as_likely():
    position = aces_up("AC/AD/AH/AS", "2C 2D 2H 2S")
    counts = Counter(reshuffle(position, seed) for seed in range(1200))
    assert len(counts) == 24
    assert sum((count - 50) ** 2 / 50 for count in counts.values()) < 50  # chi-squared, p = 0.001


@pytest.mark.parametrize(
    ("position", "is_dead"),
    [
        (aces_up("2C AC/3D AD/AH/AS"), True),
        (aces_up("2C AC/AH AD//AS"), False),
        (aces_up("2C AC/3D AD/AH/AS", "4C 4D 4H 4S"), False),
        (aces_up("AC/AD/AH/AS"), False),
    ],
)
def test_a_dead_end_in_aces_up(position, is_dead):
    assert is_dead_end(position) == is_dead


@pytest.mark.parametrize("draw", [1, 3])
def test_klondikes_dead_ends_are_those_of_trying_every_move(draw):
    def can_progress(start):
        known, pending = {start}, [start]
        while pending:
            before = pending.pop()
            for after in set(map(before.play, before.legal_moves())) - known:
                if sum(after.face_down) < sum(start.face_down) or (
                    sum(after.foundations) > sum(start.foundations)
                ):
                    return True
                known.add(after)
                pending.append(after)
        return False

    openings = (deal("klondike", number, draw=draw) for number in range(1, 25))
    games = [(opening, winnable.rule_of_thumb(opening)) for opening in openings]
    ends = [replay(opening, moves[:stop]) for opening, moves in games for stop in (12, None)]
    ends = [end for end in ends if sum(end.foundations) < 4]
    answers = [is_dead_end(end) for end in ends]
    assert answers == [not can_progress(end) for end in ends]
    assert set(answers) == {True, False}
    assert not any(hint(end) for end, dead in zip(ends, answers, strict=True) if dead)


def test_following_hints_wins_aces_up_and_never_circles_in_klondike():
    openings = [deal("aces-up", easy_deal("aces-up", "winnable")), deal("klondike", 2, draw=3)]
    for position in openings[::-1]:
        met = {position}
        while move := hint(position):
            position = position.play(move)
            assert position not in met
            met.add(position)
    assert position.is_won


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: replay(POSITIONS[1], [14]), r"move 1 \('14'\) is unreadable"),
        (lambda: replay(POSITIONS[1], None), "a line is a list of tokens"),
        (lambda: replay(None, []), "a position is needed"),
        (lambda: POSITIONS[0].play(None), "is unreadable"),
        (lambda: winnable.shuffled_deck("é"), "ASCII"),
        (lambda: winnable.shuffled_deck(7), "ASCII"),
        (lambda: winnable.Card.parse(7), "is not a card"),
        (lambda: winnable.AcesUp.from_deck(None), "a deck is a sequence"),
        (lambda: winnable.format_deal(POSITIONS[0], None), "is not a format"),
        (lambda: list(winnable.read_deals("klondike", None)), "a path or an open file"),
        (lambda: winnable.solve(view(POSITIONS[0])), "a position is needed"),
        (lambda: winnable.solve(replace(POSITIONS[0], foundations=("A",) * 4)), "four heights"),
        (lambda: winnable.solve(replace(POSITIONS[0], face_down=(None,) * 7)), "face-down"),
        (lambda: winnable.solve(replace(POSITIONS[1], columns=None)), "made of tuples"),
        (lambda: reshuffle(POSITIONS[0], "x"), "a seed is a whole number"),
        (lambda: hint(klondike("KH")), "missing"),
        (lambda: is_dead_end(POSITIONS[0], 0), "the budget must be"),
    ],
)
def test_a_wrong_argument_gets_the_documented_error(call, message):
    with pytest.raises(WinnableError, match=message):
        call()
