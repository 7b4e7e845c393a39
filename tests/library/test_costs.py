"""The benchmark of costs, and the savings that it led to. No test here looks at a clock."""

import inspect
import subprocess
import sys
import tracemalloc

import numpy as np
import pytest
import typer

import winnable
from benchmarks import costs
from scripts.make_cli_reference import commands
from tests.library.support import ROOT
from winnable import deal, outlooks
from winnable.cli.app import app
from winnable.envs.picture import draw_picture
from winnable.games.view import swapped


def test_every_public_function_and_command_has_a_row():
    functions = {name for name in winnable.__all__ if inspect.isfunction(getattr(winnable, name))}
    assert functions <= costs.FUNCTIONS.keys()
    paths = dict(commands(typer.main.get_command(app)))
    assert {path.removeprefix("winnable ") for path in paths} <= costs.COMMANDS.keys()


@pytest.mark.parametrize("name", costs.FUNCTIONS)
def test_each_function_runs(name, capsys):
    costs.time_function(name, "aces-up", 1, 30)
    assert capsys.readouterr().out.endswith(", 1]\n")


@pytest.mark.sweep
def test_each_command_runs():
    command = [sys.executable, ROOT / "benchmarks" / "costs.py", "winnable", "--count=1"]
    table = subprocess.check_output([*command, "--game=aces-up"], text=True)
    assert table.count("| `winnable ") == len(costs.COMMANDS)


def test_what_has_been_seen_takes_no_more_memory_in_a_long_game():
    moves = ["d"] * 5_000
    tracemalloc.start()
    try:
        view = winnable.seen(deal("klondike", 1), moves)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert len(view.unseen) == 21
    assert peak < 200 * len(moves)


def test_no_layout_is_solved_once_a_loss_is_plain(monkeypatch):
    views = (winnable.view(costs.Input("klondike-3", number).end) for number in range(1, 40))
    view = next(filter(winnable.deadlock, views))
    monkeypatch.setattr(outlooks, "solve", None)
    assert winnable.outlook(view).verdict == "unwinnable"


def test_a_frame_is_the_callers_own_and_shows_each_face_up_card():
    position = deal("klondike", 1).play("37")
    first = draw_picture(position._board(), 19)
    kept = first.copy()
    first[:] = 0
    assert np.array_equal(draw_picture(position._board(), 19), kept)
    covered, hidden = position.columns[6][-2], position.columns[6][0]
    for card, shows in ((covered, True), (hidden, False)):
        other = swapped(position, card, position.stock[0])
        assert np.array_equal(draw_picture(other._board(), 19), kept) != shows
