import csv
import io
import json
import resource
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import date, timedelta
from pathlib import Path
from threading import Event

import pytest
import sqlalchemy as sa

from tests.server.support import DAY, EVE, as_player, enter, ranked, submission, whole_board
from tests.waiting import wait_until
from winnable.leaderboard import backup
from winnable.leaderboard.database import Database
from winnable.leaderboard.entries import records, set_hidden


@pytest.fixture
def host(command, database_url, monkeypatch):
    """Runs a leaderboard command that must succeed, and gives its output."""
    monkeypatch.setenv("WINNABLE_DATABASE", database_url)

    def run(*arguments):
        outcome = command("leaderboard", *arguments)
        assert (outcome.status, outcome.err) == (0, "")
        return outcome.out

    return run


def test_list_hide_and_unhide(host, database, client):
    enter(database, "Ada", 120)
    enter(database, "Rude name", 110)
    assert host("list", DAY).splitlines() == [
        "      id    rank  actions  sent                  name",
        "       2       1      110  2026-03-10T12:00:00Z  Rude name",
        "       1       2      120  2026-03-10T12:00:00Z  Ada",
    ]
    assert host("hide", 2) == host("hide", 2) == "Rude name is hidden from every board.\n"
    assert whole_board(client) == ranked({"Ada": 120})
    assert host("list", DAY).splitlines()[1].split()[:2] == ["2", "hidden"]
    host("unhide", 2)
    assert [entry["rank"] for entry in whole_board(client)] == [1, 2]
    assert host("list", EVE) == f"No entries for {EVE}.\n"


def test_export_keeps_names_as_text(host, database):
    cells = {
        "=1+1": "'=1+1",
        "+1": "'+1",
        "-1": "'-1",
        "@SUM(A1)": "'@SUM(A1)",
        "\uff1d1+1": "'\uff1d1+1",
        "a;=1+1": "a;'=1+1",
        'Zoë, "Z"': 'Zoë, "Z"',
        "Mary-Jo": "Mary-Jo",
    }
    for name in cells:
        enter(database, name, 3)
    enter(database, "Yesterday", 2, EVE)
    text = host("export", DAY)
    assert text.startswith('\ufeff"id"')  # by which Excel knows UTF-8
    rows = list(csv.DictReader(io.StringIO(text)))
    assert [row["name"] for row in rows] == list(cells.values())
    first, *rest = map(json.loads, host("export", "--format", "jsonl").splitlines())
    assert [row["name"] for row in rest] == list(cells)
    assert first == {
        "id": 9,
        "date": str(EVE),
        "rank": 1,
        "name": "Yesterday",
        "actions": 2,
        "hidden": False,
        "sent_at": "2026-03-10T12:00:00Z",
        "moves": ["d", "d"],
    }


def test_an_open_days_lines_are_exported_only_on_request(host, database):
    enter(database, "Ada", 2, date.today())
    enter(database, "Ada", 3)

    def lines(*options):
        rows = map(json.loads, host("export", "--format", "jsonl", *options).splitlines())
        return [len(row["moves"]) for row in rows]

    assert (lines(), lines("--open-lines")) == ([3, 0], [3, 2])


def test_removals_and_hiding_outlive_a_restore(host, database, client, tmp_path):
    for name in ("Ada", "Left", "Rude", "Deleted", "Forgiven"):
        enter(database, name, 100)
    host("hide", 5)
    host("backup", tmp_path / "monday.db")
    enter(database, "Late", 100)
    assert client.delete("/api/runs", headers=as_player("Left")).json() == {"removed": 1}
    for arguments in (["hide", 3], ["delete", 4], ["unhide", 5], ["hide", 6]):
        host(*arguments)
    for _ in range(2):
        assert ": 3\n" in host("restore", tmp_path / "monday.db", "--replace")
        assert [row["name"] for row in whole_board(client)] == ["Ada", "Forgiven"]
    assert enter(database, "Late", 100).hidden
    host("unhide", 6)
    assert not enter(database, "Late", 100).hidden


