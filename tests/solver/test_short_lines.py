import json
import sys
from statistics import mean

import pytest

from tests.library.support import easy_deal, klondike
from tests.solver import oracles
from tests.solver.comparison import LENGTHS, compare_many
from winnable import deal, replay, short_line, solve
from winnable.cli.app import run
from winnable.games import variant_of
from winnable.solver import DEFAULT_BUDGET
from winnable.solver.kernel import Kernel
from winnable.solver.solve import quick_short_line

GAMES = [("aces-up", 1), ("klondike", 1), ("klondike", 3)]
SERIES = [(compare, series) for compare, all_series in LENGTHS.values() for series in all_series]

# Endings that come out a move or more too long if the search overlooks what the name says.
EDGES = {
    "a move between twins counts": klondike(
        "QC 9C|KS QH/QS///KC", "KH JC", "TC", (8, 13, 11, 11), 3
    ),
    "the choice of parent stays open": klondike(
        "QC TH|QD/9H|KC/8H KH JH KS|KD/JD|JC/QH", "", "", (10, 10, 7, 12), 3
    ),
    "a card's twin may take over as the cover": klondike(
        "8H JD TH JH KD|QD/JS JC QC|QH/7H TS KC|KH QS//KS", "9H", "", (10, 10, 6, 9), 3
    ),
    "a card may come back from a foundation": klondike(
        "JS|KS/TS KD KC|QS", "", "", (12, 12, 13, 9), 3
    ),
    "turning three, a safe card may do better in the waste": klondike(
        "KC//KH QC JH TC/9D TD|9C 8D/KS/9S 8H/9H JC JS|JD", "QS TS QH KD TH QD", "", (8, 7, 7, 8), 3
    ),
}


def first_winnable(game, draw):
    return deal(game, easy_deal(game, "winnable", draw=draw), draw=draw)


@pytest.mark.parametrize(("compare", "series"), SERIES)
def test_endings_are_as_short_as_by_breadth_first_search(compare, series):
    # Most larger positions of Klondike are too big for the oracle, which takes time to find out.
    wanted = 70 if "aces_up" in series.__name__ else 12 if "stocked" in series.__name__ else 30
    assert compare_many(compare, series, wanted)["winnable"] >= 3


@pytest.mark.parametrize("edge", EDGES)
def test_no_way_of_saving_a_move_is_overlooked(edge):
    assert len(short_line(EDGES[edge]).moves) == oracles.klondike_shortest(EDGES[edge], 200_000)


@pytest.mark.parametrize(("game", "draw"), GAMES)
def test_a_larger_budget_keeps_the_verdict_and_never_gives_a_longer_line(game, draw):
    saved = []
    for number in range(1, 13):
        opening, lengths = deal(game, number, draw=draw), []
        for budget in (1, 300, 20_000, 100_000, 400_000):
            plain, short = solve(opening, budget), short_line(opening, budget)
            assert short.verdict == plain.verdict
            assert len(short.moves) <= len(plain.moves)
            assert short.nodes <= budget
            lengths += [len(short.moves)] if short.moves else []
        assert lengths == sorted(lengths, reverse=True)
        saved += [1 - lengths[-1] / len(plain.moves)] if lengths else []
    assert mean(saved) > (0.02 if game == "aces-up" else 0.15)


@pytest.mark.parametrize(("game", "draw"), GAMES)
def test_a_short_line_is_found_from_the_middle_of_a_game(game, draw):
    opening = first_winnable(game, draw)
    line = solve(opening).moves
    for played in (*range(5, len(line), 20), len(line)):
        position = replay(opening, line[:played])
        assert replay(position, short_line(position, 200_000).moves).is_won


@pytest.mark.parametrize("draw", [1, 3])
def test_par_is_the_same_within_the_pages_memory_and_after_other_searches(draw):
    opening, kernel = first_winnable("klondike", draw), Kernel()
    game, par = variant_of(opening), short_line(opening)
    _, line, nodes = kernel.run("short_klondike", game.encode(opening), DEFAULT_BUDGET, 48)
    assert (game.decode(line), nodes) == (par.moves, par.nodes)
    assert kernel.memory_bytes() < 24 << 20


def test_a_quick_line_falls_back_on_the_whole_budget_for_a_hard_verdict(monkeypatch):
    monkeypatch.setattr(sys.modules[short_line.__module__], "QUICK_BUDGET", 1)
    opening = deal("klondike", 1)
    assert quick_short_line(opening, 50_000) == short_line(opening, 50_000)


@pytest.mark.parametrize(("flags", "solver"), [([], solve), (["--short"], short_line)])
def test_json_has_a_short_line_only_on_request(capsys, flags, solver):
    assert run(["solve", "klondike", "1", "--json", "--budget", "100000", *flags]) == 0
    moves = json.loads(capsys.readouterr().out)["moves"]
    assert tuple(moves) == solver(deal("klondike", 1), 100_000).moves
