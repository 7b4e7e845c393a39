"""A deadlock is a proof, so it is held to unpruned search."""

import json
import re
from contextlib import suppress
from itertools import islice
from random import Random

import pytest

import winnable
from tests.solver import oracles, positions
from winnable import AcesUp, Card, deadlock, deal, replay, rule_of_thumb
from winnable.games import variant_of
from winnable.games.view import hide, layouts

LIMIT = 3_000
BLOCKED = """
Stock: ...
Column 1: KH
Column 2: ? 2C
Column 3: ? ? 3C
Column 4: ? ? ? 4C
Column 5: ? ? ? ? 5C
Column 6: ? ? ? ? ? 6C
Column 7: ? ? ? <10C> <5D> <10S> 9D
"""


def can_be_won(position):
    if isinstance(position, AcesUp):
        return oracles.aces_up_best(position, LIMIT) == 48
    return oracles.klondike_is_winnable(position, LIMIT)


@pytest.mark.parametrize(
    "series",
    [
        positions.small_aces_up,
        positions.late_aces_up,
        positions.small_klondike,
        positions.klondike_endings,
        positions.limited(positions.small_klondike),
        positions.limited(positions.stocked_klondike),
    ],
    ids=lambda series: series.__name__,
)
def test_no_line_wins_from_a_deadlock_however_the_other_cards_lie(series):
    random, checked = Random(5), 0
    for position in islice(series(random), 1_500):
        hidden = variant_of(position).hidden_cards(position)
        view = hide(position, random.sample(hidden, min(len(hidden), random.choice((0, 3)))))
        if not (found := deadlock(view)):
            continue
        assert set(found.cards).isdisjoint(view.unseen)
        with suppress(oracles.TooBig):
            assert not any(map(can_be_won, layouts(view, 6, 0))), f"{view}\n{found}"
            checked += 1
        if checked == 25:
            break
    assert checked >= 10


def lost_endings(variant, count):
    openings = (deal(variant, number) for number in range(1, count + 1))
    ends = (replay(opening, rule_of_thumb(opening)) for opening in openings)
    return [end for end in ends if winnable.solve(end).verdict == "unwinnable"]


@pytest.mark.parametrize("variant", ["klondike-1", "klondike-3", "klondike-3-3"])
def test_most_lost_games_end_in_a_small_deadlock_that_lies_as_it_says(variant):
    ends = lost_endings(variant, 60)
    found = [(end, blocked) for end in ends if (blocked := deadlock(end))]
    assert len(found) >= 0.9 * len(ends)
    assert sorted(len(blocked.cards) for _, blocked in found)[len(found) // 2] <= 5
    for end, blocked in found:
        assert all(str(blocked).count(f" {card.label}") == 1 for card in blocked.cards)
        for clause in re.findall(r"The \S+ lies on the .*?\.", str(blocked)):
            top, *under = (card for word in clause.split() for card in named(word))
            (column,) = (column for column in end.columns if top in column)
            assert set(under) <= set(column[: column.index(top)])


def named(word):
    return [Card.parse(word.strip(",."))] if re.search("[♣♦♥♠]", word) else []


def test_a_deadlock_holds_for_a_board_with_unknown_cards(cli):
    view = winnable.read_view("klondike", BLOCKED)
    sentence = "The 9♦ lies on the 5♦, the 10♣ and the 10♠. It cannot move without one of them."
    assert sorted(map(str, deadlock(view).cards)) == ["5D", "9D", "TC", "TS"]
    assert str(deadlock(view)) == sentence
    assert winnable.advise(view).chance == 0
    assert f"Deadlock: {sentence}" in cli("outlook klondike --file -", stdin=BLOCKED.encode()).out
    row = json.loads(cli("outlook klondike --file - --json", stdin=BLOCKED.encode()).out)
    assert (row["verdict"], row["deadlock"]["sentence"]) == ("unwinnable", sentence)


def test_solve_gives_the_deadlock_of_a_loss(cli):
    number = next(number for number in range(1, 200) if deadlock(deal("klondike", number)))
    blocked = deadlock(deal("klondike", number))
    assert f"Deadlock: {blocked}" in cli("solve klondike", number).out
    assert json.loads(cli("solve klondike --json", number).out)["deadlock"] == {
        "cards": [*map(str, blocked.cards)],
        "sentence": str(blocked),
    }
