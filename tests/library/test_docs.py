import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.library.support import ROOT


def python_blocks(page):
    text = (ROOT / page).read_text(encoding="utf-8")
    return re.findall(r"^```(?:python|pycon)\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


@pytest.mark.parametrize(
    "page", ["README.md", "docs/library.md", "docs/formats.md", "docs/bots.md"]
)
def test_the_python_examples(page):
    """Blocks with prompts are checked as doctests, and others are run. They share their names."""
    blocks, names = python_blocks(page), {}
    assert blocks
    for block in blocks:
        if ">>>" not in block:
            exec(block, names)
            continue
        test = doctest.DocTestParser().get_doctest(block, names, page, page, 0)
        runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
        assert runner.run(test, clear_globs=False).failed == 0
        names = test.globs


@pytest.mark.parametrize(
    "command", ["deal", "solve", "replay", "survey", "daily certify", "daily verify"]
)
def test_the_examples_in_a_commands_help(cli, command):
    examples = re.findall(r"^    (winnable .*)", cli(f"{command} --help").out, re.MULTILINE)
    assert examples
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    for example in examples:
        example = example.replace("today", "2025-01-01")
        if command == "survey":
            example += " --budget 999 --jobs 1"
        subprocess.run(example, shell=True, check=True, env=os.environ | {"PATH": path})
