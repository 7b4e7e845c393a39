"""Runs the tests of the page's core, which need Node and no browser."""

import subprocess
from pathlib import Path

import pytest

FILES = sorted(Path(__file__).parent.glob("*.test.js"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_under_node(path):
    run = subprocess.run(["node", "--test", path], capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
