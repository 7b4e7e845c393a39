from itertools import accumulate, islice
from random import Random

import pytest

from tests.solver import oracles, positions
from tests.solver.comparison import (
    GAMES,
    KLONDIKE_RULES,
    OTHER_ACES_UPS,
    OTHER_KLONDIKES,
    compare_many,
    count_losses_that_hold,
    under_each,
)
from winnable import deal, replay, solve
from winnable.solver.kernel import run_kernel

SERIES = [(compare, series) for compare, all_series in GAMES.values() for series in all_series]


@pytest.mark.parametrize(("compare", "series"), SERIES)
def test_the_kernel_agrees_with_unpruned_search(compare, series):
    tally = compare_many(compare, series, 120)
    assert min(tally["winnable"], tally["unwinnable"]) >= 5


@pytest.mark.parametrize(
    "series",
    [
        positions.stuck_klondike,
        positions.limited(positions.stuck_klondike),
        *under_each(KLONDIKE_RULES[1:5], positions.stuck_klondike),
    ],
)
def test_dead_ends_agree_with_unpruned_search(series):
    answers = []
    for position in islice(series(Random(2)), 150):
        try:
            answers.append(oracles.klondike_can_progress(position, 300))
        except oracles.TooBig:
            continue
        verdict, _, _ = run_kernel("klondike_can_progress", positions.encoded(position), 99_999, 16)
        assert verdict == (1 if answers[-1] else 2), position
    assert min(answers.count(True), answers.count(False)) >= 10


@pytest.mark.parametrize(
    ("series", "state_of", "moves"),
    [
        (positions.late_aces_up, oracles.aces_up_state, oracles.aces_up_moves),
        (positions.small_klondike, oracles.klondike_state, oracles.klondike_moves),
        (
            positions.limited(positions.stocked_klondike),
            oracles.klondike_state,
            oracles.klondike_moves,
        ),
        (positions.late_klondike, oracles.klondike_state, oracles.klondike_moves),
        *((each, oracles.aces_up_state, oracles.aces_up_moves) for each in OTHER_ACES_UPS),
        *((each, oracles.klondike_state, oracles.klondike_moves) for each in OTHER_KLONDIKES[:4]),
    ],
)
def test_the_oracles_play_by_the_rules(series, state_of, moves):
    for position in islice(series(Random(3)), 200):
        if not position.is_won:
            expected = {state_of(position.play(move)) for move in position.legal_moves()}
            assert set(moves(*state_of(position))) == expected


@pytest.mark.parametrize(("game", "draw"), [("aces-up", 1), ("klondike", 1), ("klondike", 3)])
def test_every_position_along_a_winning_line_is_winnable(game, draw):
    openings = (deal(game, number, draw=draw) for number in range(1, 40))
    wins = [(start, line) for start in openings if (line := solve(start, 20_000).moves)][:5]
    assert len(wins) == 5
    for start, line in wins:
        for played in range(0, len(line) + 1, 3):
            assert solve(replay(start, line[:played])).verdict == "winnable"


@pytest.mark.parametrize(
    "rules", ["5", "4-2", "3-no-returns", "6-any-gaps", "7-no-returns-any-gaps", "3-2-any-gaps"]
)
def test_a_whole_game_that_has_just_been_lost_stays_lost(rules):
    random = Random(5)
    openings = (deal(f"klondike-{rules}", number) for number in range(1, 200))
    counts = (count_losses_that_hold(opening, random, 3000) for opening in openings)
    assert any(total >= 5 for total in accumulate(counts))
