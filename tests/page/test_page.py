"""Runs the tests of the page's logic, which need Node and no browser."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

FILES = sorted(Path(__file__).parent.glob("*.test.js"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_under_node(path):
    env = os.environ | {"WINNABLE_PYTHON": sys.executable}
    run = subprocess.run(["node", "--test", path], capture_output=True, text=True, env=env)
    assert run.returncode == 0, run.stdout + run.stderr
