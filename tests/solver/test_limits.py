import subprocess
import sys
from itertools import islice
from random import Random

import pytest

from tests.solver import positions
from tests.solver.known import rows
from winnable import (
    WinnableError,
    deal,
    most_discards,
    replay,
    short_line,
    solve,
)
from winnable.solver.kernel import Kernel

CODES = {"winnable": 1, "unwinnable": 2}
GAMES = [("aces-up", 1, "verdict"), ("klondike", 1, "draw1"), ("klondike", 3, "draw3")]


@pytest.mark.parametrize(("game", "draw", "known"), GAMES)
def test_a_short_budget_gives_unknown_and_never_a_wrong_verdict(game, draw, known):
    for row in rows(game)[:30]:
        opening = deal(game, row["deck"], draw=draw)
        needed = solve(opening, 100_000).nodes
        for budget in {1, 7, max(needed // 2, 1), max(needed - 1, 1), needed + 1}:
            result = solve(opening, budget)
            assert result.nodes <= budget
            assert result.verdict in ("unknown", row[known]) or row[known] == "unknown"
            assert result.verdict == "unknown" or budget >= needed


@pytest.mark.parametrize(("game", "draw", "known"), GAMES)
def test_a_result_does_not_depend_on_earlier_searches(game, draw, known):
    openings = [deal(game, row["deck"], draw=draw) for row in rows(game)[:25]]
    forward = [solve(opening, 50_000) for opening in openings]
    assert forward == [solve(opening, 50_000) for opening in reversed(openings)][::-1]


def test_a_full_table_never_gives_a_wrong_verdict():
    overflowed = set()
    aces = [row for row in rows("aces-up") if row["verdict"] != "unknown"]
    for game, draw, known, sample in [
        ("aces-up", 1, "verdict", sorted(aces, key=lambda row: float(row["trial_ms"]))[-12:]),
        (
            "klondike",
            3,
            "draw3",
            sorted(rows("klondike"), key=lambda r: float(r["peer_ms3"]))[-12:],
        ),
    ]:
        search, tight, roomy = f"solve_{game.replace('-', '_')}", Kernel(), Kernel()
        start = tight.memory_bytes()
        for row in sample:
            position = positions.encoded(deal(game, row["deck"], draw=draw))
            verdict, _, nodes = tight.run(search, position, 1_500_000, 1)
            assert verdict in (0, CODES[row[known]])
            if verdict and nodes != roomy.run(search, position, 1_500_000, 64)[2]:
                overflowed.add(game)
        assert tight.memory_bytes() - start <= 2**20
    assert overflowed == {"aces-up", "klondike"}


def test_the_best_line_within_a_budget_is_legal_and_improves_with_the_budget():
    row = max(rows("aces-up"), key=lambda row: float(row["trial_ms"]))
    opening = deal("aces-up", row["deck"])
    results = [most_discards(opening, budget) for budget in (100, 3000, 300_000)]
    assert [result.verdict for result in results] == ["unknown"] * 3
    ends = [replay(opening, result.moves) for result in results]
    assert all(not end.stock for end in ends)
    assert ends[0].discarded <= ends[1].discarded <= ends[2].discarded
    assert ends[0].discarded < ends[2].discarded


@pytest.mark.parametrize("budget", [0, -1, 2**31, 1.5, "9"])
def test_a_bad_budget_is_refused(budget):
    with pytest.raises(WinnableError, match="budget"):
        solve(deal("klondike", 1), budget)


@pytest.mark.parametrize("line", [bytes([7, 7]), bytes([0, 0]), b""])
def test_a_win_that_does_not_replay_is_never_shown(monkeypatch, line):
    monkeypatch.setattr("winnable.solver.kernel.run_kernel", lambda *_: (1, line, 1))
    with pytest.raises(RuntimeError, match="the solver's line"):
        solve(deal("klondike", 1))


@pytest.mark.parametrize("series", [positions.any_aces_up, positions.any_klondike])
def test_any_position_that_validates_gets_a_verdict(series):
    verdicts = [short_line(position, 20_000).verdict for position in islice(series(Random(5)), 200)]
    assert min(verdicts.count("winnable"), verdicts.count("unwinnable")) >= 10


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces ulimit -v")
def test_solving_needs_less_than_four_gigabytes_of_addresses():
    command = ["sh", "-c", 'ulimit -v 4000000 && exec "$0" -m winnable solve klondike 1 --json']
    run = subprocess.run([*command, sys.executable], capture_output=True, text=True, check=True)
    assert '"verdict": "winnable"' in run.stdout
