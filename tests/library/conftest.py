import io
import os
import signal
import subprocess
import sys
from contextlib import suppress
from typing import NamedTuple

import pytest

from winnable.cli.app import run


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture(autouse=True)
def plain_environment(monkeypatch, tmp_path):
    for name in ("NO_COLOR", "FORCE_COLOR", "WINNABLE_SITE", "PYTHONUNBUFFERED"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def cli(capsys, monkeypatch):
    """Runs a command in this process. The first argument is split at its spaces."""

    def command(words, *arguments, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        status = run([*words.split(), *map(str, arguments)])
        return Outcome(status, *capsys.readouterr())

    return command


@pytest.fixture
def start():
    """Starts `python -m WORDS` in a process group of its own, which ends with the test."""
    processes = []

    def launch(words, **options):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        process = subprocess.Popen(
            [sys.executable, "-m", *words.split()],
            start_new_session=True,
            encoding="utf-8",
            # A shell makes its background jobs ignore Ctrl-C, and children inherit that.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            **pipes | options,
        )
        processes.append(process)
        return process

    yield launch
    for process in processes:
        if process.poll() is None:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
        with process:
            pass
