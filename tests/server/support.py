"""Servers and runs for the tests. Run as a module, it is a server process with a fixed clock."""

import asyncio
import re
import secrets
import socket
import subprocess
import sys
import threading
from contextlib import contextmanager
from datetime import UTC, date, datetime, timedelta
from functools import cache
from pathlib import Path

import httpx

from tests.waiting import wait_until
from winnable.daily.published import published
from winnable.games import Klondike
from winnable.leaderboard import store
from winnable.leaderboard.database import Database
from winnable.leaderboard.runs import Run, hash_secret
from winnable.server.app import create_app
from winnable.server.config import Config
from winnable.server.files import SiteFiles
from winnable.server.run import http_server, listen
from winnable.solver import solve

ROOT = Path(__file__).resolve().parents[2]
FIRST_RELEASE = Path(__file__).with_name("first_release")
DAY = date(2026, 3, 10)
EVE = DAY - timedelta(1)
NOON = datetime(2026, 3, 10, 12, tzinfo=UTC)
UNLIMITED = Config(rate_limit=1_000_000)
GZIP = {"Accept-Encoding": "gzip"}  # Brotli is slow the first time
PASS = ["d"] * 25  # once through the stock and back to the opening position


@cache
def _solution(day):
    result = solve(Klondike.from_deck(published().deck(day)))
    assert result.verdict == "winnable"
    return result.moves


def winning_line(day=DAY, wasted_passes=0):
    return [*PASS * wasted_passes, *_solution(day)]


def submission(name="Ada", wasted_passes=0, day=DAY, **changes):
    """A valid body. A name always has the same secret."""
    return {
        "date": day.isoformat(),
        "name": name,
        "player": secret_of(name),
        "moves": winning_line(day, wasted_passes),
        **changes,
    }


@cache
def secret_of(_name):
    return secrets.token_hex(16)


def enter(database, name, actions, day=DAY):
    """Store a run of any length, past the replay."""
    run = Run(day, hash_secret(secret_of(name)), name, ("d",) * actions, NOON)
    return store.record(database, [run])[0]


def as_player(name):
    return {"Winnable-Player": secret_of(name)}


def whole_board(client, day=DAY, limit=100):
    entries, query = [], {"limit": limit}
    while True:
        page = client.get(f"/api/leaderboard/{day}", params=query).raise_for_status().json()
        entries += page["entries"]
        if page["next"] is None:
            assert page["total"] == len(entries)
            return entries
        query["after"] = page["next"]


def ranked(actions_by_name):
    """The board that the rules ask for, worked out plainly, in the order of `by_name`."""
    counts = list(actions_by_name.values())
    return by_name(
        {"rank": 1 + sum(other < actions for other in counts), "name": name, "actions": actions}
        for name, actions in actions_by_name.items()
    )


def by_name(entries):
    return sorted(entries, key=lambda entry: entry["name"])


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def get(address):
    return httpx.get(address, headers=GZIP, timeout=60, trust_env=False, verify=False)


def printed_address(process):
    return re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())[0]


@contextmanager
def daemon(command, port, **options):
    """Runs another program's server, from when it listens on a loopback port."""

    def listens():
        assert process.poll() is None
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen(command, cwd="/", **options) as process:
        try:
            wait_until(listens)
            yield
        finally:
            process.terminate()


@contextmanager
def serving(app):
    """Serve on a free loopback port from a thread, and give the address."""
    server, stop = http_server(app), threading.Event()

    async def hang_up(sockets):
        for connection in list(server.server_state.connections):
            connection.drop()
        server.servers[0].close()

    # uvicorn would take a fifth of a second to stop.
    server.main_loop, server.shutdown = lambda: asyncio.to_thread(stop.wait), hang_up
    with listen("127.0.0.1", 0) as listener:
        address = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            wait_until(lambda: server.started)
            yield address
        finally:
            stop.set()
            thread.join()


def _serve_until_killed(url, site):
    print("loaded", flush=True)
    sys.stdin.readline()  # lets a test start several at the same instant
    with Database(url) as database, listen("127.0.0.1", 0) as listener:
        database.migrate()
        print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
        app = create_app(SiteFiles(Path(site)), database, UNLIMITED, lambda: NOON)
        http_server(app).run([listener])


if __name__ == "__main__":
    _serve_until_killed(*sys.argv[1:])
