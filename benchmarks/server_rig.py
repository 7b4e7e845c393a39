"""A real server for the benchmarks to load."""

import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def server(database: str, *options: str) -> Iterator[int]:
    """Runs `winnable serve` on a free loopback port, and gives the port."""
    command = [sys.executable, "-m", "winnable", "serve", "--port=0", f"--database={database}"]
    with subprocess.Popen([*command, *options], stdout=subprocess.PIPE) as process:
        assert process.stdout
        try:
            yield int(re.findall(rb":(\d+)/", process.stdout.readline())[0])
        finally:
            process.terminate()
