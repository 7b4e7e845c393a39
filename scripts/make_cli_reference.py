"""Write docs/cli.md from the commands' own help. With --check, fail if it is out of date."""

import inspect
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import typer

from winnable.cli.app import app

REFERENCE = Path(__file__).resolve().parent.parent / "docs" / "cli.md"

INTRODUCTION = """\
# Command line

<!-- Written by scripts/make_cli_reference.py. Edit that, or the commands' help. -->

`winnable` and `python -m winnable` are the same program. Each command has `--help`, with more
examples. [Formats](formats.md) describes deals, moves and files.

The exit status is 0 when done, whatever the verdict; 1 when the reader of a pipe closes it; 2 for
bad input, with one line that names the cause; and 130 after Ctrl-C.

Colour and progress bars appear only on a terminal. `NO_COLOR` turns colour off, and `FORCE_COLOR`
keeps it in a pipe. `winnable --install-completion` sets up Tab completion.
"""


def commands(command: Any, path: str = "winnable") -> Iterator[tuple[str, Any]]:
    for name, child in command.commands.items():
        if hasattr(child, "commands"):
            yield from commands(child, f"{path} {name}")
        else:
            yield f"{path} {name}", child


def name_of(parameter: Any) -> str:
    if parameter.param_type_name == "argument":
        return str(parameter.metavar or parameter.name.upper())
    return str(max(parameter.opts, key=len))


def entry(parameter: Any) -> str:
    default = parameter.show_default if isinstance(parameter.show_default, str) else None
    default = default or getattr(parameter.default, "value", parameter.default)
    words = parameter.help + (f" Default: {default}." if default else "")
    words += f" Also `{parameter.envvar}`." if parameter.envvar else ""
    takes_value = parameter.param_type_name == "option" and parameter.metavar
    return f"- `{name_of(parameter)}{f' {parameter.metavar}' if takes_value else ''}`: {words}"


def section(path: str, command: Any, shared: list[str]) -> str:
    description, _, examples = inspect.cleandoc(command.help).replace("\b", "").partition("Example")
    example = examples[examples.index("winnable") :].splitlines()[0]
    names = [f"`{name_of(each)}`" for each in command.params if entry(each) in shared]
    own = "\n".join(entry(each) for each in command.params if entry(each) not in shared)
    takes = f"Takes {', '.join(names)}{', and:' if own else '.'}" if names else ""
    parts = (f"## {path}", description.strip(), f"```sh\n{example}\n```", takes, own)
    return "\n\n".join(filter(None, parts)) + "\n"


def reference() -> str:
    every = dict(commands(typer.main.get_command(app)))
    uses = Counter((name_of(each), entry(each)) for one in every.values() for each in one.params)
    # A name is listed as shared once, with the meaning that most commands give it.
    commonest = {name: text for (name, text), count in uses.most_common()[::-1] if count > 1}
    shared = [text for name, text in uses if commonest.get(name) == text]
    sections = (section(path, command, shared) for path, command in every.items())
    return "\n".join([INTRODUCTION, "## Shared arguments\n", *shared, "", *sections])


def main() -> None:
    if "--check" not in sys.argv[1:]:
        REFERENCE.write_text(reference(), encoding="utf-8", newline="\n")
    elif not REFERENCE.exists() or REFERENCE.read_text(encoding="utf-8") != reference():
        sys.exit("docs/cli.md is out of date: run python scripts/make_cli_reference.py")


if __name__ == "__main__":
    main()
