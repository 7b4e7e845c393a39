import doctest
import re
import shlex

import pytest
import typer

from scripts.make_cli_reference import commands, name_of
from tests.library.support import ROOT
from winnable.cli.app import app


def python_blocks(page):
    text = (ROOT / page).read_text(encoding="utf-8")
    return re.findall(r"^```(?:python|pycon)\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


@pytest.mark.parametrize(
    "page",
    [
        "README.md",
        *(f"docs/{name}.md" for name in ("library", "embedding", "formats", "bots", "other-rules")),
    ],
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


COMMANDS = dict(commands(typer.main.get_command(app)))


@pytest.mark.parametrize("path", COMMANDS)
def test_each_command_and_option_is_documented(path):
    command, manual = COMMANDS[path], (ROOT / "docs" / "cli.md").read_text(encoding="utf-8")
    assert path in command.help.partition("Example")[2]
    assert all(parameter.help for parameter in command.params)
    section = manual.partition(f"\n## {path}\n")[2].partition("\n## ")[0]
    assert section
    assert all(f"`{name_of(parameter)}" in section for parameter in command.params)


@pytest.mark.parametrize(
    "command", ["deal", "solve", "replay", "embed", "survey", "daily certify", "daily verify"]
)
def test_the_examples_in_a_commands_help(cli, command):
    examples = re.findall(r"^    (winnable .*)", cli(f"{command} --help").out, re.MULTILINE)
    assert examples
    smaller = {"survey": " --budget 999 --jobs 1", "solve": " --budget 99999"}.get(command, "")
    for example in examples:
        example = example.replace("today", "2025-01-01").partition(" > ")[0] + smaller
        example += " --jobs 1" * command.startswith("daily") + " --player-budget 1" * (
            "fair" in example
        )
        piped = ""
        for part in example.split(" | "):
            status, piped, errors = cli("", *shlex.split(part)[1:], stdin=piped.encode())
            assert (status, errors) == (0, "")
            assert piped
