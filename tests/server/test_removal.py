from datetime import timedelta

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
from winnable.leaderboard import store
from winnable.leaderboard.host import records, set_hidden
from winnable.leaderboard.runs import Run, hash_secret
from winnable.leaderboard.tables import players
from winnable.server.settings import Settings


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


def test_a_removal_follows_the_run_that_waited_before_it(database):
    ada, bo = (Run(DAY, *hashes(name), name, ("d",), NOON) for name in ("Ada", "Bo"))
    store.write(database, [ada, bo.player, ada.player, bo])
    assert [record.name for record in records(database, None)] == ["Bo"]


def test_the_id_of_a_deleted_entry_is_not_given_to_another(client, database):
    enter(database, "Ada", 100)
    leave(client, "Ada")
    enter(database, "Bo", 100)
    assert [record.id for record in records(database, None)] == [2]


def test_removal_needs_a_secret_and_shares_the_rate_limit(connect, sqlite_url):
    client = connect(sqlite_url, Settings(submissions_a_minute=1))
    for headers in ({}, {"Winnable-Player": "tiny"}):
        reply = client.delete("/api/runs", headers=headers)
        assert (reply.status_code, reply.json()["reason"]) == (422, "bad_request")
    replies = [client.delete("/api/runs", headers=as_player("Ada")) for _ in range(2)]
    assert [reply.status_code for reply in replies] == [200, 429]


def test_a_static_site_on_another_origin_can_remove(connect, sqlite_url):
    friend = {"Origin": "https://cards.example"}
    client = connect(sqlite_url, Settings(allowed_origins=(friend["Origin"],)))
    asking = {
        "Access-Control-Request-Method": "DELETE",
        "Access-Control-Request-Headers": "winnable-player",
    }
    assert client.options("/api/runs", headers=friend | asking).is_success
    reply = client.delete("/api/runs", headers=friend | as_player("Ada"))
    assert reply.headers["Access-Control-Allow-Origin"] == friend["Origin"]
