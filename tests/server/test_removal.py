import subprocess
from datetime import UTC, date, datetime, time, timedelta
from threading import Event

import pytest
import sqlalchemy as sa

from tests.server.support import (
    DAY,
    EVE,
    NOON,
    as_player,
    enter,
    ranked,
    secret_of,
    submission,
    whole_board,
)
from tests.waiting import wait_until
from winnable.leaderboard import maintenance, removal, store
from winnable.leaderboard.database import Database
from winnable.leaderboard.days import is_open
from winnable.leaderboard.entries import records, set_hidden
from winnable.leaderboard.limits import FEWEST_KEPT_DAYS
from winnable.leaderboard.runs import Run, hash_secret
from winnable.leaderboard.tables import players, tallies
from winnable.server.config import Config


def leave(client, name):
    return client.delete("/api/runs", headers=as_player(name)).raise_for_status().json()


def known_players(database):
    with database.reading() as connection:
        return set(connection.scalars(sa.select(players.c.secret_hash)))


def hashes(*names):
    return {hash_secret(secret_of(name)) for name in names}


def test_a_player_leaves_every_board_and_may_come_back(client, database):
    for day in (DAY, EVE, DAY - timedelta(300)):
        enter(database, "Ada", 100, day)
    enter(database, "Bo", 110)
    assert [leave(client, name)["removed"] for name in ("Ada", "Ada", "Stranger")] == [3, 0, 0]
    assert whole_board(client) == ranked({"Bo": 110})
    assert [record.name for record in records(database, None)] == ["Bo"]
    assert known_players(database) == hashes("Bo")
    assert not client.post("/api/runs", json=submission("Ada")).json()["hidden"]


def test_leaving_does_not_let_a_hidden_player_back(client, database):
    enter(database, "Rude", 100)
    set_hidden(database, 1, hidden=True)
    assert leave(client, "Rude") == {"removed": 1}
    assert list(records(database, None)) == []
    assert client.post("/api/runs", json=submission("Rude")).json()["hidden"]
    assert whole_board(client) == []


def test_a_removal_with_a_time_spares_what_was_sent_since(client):
    client.post("/api/runs", json=submission("Ada"))
    for before in ("0001-01-01T00:00:00+14:00", NOON.isoformat()):
        reply = client.delete("/api/runs", params={"before": before}, headers=as_player("Ada"))
        assert reply.json() == {"removed": 0}
    later = {"before": (NOON + timedelta(seconds=1)).isoformat()}
    assert client.delete("/api/runs", params=later, headers=as_player("Ada")).json()["removed"] == 1


def test_a_removal_follows_the_run_that_waited_before_it(database):
    ada, bo = (Run(DAY, *hashes(name), name, ("d",), NOON) for name in ("Ada", "Bo"))
    store.write(database, [ada, store.Remove(bo.player), store.Remove(ada.player), bo])
    assert [record.name for record in records(database, None)] == ["Bo"]


def test_the_id_of_a_deleted_entry_is_not_given_to_another(client, database):
    enter(database, "Ada", 100)
    leave(client, "Ada")
    enter(database, "Bo", 100)
    assert [record.id for record in records(database, None)] == [2]


def test_removal_needs_a_secret_and_shares_the_rate_limit(connect, sqlite_url):
    client = connect(sqlite_url, Config(rate_limit=1))
    for headers in ({}, {"Winnable-Player": "tiny"}):
        reply = client.delete("/api/runs", headers=headers)
        assert (reply.status_code, reply.json()["reason"]) == (422, "bad_request")
    replies = [client.delete("/api/runs", headers=as_player("Ada")) for _ in range(2)]
    assert [reply.status_code for reply in replies] == [200, 429]


def test_a_static_site_on_another_origin_can_remove(connect, sqlite_url):
    friend = {"Origin": "https://cards.example"}
    client = connect(sqlite_url, Config(allow_origin=(friend["Origin"],)))
    asking = {
        "Access-Control-Request-Method": "DELETE",
        "Access-Control-Request-Headers": "winnable-player",
    }
    assert client.options("/api/runs", headers=friend | asking).is_success
    reply = client.delete("/api/runs", headers=friend | as_player("Ada"))
    assert reply.headers["Access-Control-Allow-Origin"] == friend["Origin"]


