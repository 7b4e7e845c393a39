"""Real servers for the benchmarks to load."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import psutil


class Server(NamedTuple):
    port: int
    process: psutil.Process


@contextmanager
def server_process(database: str, *options: str, checkout: Path | None = None) -> Iterator[Server]:
    """Runs `winnable serve` on a free loopback port, from another checkout if one is given."""
    command = [sys.executable, "-m", "winnable", "serve", "--port=0", f"--database={database}"]
    source = {"PYTHONPATH": str(checkout / "src")} if checkout else {}
    with subprocess.Popen(
        [*command, *options], stdout=subprocess.PIPE, env=os.environ | source
    ) as process:
        assert process.stdout
        try:
            port = int(re.findall(rb":(\d+)/", process.stdout.readline())[0])
            yield Server(port, psutil.Process(process.pid))
        finally:
            process.terminate()


@contextmanager
def server(database: str, *options: str) -> Iterator[int]:
    with server_process(database, *options) as running:
        yield running.port
