"""Load one `winnable serve` process on loopback, with 10,000 and then 100,000 runs on one day.

Usage: python benchmarks/leaderboard.py [--seconds 5] [--database URL_OF_AN_EMPTY_DATABASE]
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
from datetime import UTC, datetime
from tempfile import TemporaryDirectory
from typing import NamedTuple

import sqlalchemy as sa
from server_rig import server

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


async def measure(port: int, requests: Requests, connections: int, seconds: float) -> Figures:
    """Each connection sends its next request as soon as the last is answered."""
    times: list[float] = []
    start = time.perf_counter()

    async def keep_asking() -> None:
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        while (sent := time.perf_counter()) < start + seconds:
            writer.write(requests())
            head = await reader.readuntil(b"\r\n\r\n")
            body = await reader.readexactly(int(re.findall(rb"content-length: (\d+)", head)[0]))
            if not head.startswith(b"HTTP/1.1 200"):
                raise SystemExit(f"the server refused: {body.decode()}")
            times.append(1000 * (time.perf_counter() - sent))
        writer.close()

    await asyncio.gather(*(keep_asking() for _ in range(connections)))
    per_second = len(times) / (time.perf_counter() - start)
    return Figures(per_second, statistics.median(times), statistics.quantiles(times, n=100)[98])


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


def report(database: Database, port: int, seconds: float) -> None:
    moves = winnable.solve(winnable.deal("klondike", DAY)).moves
    loads = {
        "first page": board_reads(),
        "first page, last player's rank": board_reads("", f"Winnable-Player: {LAST_PLAYER}\r\n"),
        "a page nine tenths down": board_reads("?after=204-0"),
        f"submission of {len(moves)} moves": submissions(moves),
    }
    print(f"{'':32}{'runs':>8}{'a second':>10}{'99% ms':>8}{'alone, median ms':>18}")
    alone: dict[str, list[float]] = {name: [] for name in loads}
    for size in SIZES:
        fill(database, size, moves)
        for name, requests in loads.items():
            alone[name].append(asyncio.run(measure(port, requests, 1, seconds / 2)).median_ms)
            busy = asyncio.run(measure(port, requests, CONNECTIONS, seconds))
            print(
                f"{name:32}{size:>8,}{busy.per_second:>10,.0f}{busy.p99_ms:>8.1f}"
                f"{alone[name][-1]:>18.2f}",
                flush=True,
            )
    for name, (small, large) in alone.items():
        print(f"{name}: {large / small:.2f} times as long at {SIZES[1]:,} runs")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=5, help="the length of each load")
    parser.add_argument("--database", help="an empty database; SQLite in a scratch folder if unset")
    options = parser.parse_args()
    with TemporaryDirectory() as scratch:
        url = options.database or f"sqlite:///{scratch}/runs.sqlite3"
        with Database(url) as database:
            with database.reading() as connection:
                if connection.execute(sa.select(players).limit(1)).first():
                    raise SystemExit("the database has entries: give the benchmark an empty one")
            with server(url, "--rate-limit=1000000") as port:
                report(database, port, options.seconds)


if __name__ == "__main__":
    main()
