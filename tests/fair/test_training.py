import importlib
import re
import shutil
from pathlib import Path

import pytest

SCRIPTS = Path(__file__).parents[2] / "scripts"


@pytest.fixture
def training(monkeypatch):
    if not shutil.which("cc"):
        pytest.skip("needs a C compiler")
    monkeypatch.syspath_prepend(SCRIPTS)
    return lambda name: importlib.import_module(f"training.{name}")


def test_a_little_training_teaches_a_net_that_fits_the_shipped_layout(training, monkeypatch):
    monkeypatch.setattr(training("self_play"), "COMPILER", ["cc", "-O1"])  # builds far sooner
    recipes = training("recipes")
    recipe = recipes.RECIPES["aces-up"]
    _, untrained = recipes.train("aces-up", recipe._replace(rounds=0), 1)
    weights, trained = recipes.train("aces-up", recipe._replace(rounds=6), 1)
    assert trained > untrained + 0.005
    shipped = recipes.weights_path("aces-up").read_text()
    layout_hash = re.compile(r'"([a-z]{6})')
    assert layout_hash.search(recipes.as_c_string(weights))[1] == layout_hash.search(shipped)[1]


def test_the_lift_is_what_would_make_the_chances_come_true(training):
    cases = [(0.5, True)] * 6 + [(0.5, False)] * 4 + [(1, True), (0, False)]
    assert training("lift").best_fit(cases) == pytest.approx(0.1)