def test_removals_can_be_repeated_in_a_database_that_was_put_back(host, database, tmp_path):
    for name in ("Ada", "Left", "Rude"):
        enter(database, name, 100)
    host("backup", old := tmp_path / "old.db")
    for arguments in (["delete", 2], ["hide", 3], ["backup", tmp_path / "later.db"]):
        host(*arguments)
    out = host("repeat-removals", tmp_path / "later.db", "--database", f"sqlite:///{old}")
    assert out == "Entries removed again: 1\n"
    with Database(f"sqlite:///{old}") as rolled_back:
        assert [(row.name, row.rank) for row in records(rolled_back, None)] == [
            ("Ada", 1),
            ("Rude", None),
        ]


def test_a_backup_with_no_room_for_a_byte_gets_one_line(sqlite_url, tmp_path):
    with Database(sqlite_url) as database:
        enter(database, "Ada", 100)
        command = ["leaderboard", "backup", tmp_path / "copy.db", "--database", sqlite_url]
        done = subprocess.run(
            [sys.executable, "-B", "-m", "winnable", *command],
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)),
            capture_output=True,
            text=True,
        )
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "cannot copy" in done.stderr


def test_the_connection_that_writes_is_the_one_that_checkpoints(sqlite_url):
    with Database(sqlite_url) as database:
        statements = []
        with database.writing() as connection:
            connection.connection.set_trace_callback(statements.append)
        database.checkpoint()
        assert "PRAGMA wal_checkpoint(TRUNCATE)" in statements
        assert Path(f"{database.file}-wal").stat().st_size == 0


def test_a_backup_taken_during_writes_is_a_whole_database(host, database, connect, tmp_path):
    written, done = [], Event()

    def keep_writing():
        while not done.is_set() and len(written) < 2000:
            written.append(enter(database, f"P{len(written)}", 100 + len(written) % 7))

    with ThreadPoolExecutor(1) as pool:
        writer = pool.submit(keep_writing)
        wait_until(lambda: len(written) >= 20)
        before = len(written)
        try:
            host("backup", tmp_path / "copy.db")
        finally:
            done.set()
        writer.result()
    board = whole_board(connect(f"sqlite:///{tmp_path / 'copy.db'}"))
    assert len(board) >= before
    expected = ranked({row.name: row.actions for row in written[: len(board)]})
    assert sorted(board, key=lambda entry: entry["name"]) == expected


def test_a_backup_restores_into_either_database(host, database, command, refusal, tmp_path):
    source_url, file = f"sqlite:///{tmp_path / 'source.db'}", tmp_path / "copy.db"
    with Database(source_url) as source:
        for name, actions in {"Ada": 120, "Rude": 110, "Bo": 130}.items():
            enter(source, name, actions)
        set_hidden(source, 2, hidden=True)
        expected = list(records(source, None))
    assert command("leaderboard", "backup", file, "--database", source_url).out.endswith(": 3\n")
    host("restore", file)
    assert list(records(database, None)) == expected
    assert enter(database, "Cy", 125).rank == 2
    assert enter(database, "Rude", 90, EVE).hidden
    assert "already has entries" in refusal("leaderboard", "restore", file)
    assert "already exists" in refusal("leaderboard", "backup", file)
    assert "cannot write" in refusal("leaderboard", "backup", tmp_path / "nowhere" / "copy.db")


def test_a_restore_replaces_a_running_servers_board_and_keeps_it(host, database, client, tmp_path):
    enter(database, "Ada", 120)
    host("backup", tmp_path / "monday.db")
    enter(database, "Bo", 110)
    assert len(whole_board(client)) == 2
    old = host("restore", tmp_path / "monday.db", "--replace").split()[-1]
    client.post("/api/runs", json=submission("Cy", 9)).raise_for_status()
    assert [(row["rank"], row["name"]) for row in whole_board(client)] == [(1, "Ada"), (2, "Cy")]
    assert [record.id for record in records(database, None)] == [1, 3]
    host("restore", old, "--replace")
    assert [record.name for record in records(database, None)] == ["Bo", "Ada"]


def test_a_backup_carries_used_ids_and_bans(host, database, postgres, tmp_path):
    for name in ("Ada", "Rude"):
        enter(database, name, 100)
    for arguments in (["hide", 2], ["delete", 2], ["backup", tmp_path / "copy.db"]):
        host(*arguments)
    for url in (f"sqlite:///{tmp_path / 'new.db'}", postgres.emptied_database()):
        host("restore", tmp_path / "copy.db", "--database", url)
        with Database(url) as restored:
            assert enter(restored, "Rude", 110).hidden
            host("unhide", 2, "--database", url)
            assert [(row.id, row.rank) for row in records(restored, None)] == [(1, 1), (3, 2)]


