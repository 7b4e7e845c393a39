"""Runs `winnable solve --file - --json` on one core, and measures it. Needs Linux or macOS."""

import csv
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parents[1]
DATA = ROOT / "tests" / "data"


@dataclass
class Run:
    results: list[dict[str, Any]]
    cpu_seconds: float
    peak_megabytes: float


def read_rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="ascii") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def solve_decks(game: str, decks: Iterable[str], *options: str, checkout: Path = ROOT) -> Run:
    """Runs the `winnable` of a checkout, which may be that of another release."""
    environment = os.environ | {"PYTHONPATH": str(checkout / "src")}
    command = [sys.executable, "-m", "winnable", "solve", game, "--file", "-", "--json", *options]
    with tempfile.TemporaryFile("w+", encoding="ascii") as file:
        file.writelines(f"{deck}\n" for deck in decks)
        file.seek(0)
        with subprocess.Popen(
            command, stdin=file, stdout=subprocess.PIPE, env=environment
        ) as process:
            assert process.stdout
            results = [json.loads(line) for line in process.stdout]
            usage = os.wait4(process.pid, 0)[2]
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Run(results, usage.ru_utime + usage.ru_stime, megabytes)


def show(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def show_heading(*cells: str) -> None:
    show(*cells)
    print("|---" * len(cells) + "|")
