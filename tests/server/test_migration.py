"""Databases that the first release wrote."""

import json
import os
import shutil
import signal

import psycopg
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from tests.server.support import DAY, FIRST_RELEASE, submission, whole_board
from winnable.leaderboard.database import REVISIONS, Database
from winnable.leaderboard.entries import records
from winnable.leaderboard.tables import metadata

EXPECTED = json.loads((FIRST_RELEASE / "expected.json").read_bytes())


@pytest.fixture
def old_url(new_url):
    if new_url.startswith("sqlite"):
        shutil.copyfile(FIRST_RELEASE / "leaderboard.sqlite3", new_url.removeprefix("sqlite:///"))
    else:
        with psycopg.connect(new_url) as connection:
            connection.execute((FIRST_RELEASE / "postgresql.sql").read_bytes())
    return new_url


def state(url):
    """Its revision and entries, read without migrating it."""
    with Database(url, create=False) as database:
        return database.check_suitable(), [record._asdict() for record in records(database, None)]


def test_it_migrates_whole_and_its_players_carry_on(old_url, connect):
    client = connect(old_url)
    assert {day: whole_board(client, day) for day in EXPECTED["boards"]} == EXPECTED["boards"]
    assert state(old_url) == (REVISIONS[-1], EXPECTED["records"])
    with Database(old_url) as database, database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []

    ada, rude = (f"secret-of-{name.encode().hex()}" for name in ("Ada", "Rude"))
    assert client.post("/api/runs", json=submission("Polite", player=rude)).json()["hidden"]
    assert client.delete("/api/runs", headers={"Winnable-Player": ada}).json() == {"removed": 2}
    assert client.post("/api/runs", json=submission("New", 3)).json()["rank"] == 4
    assert [entry["rank"] for entry in whole_board(client, DAY)] == [1, 2, 3, 4]


@pytest.mark.skipif(not hasattr(os, "fork"), reason="it forks the processes that it kills")
def test_a_kill_before_any_statement_of_the_migration_loses_nothing(old_url, spawn):
    killer = spawn("tests.server.killed_migration", old_url)
    kills = 0
    while (status := int(killer.stdout.readline())) == -signal.SIGKILL:
        kills += 1
        assert state(old_url) == ("1", EXPECTED["records"])
        print(file=killer.stdin, flush=True)
    assert (status, state(old_url)) == (0, (REVISIONS[-1], EXPECTED["records"]))
    assert kills >= 2


def test_the_hosts_commands_leave_it_for_the_old_servers(old_url, command, sqlite_url, tmp_path):
    backup, restored = tmp_path / "copy.db", f"sqlite:///{tmp_path / 'restored.db'}"
    for arguments in (["list", DAY], ["hide", 1], ["unhide", 1], ["backup", backup]):
        assert command("leaderboard", *arguments, "--database", old_url).status == 0
    assert state(old_url) == ("1", EXPECTED["records"])
    if old_url == sqlite_url:  # which is the way back from an upgrade
        assert state(f"sqlite:///{backup}") == ("1", EXPECTED["records"])
    assert command("leaderboard", "restore", backup, "--database", restored).status == 0
    assert state(restored) == (REVISIONS[-1], EXPECTED["records"])
