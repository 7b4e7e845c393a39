"""Many players at once, several processes, a killed server and a database that goes away."""

import json
import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from http.client import HTTPConnection

import httpx
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from tests.server.support import (
    DAY,
    by_name,
    enter,
    ranked,
    secret_of,
    submission,
    whole_board,
    winning_line,
)
from tests.waiting import wait_until
from winnable.leaderboard import batches
from winnable.leaderboard.database import Database
from winnable.leaderboard.entries import records, set_hidden
from winnable.leaderboard.tables import metadata


def test_the_migrations_make_the_declared_tables(database):
    with database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_sqlite_runs_in_wal_mode(sqlite_url):
    with Database(sqlite_url) as database, database.reading() as connection:
        assert connection.execute(sa.text("PRAGMA journal_mode")).scalar() == "wal"


def test_200_submissions_at_once_to_processes_that_started_together(start_together, new_url):
    _, clients = start_together(new_url, 3)
    chooser = random.Random(200)
    bodies = [submission(f"P{number % 40}", chooser.randrange(4)) for number in range(100)] * 2
    chooser.shuffle(bodies)

    def send(number):
        # httpx's pool would spend more on 200 threads than the servers do.
        with closing(HTTPConnection("127.0.0.1", clients[number % 3].base_url.port)) as connection:
            headers = {"Content-Type": "application/json"}
            connection.request("POST", "/api/runs", json.dumps(bodies[number]), headers)
            return connection.getresponse().status

    with ThreadPoolExecutor(200) as pool:
        assert list(pool.map(send, range(200))) == [200] * 200
    longest_first = sorted(bodies, key=lambda body: -len(body["moves"]))
    best = {body["name"]: len(body["moves"]) for body in longest_first}
    for client in clients:
        assert by_name(whole_board(client)) == ranked(best)


def test_readers_at_once_each_get_their_own_page_and_row(client, database):
    for number in range(30):
        enter(database, f"P{number}", 100 + number)

    def read(number):
        player = {"Winnable-Player": secret_of(f"P{number}")} if number % 3 else {}
        board = client.get(f"/api/leaderboard/{DAY}?limit={1 + number % 2}", headers=player).json()
        return len(board["entries"]), board["you"] and board["you"]["rank"]

    with ThreadPoolExecutor(30) as pool:
        seen = list(pool.map(read, range(30)))
    assert seen == [(1 + number % 2, number + 1 if number % 3 else None) for number in range(30)]


def test_hiding_races_with_a_players_submissions(client, database):
    for number in range(10):
        client.post("/api/runs", json=submission(f"P{number}", 9))
    jobs = []
    with ThreadPoolExecutor(8) as pool:
        for record in list(records(database, DAY)):
            for day in (DAY.replace(day=9), DAY, DAY.replace(day=11)):
                body = submission(record.name, day=day)
                jobs.append(pool.submit(client.post, "/api/runs", json=body))
            jobs.append(pool.submit(set_hidden, database, record.id, hidden=True))
    assert all(job.result() for job in jobs)
    assert [record.hidden for record in records(database, None)] == [True] * 30
    assert whole_board(client) == []


def test_every_acknowledged_run_outlives_a_kill(start_together, database_url, connect):
    [process], [client] = start_together(database_url, 1)
    acknowledged, actions = [], len(winning_line())

    def send_until_killed(lane):
        with suppress(httpx.TransportError):
            for number in range(1000):
                name = f"P{lane}-{number}"
                client.post("/api/runs", json=submission(name)).raise_for_status()
                acknowledged.append(name)

    with ThreadPoolExecutor(8) as pool:
        lanes = pool.map(send_until_killed, range(8))
        wait_until(lambda: len(acknowledged) >= 100)
        process.kill()
        list(lanes)
    assert len(acknowledged) < 8000
    board = {entry["name"]: entry["actions"] for entry in whole_board(connect(database_url))}
    assert board.items() >= dict.fromkeys(acknowledged, actions).items()


def assert_only_compete_is_down(client):
    assert client.get("/klondike/").status_code == 200
    for reply in (
        client.post("/api/runs", json=submission()),
        client.get(f"/api/leaderboard/{DAY}"),
        client.get("/api/health"),
    ):
        assert (reply.status_code, reply.json()["reason"]) == (503, "unavailable")
        assert reply.headers["Retry-After"] == "5"
        assert "127.0.0.1" not in reply.text


def test_games_load_while_postgres_is_down_and_compete_recovers(postgres, connect):
    running, untouched = connect(postgres.new_database()), postgres.new_database()
    running.post("/api/runs", json=submission("Early")).raise_for_status()
    with postgres.stopped():
        assert_only_compete_is_down(running)
        started_meanwhile = connect(untouched)
        assert_only_compete_is_down(started_meanwhile)
    for client, total in ((running, 2), (started_meanwhile, 1)):
        client.post("/api/runs", json=submission()).raise_for_status()
        assert len(whole_board(client)) == total


def test_a_stuck_database_gives_a_503_and_the_retry_counts_once(client, database, monkeypatch):
    assert whole_board(client) == []
    with database.writing():
        with monkeypatch.context() as patch:
            patch.setattr(batches, "_TIMEOUT_SECONDS", 0.1)
            assert client.post("/api/runs", json=submission()).status_code == 503
        assert client.get("/klondike/").status_code == 200
        assert whole_board(client) == []
    client.post("/api/runs", json=submission()).raise_for_status()
    assert len(whole_board(client)) == 1
