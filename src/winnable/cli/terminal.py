"""Colour, progress bars and encodings, as far as the terminal or pipe can take them."""

import codecs
import io
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import typer

from winnable.cards import SUIT_SYMBOLS

BAD_INPUT = 2

_SPELLINGS = {symbol: suit for suit, symbol in SUIT_SYMBOLS.items()} | {"…": "..."}


def prepare_streams() -> None:
    """Make the standard streams safe to use, whatever the shell has made of them."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # it was closed
            setattr(sys, name, os.fdopen(os.open(os.devnull, os.O_RDWR), mode))
    _spell_what_cannot_be_printed()


def _spell_what_cannot_be_printed() -> None:
    """Write suits as letters where the output's encoding lacks them, as in a Windows pipe."""

    def spell(error: UnicodeError) -> tuple[str, int]:
        assert isinstance(error, UnicodeEncodeError)
        missing = error.object[error.start : error.end]
        return "".join(_SPELLINGS.get(character, "?") for character in missing), error.end

    codecs.register_error("winnable.spell", spell)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="winnable.spell")


def show(text: str) -> None:
    """Print for a person, with red cards in red and face-down ones in blue."""
    if _wants_colour():
        text = re.sub(r"\w+[♥♦]", lambda card: typer.style(card[0], fg="red"), text)
        text = re.sub(r"##", lambda back: typer.style(back[0], fg="blue"), text)
    typer.echo(text, color=True)


def complain(message: str) -> None:
    typer.echo("winnable: " + " ".join(message.split()), err=True)


def _wants_colour() -> bool:
    if os.environ.get("NO_COLOR"):
        return False
    if os.environ.get("FORCE_COLOR"):
        return True
    return sys.stdout.isatty() and os.environ.get("TERM") != "dumb"


@contextmanager
def progress_bar(total: int) -> Iterator[Callable[[int, str], None]]:
    """Gives a function that takes the count done and a note. Draws only on a terminal."""
    if not sys.stderr.isatty():
        yield lambda done, note: None
        return

    from rich import progress
    from rich.console import Console

    class Rate(progress.ProgressColumn):
        def render(self, task: progress.Task) -> str:
            return f"{task.speed or 0:,.0f}/s"

    bar = progress.Progress(
        progress.BarColumn(bar_width=None),
        progress.MofNCompleteColumn(),
        Rate(),
        progress.TimeRemainingColumn(),
        progress.TextColumn("{task.description}"),
        console=Console(stderr=True),
        refresh_per_second=4,
        transient=True,
        redirect_stdout=False,
    )
    with bar:

        def update(done: int, note: str) -> None:
            # What was done before the first call, as when resuming, is not part of the rate.
            if not bar.task_ids:
                bar.add_task(note, total=total, completed=done)
            bar.update(bar.task_ids[0], completed=done, description=note)

        yield update
