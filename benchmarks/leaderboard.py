"""Load `winnable serve` on loopback, with 10,000 and then 100,000 runs on one day.

Usage: python benchmarks/leaderboard.py [--seconds 5] [--processes 1] [--database EMPTY_URL]
       [--checkout FOLDER]
"""

import argparse
import asyncio
import json
import random
import re
import secrets
import statistics
import time
from collections.abc import Callable
from contextlib import ExitStack
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import psutil
import sqlalchemy as sa
from server_rig import Server, server_process

import winnable
from winnable.leaderboard.database import Database
from winnable.leaderboard.runs import hash_secret
from winnable.leaderboard.tables import players, runs

CONNECTIONS = 16
SIZES = (10_000, 100_000)
DAY = datetime.now(UTC).date()
LAST_PLAYER = "the-player-in-last-place"

Requests = Callable[[], bytes]


class Figures(NamedTuple):
    per_second: float
    median_ms: float
    p99_ms: float
    server_cpu_ms: float


def board_reads(query: str = "", header: str = "") -> Requests:
    request = f"GET /api/leaderboard/{DAY}{query} HTTP/1.1\r\nHost: localhost\r\n{header}\r\n"
    return request.encode


def submissions(moves: tuple[str, ...]) -> Requests:
    """Each from a new player, so that each is replayed, inserted, ranked and flushed to disk."""

    def request() -> bytes:
        run = {"date": str(DAY), "name": "Player", "player": secrets.token_hex(16), "moves": moves}
        body = json.dumps(run)
        return (
            "POST /api/runs HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(body)}\r\n\r\n{body}"
        ).encode()

    return request


def cpu_seconds(servers: list[Server]) -> float:
    return sum(sum(each.process.cpu_times()[:2]) for each in servers)


async def measure(
    servers: list[Server], requests: Requests, connections: int, seconds: float
) -> Figures:
    """Each connection sends its next request as soon as the last is answered."""
    times: list[float] = []
    start, cpu_before = time.perf_counter(), cpu_seconds(servers)

    async def keep_asking(port: int) -> None:
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        while (sent := time.perf_counter()) < start + seconds:
            writer.write(requests())
            head = await reader.readuntil(b"\r\n\r\n")
            body = await reader.readexactly(int(re.findall(rb"content-length: (\d+)", head)[0]))
            if not head.startswith(b"HTTP/1.1 200"):
                raise SystemExit(f"the server refused: {body.decode()}")
            times.append(1000 * (time.perf_counter() - sent))
        writer.close()

    await asyncio.gather(
        *(keep_asking(servers[number % len(servers)].port) for number in range(connections))
    )
    per_second = len(times) / (time.perf_counter() - start)
    cpu_ms = 1000 * (cpu_seconds(servers) - cpu_before) / len(times)
    return Figures(
        per_second, statistics.median(times), statistics.quantiles(times, n=100)[98], cpu_ms
    )


def fill(database: Database, size: int, moves: tuple[str, ...]) -> None:
    """Add runs up to `size`, with lengths spread as people's are: most near 150, a few far more."""
    chooser = random.Random(size)
    common = {"day": DAY, "name": "Player", "moves": " ".join(moves), "sent_at": datetime.now()}
    with database.reading() as connection:
        present = connection.execute(sa.select(sa.func.count()).select_from(runs)).scalar_one()
    lengths = {
        secrets.token_hex(16): 100 + min(1899, round(chooser.lognormvariate(4, 0.5)))
        for _ in range(size - present - 1)
    }
    lengths[secrets.token_hex(16) if present else LAST_PLAYER] = 2000
    rows = [
        {**common, "player": hash_secret(secret), "actions": actions, "hidden": False}
        for secret, actions in lengths.items()
    ]
    for first in range(0, len(rows), 1000):
        batch = rows[first : first + 1000]
        with database.writing() as connection:
            keys = [{"secret_hash": row["player"], "hidden": False} for row in batch]
            connection.execute(players.insert(), keys)
            connection.execute(runs.insert(), batch)


def report(database: Database, servers: list[Server], seconds: float) -> None:
    moves = winnable.solve(winnable.deal("klondike", DAY)).moves
    loads = {
        "first page": board_reads(),
        "first page, last player's rank": board_reads("", f"Winnable-Player: {LAST_PLAYER}\r\n"),
        "a page nine tenths down": board_reads("?after=204-0"),
        f"submission of {len(moves)} moves": submissions(moves),
    }
    print(
        f"{'':32}{'runs':>8}{'a second':>10}{'99% ms':>8}{'alone, median ms':>18}"
        f"{'server CPU ms':>15}{'load':>6}"
    )
    alone: dict[str, list[float]] = {name: [] for name in loads}
    for size in SIZES:
        fill(database, size, moves)
        for name, requests in loads.items():
            alone[name].append(asyncio.run(measure(servers, requests, 1, seconds / 2)).median_ms)
            busy = asyncio.run(measure(servers, requests, CONNECTIONS, seconds))
            print(
                f"{name:32}{size:>8,}{busy.per_second:>10,.0f}{busy.p99_ms:>8.1f}"
                f"{alone[name][-1]:>18.2f}{busy.server_cpu_ms:>15.2f}{psutil.getloadavg()[0]:>6.1f}",
                flush=True,
            )
    for name, (small, large) in alone.items():
        print(f"{name}: {large / small:.2f} times as long at {SIZES[1]:,} runs")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=5, help="the length of each load")
    parser.add_argument("--database", help="an empty database; SQLite in a scratch folder if unset")
    parser.add_argument("--processes", type=int, default=1, help="servers that share the database")
    parser.add_argument("--checkout", type=Path, help="serve from this release, to compare with it")
    options = parser.parse_args()
    with ExitStack() as stack:
        url = options.database or f"sqlite:///{stack.enter_context(TemporaryDirectory())}/runs.db"
        servers = [
            stack.enter_context(
                server_process(url, "--rate-limit=1000000", checkout=options.checkout)
            )
            for _ in range(options.processes)
        ]
        # The servers made the tables, and an older release would refuse them once migrated.
        database = stack.enter_context(Database(url, create=False))
        with database.reading() as connection:
            if connection.execute(sa.select(players).limit(1)).first():
                raise SystemExit("the database has entries: give the benchmark an empty one")
        report(database, servers, options.seconds)


if __name__ == "__main__":
    main()
