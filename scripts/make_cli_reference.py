"""Write docs/cli.md from the commands' own help. With --check, fail if it is out of date."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import typer

from winnable.cli.app import app

REFERENCE = Path(__file__).resolve().parent.parent / "docs" / "cli.md"

INTRODUCTION = """\
# Command line

<!-- Written by scripts/make_cli_reference.py. Edit that, or the commands' help. -->

`winnable` and `python -m winnable` are the same program. In a checkout, `scripts/serve` or
`scripts/test` puts it in `.venv/bin`. [Formats](formats.md) describes deals, moves and files.

| Exit status | Meaning |
|---|---|
| 0 | Done. `solve` gives 0 for every verdict |
| 1 | `daily verify` could not prove a board, or the reader of a pipe closed it |
| 2 | Bad input, or a file that cannot be used. One line on standard error names the cause |
| 130 | Stopped by Ctrl-C |

Colour and progress bars appear only on a terminal. `NO_COLOR` turns colour off, and `FORCE_COLOR`
keeps it in a pipe. `winnable --install-completion` sets up Tab completion for bash, zsh, fish or
PowerShell.
"""


def sections(command: Any, name: str, parent: Any = None) -> Iterator[str]:
    context = command.context_class(
        command, parent, name, terminal_width=96, **command.context_settings
    )
    yield f"## {context.command_path}\n\n```text\n{command.get_help(context)}\n```\n"
    for child_name, child in getattr(command, "commands", {}).items():
        yield from sections(child, child_name, context)


def main() -> None:
    text = "\n".join([INTRODUCTION, *sections(typer.main.get_command(app), "winnable")])
    if "--check" not in sys.argv[1:]:
        REFERENCE.write_text(text, encoding="utf-8", newline="\n")
    elif not REFERENCE.exists() or REFERENCE.read_text(encoding="utf-8") != text:
        sys.exit("docs/cli.md is out of date: run python scripts/make_cli_reference.py")


if __name__ == "__main__":
    main()