@pytest.mark.parametrize("spoilt", [slice(0, 100), slice(8192, 20_480)], ids=["header", "pages"])
def test_a_damaged_file_is_set_aside_and_is_no_backup(command, refusal, tmp_path, spoilt):
    live, copy = tmp_path / "live.db", tmp_path / "copy.db"
    with Database(f"sqlite:///{live}") as database:
        enter(database, "Ada", 100)
        backup.back_up(database, copy)
    damaged = bytearray(live.read_bytes())
    damaged[spoilt] = b"?" * (spoilt.stop - spoilt.start)
    live.write_bytes(damaged)
    restore = ("leaderboard", "restore", "--replace", "--database")
    assert "is damaged" in refusal(*restore, f"sqlite:///{copy}", live)
    old = command(*restore, f"sqlite:///{live}", copy).out.split()[-1]
    assert Path(old).read_bytes() == damaged
    assert "Ada" in command("leaderboard", "list", DAY, "--database", f"sqlite:///{live}").out


def test_mistakes_are_named(host, database, refusal):
    enter(database, "Ada", 120)
    assert "no entry has the id 7" in refusal("leaderboard", "hide", 7)
    assert "no entry has the id" in refusal("leaderboard", "hide", 2**63 - 1)
    assert "id or --deleted" in refusal("leaderboard", "unhide")
    assert "not a date" in refusal("leaderboard", "list", "soon")
    assert "no leaderboard database" in refusal("leaderboard", "restore", "missing.db")


def test_a_newer_releases_database_is_refused(refusal, new_url):
    with Database(new_url) as database, database.writing() as connection:
        connection.execute(sa.text("UPDATE alembic_version SET version_num = '999'"))
    assert "newer Winnable" in refusal("leaderboard", "list", DAY, "--database", new_url)


def test_a_mistyped_path_makes_no_database(refusal, tmp_path):
    typo = tmp_path / "typo.db"
    assert str(typo) in refusal("leaderboard", "export", "--database", f"sqlite:///{typo}")
    assert not typo.exists()
    typo.touch()
    assert "holds no leaderboard" in refusal("leaderboard", "restore", typo)


def test_a_list_reads_only_its_own_day(sqlite_url):
    def steps_to_list():
        steps = []
        with database.reading() as connection:  # the pool's only connection
            connection.connection.set_progress_handler(lambda: steps.append(1), 1)
        assert len(list(records(database, DAY))) == 1
        return len(steps)

    with Database(sqlite_url) as database:
        enter(database, "Ada", 100)
        alone = steps_to_list()
        for age in range(1, 100):
            enter(database, "Ada", 100, DAY - timedelta(age))
        assert steps_to_list() <= alone + 5


def test_a_backup_reports_progress_and_writes_do_not_restart_it(database, tmp_path, monkeypatch):
    monkeypatch.setattr(backup, "_PAGES_A_STEP", 2)
    enter(database, "Ada", 100)
    shares = []

    def progress(share):
        shares.append(share)
        enter(database, f"P{len(shares)}", 100)

    assert backup.back_up(database, tmp_path / "copy.db", progress) == 1
    assert 0 < shares[0] < shares[-1] == 1
    assert shares == sorted(set(shares))
    with Database(f"sqlite:///{tmp_path / 'copy.db'}", create=False) as copy:
        assert [record.name for record in records(copy, None)] == ["Ada"]


def test_a_backup_that_is_terminated_leaves_nothing(host, database, tmp_path, monkeypatch):
    @contextmanager
    def terminating_bar(_total):
        yield lambda *_: signal.raise_signal(signal.SIGTERM)

    monkeypatch.setattr("winnable.cli.leaderboard.progress_bar", terminating_bar)
    enter(database, "Ada", 100)
    (tmp_path / "backups").mkdir()
    with pytest.raises(SystemExit, match="143"):
        host("backup", tmp_path / "backups" / "copy.db")
    assert list((tmp_path / "backups").iterdir()) == []