def test_the_host_deletes_a_player_for_good(command, refusal, database, database_url):
    for name, day in [("Ada", DAY), ("Ada", EVE), ("Bo", DAY)]:
        enter(database, name, 100, day)
    arguments = ("leaderboard", "delete", 2, "--database", database_url)
    assert command(*arguments).out == "Entries of Ada deleted: 2\n"
    assert [record.name for record in records(database, None)] == ["Bo"]
    assert known_players(database) == hashes("Bo")
    assert "no entry has the id 2" in refusal(*arguments)


def test_a_removed_name_leaves_the_files_while_the_server_runs(sqlite_url, tmp_path, monkeypatch):
    def stored():
        # From another process: closing a file here would drop SQLite's locks on it.
        return subprocess.check_output(["cat", *tmp_path.glob("runs.sqlite3*")])

    monkeypatch.setattr(maintenance, "_CHECKPOINT_SECONDS", 0.01)
    with Database(sqlite_url) as database:
        for name in ("Wilhelmina", "Bartholomew"):
            enter(database, name, 100)
        store.remove(database, [store.Remove(*hashes("Wilhelmina"))])
        assert b"Wilhelmina" in stored()
        with maintenance.maintaining(database, None):
            wait_until(lambda: b"Wilhelmina" not in stored())
            assert b"Bartholomew" in stored()
            store.remove(database, [store.Remove(*hashes("Bartholomew"))])
            wait_until(lambda: b"Bartholomew" not in stored())


@pytest.mark.parametrize("lifted_by", [1, 2, "--deleted"])
def test_a_ban_can_be_lifted_after_the_rows_are_deleted(command, database, database_url, lifted_by):
    for name, day in [("Rude", DAY), ("Rude", EVE), ("Ruder", DAY)]:
        enter(database, name, 100, day)
    for arguments in (["hide", 1], ["hide", 3], ["delete", 2], ["unhide", lifted_by]):
        assert command("leaderboard", *arguments, "--database", database_url).status == 0
    assert known_players(database) == hashes("Ruder")
    assert [enter(database, name, 100).hidden for name in ("Rude", "Ruder")] == [False, True]
    assert command("leaderboard", "hide", 1, "--database", database_url).status == 2


def test_old_runs_expire_with_the_players_who_have_no_others(database, monkeypatch):
    monkeypatch.setattr(removal, "_CHUNK", 2)
    monkeypatch.setattr(maintenance, "_PAUSE_SECONDS", 0)
    for name, age in [("Rude", 30), ("Gone", 30), ("Gone", 31), ("Ada", 300), ("Ada", 29)]:
        enter(database, name, 100, DAY - timedelta(age))
    set_hidden(database, 1, hidden=True)
    maintenance.expire(database, DAY, 30, Event())
    assert [record.id for record in records(database, None)] == [5]
    assert known_players(database) == hashes("Ada", "Rude")
    with database.reading() as connection:
        assert connection.execute(sa.select(tallies)).all() == [(DAY - timedelta(29), 100, 1)]


def test_the_shortest_retention_spares_every_open_board():
    assert not is_open(DAY, datetime.combine(DAY + timedelta(FEWEST_KEPT_DAYS), time(), UTC))


def test_a_server_expires_runs_as_its_file_says(spawn, sqlite_url, tmp_path):
    (tmp_path / "site.toml").write_text(f"keep_days = 30\nport = 0\ndatabase = '{sqlite_url}'")
    with Database(sqlite_url) as database:
        for name, age in {"Old": 40, "New": 20}.items():
            enter(database, name, 100, date.today() - timedelta(age))
        server = spawn("winnable", "serve", "--config", tmp_path / "site.toml")
        assert "level=info event=expired runs=1 " in server.stderr.readline()
        assert [record.name for record in records(database, None)] == ["New"]
