import random
from datetime import timedelta

import sqlalchemy as sa

from tests.server.support import (
    DAY,
    EVE,
    by_name,
    enter,
    ranked,
    secret_of,
    submission,
    whole_board,
    winning_line,
)
from winnable.leaderboard.entries import records, set_hidden
from winnable.leaderboard.runs import hash_secret
from winnable.leaderboard.tables import metadata, runs

BOARD = f"/api/leaderboard/{DAY}"


def send(client, body):
    return client.post("/api/runs", json=body).raise_for_status().json()


def own_row(client, name):
    return client.get(BOARD, headers={"Winnable-Player": secret_of(name)}).json()["you"]


def test_the_server_counts_the_actions_itself(client):
    actions = len(winning_line())
    reply = send(client, submission(actions=1, rank=0))
    assert reply == {"rank": 1, "name": "Ada", "actions": actions, "hidden": False}
    assert client.get(BOARD).json() == {
        "entries": [{"rank": 1, "name": "Ada", "actions": actions}],
        "total": 1,
        "next": None,
        "open": True,
        "you": None,
        "spread": [{"least": actions, "most": actions, "runs": 1}],
    }


def test_ties_share_a_rank(client):
    passes = {"Cy": 2, "Ada": 1, "Bo": 1, "Di": 0}
    assert [send(client, submission(*item))["rank"] for item in passes.items()] == [1, 1, 1, 1]
    rows = [(entry["rank"], entry["name"]) for entry in whole_board(client)]
    assert rows == [(1, "Di"), (2, "Ada"), (2, "Bo"), (4, "Cy")]


def test_a_player_has_one_row_a_day_with_their_best_run(client, database):
    replies = [send(client, submission("Ada", passes)) for passes in (2, 2, 1, 3, 1)]
    assert [reply["actions"] - len(winning_line()) for reply in replies] == [50, 50, 25, 25, 25]
    send(client, submission("Ada", day=EVE))
    assert whole_board(client) == ranked({"Ada": len(winning_line()) + 25})
    assert whole_board(client, EVE) == ranked({"Ada": len(winning_line(EVE))})
    assert [record.moves.split() for record in records(database, DAY)] == [winning_line(DAY, 1)]


def test_any_run_renames_the_days_row(client):
    send(client, submission("Ada"))
    send(client, submission("Countess", 3, player=secret_of("Ada")))
    assert whole_board(client) == ranked({"Countess": len(winning_line())})


def test_moves_are_stored_in_the_plain_notation(client, database):
    send(client, submission(moves=[f" {move.upper()}\n" for move in winning_line()]))
    assert [record.moves for record in records(database, DAY)] == [" ".join(winning_line())]


def test_the_own_row_is_found_on_the_page_and_far_below_it(client, database):
    for number in range(30):
        enter(database, f"P{number}", 100 + number // 2)
    near = {"rank": 3, "name": "P3", "actions": 101, "hidden": False, "index": 3, "band": 0}
    far = {"rank": 29, "name": "P29", "actions": 114, "hidden": False, "index": None, "band": 7}
    assert [own_row(client, name) for name in ("P3", "P29", "Stranger")] == [near, far, None]


def test_boards_agree_with_plain_ranking_through_random_changes(client, database):
    chooser, best, hidden = random.Random(5), {}, set()
    for step in range(150):
        name, actions = f"P{chooser.randrange(40)}", chooser.randrange(100, 112)
        best[name] = min(actions, best.get(name, actions))
        enter(database, name, actions)
        if step % 10 == 9:
            victim = chooser.choice(list(records(database, DAY)))
            set_hidden(database, victim.id, hidden=not victim.hidden)
            hidden ^= {victim.name}
            board = whole_board(client, limit=chooser.randrange(3, 12))
            assert by_name(board) == ranked({n: a for n, a in best.items() if n not in hidden})
            assert board == sorted(board, key=lambda entry: entry["rank"])
    assert hidden


def test_a_hidden_player_stays_hidden_and_is_told(client, database):
    send(client, submission("Rude", 2))
    send(client, submission("Ada", 3))
    set_hidden(database, next(records(database, DAY)).id, hidden=True)
    for day in (DAY, EVE):
        assert send(client, submission("Ruder", day=day, player=secret_of("Rude")))["hidden"]
    assert whole_board(client) == ranked({"Ada": len(winning_line()) + 75})
    assert whole_board(client, EVE) == []
    assert own_row(client, "Rude")["hidden"]


def test_ranks_stay_right_when_the_host_deletes_a_row_in_sql(client, database):
    enter(database, "Ada", 100)
    enter(database, "Bo", 101)
    with database.writing() as connection:
        connection.execute(runs.delete().where(runs.c.name == "Ada"))
    assert whole_board(client) == ranked({"Bo": 101})


def test_a_closed_board_can_be_read(client, clock):
    send(client, submission())
    clock.now += timedelta(400)
    board = client.get(BOARD).json()
    assert (board["open"], board["total"]) == (False, 1)


def test_neither_secret_nor_address_is_stored(client, database):
    send(client, submission())
    with database.reading() as connection:
        rows = [connection.execute(sa.select(table)).all() for table in metadata.tables.values()]
    assert repr(hash_secret(secret_of("Ada"))) in repr(rows)
    assert secret_of("Ada") not in repr(rows)
    assert "127.0.0.1" not in repr(rows)


def test_names_stay_text(client):
    names = ["<img src=x onerror=f()>", "'); DROP TABLE runs;--", "%s :day \\", "李小龙 🐉"]
    for name in names:
        send(client, submission(name))
    assert [entry["name"] for entry in whole_board(client)] == names
