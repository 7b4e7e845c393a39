"""Databases that are full, read-only, locked, pooled or mistyped."""

import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psutil
import psycopg
import pytest

from tests.server.postgres import pgbouncer
from tests.server.processes import obey_permissions
from tests.server.support import (
    DAY,
    FIRST_RELEASE,
    as_player,
    enter,
    free_port,
    get,
    printed_address,
    submission,
    whole_board,
)
from winnable.leaderboard import batches, engines, routes
from winnable.leaderboard.database import Database
from winnable.leaderboard.entries import records

resource = pytest.importorskip("resource")


@pytest.fixture(autouse=True)
def no_remembered_health(monkeypatch):
    monkeypatch.setattr(routes, "_TRIAL_HOLDS_SECONDS", 0)


@pytest.fixture
def client(connect, database_url):
    """Of its own server, since one remembers for a second that it was healthy."""
    return connect(database_url)


@pytest.fixture
def start(command):
    """Runs `winnable serve` as far as listening, and gives what it printed."""

    def serve(url, *options):
        outcome = command("serve", "--port=0", "--database", url, *options)
        assert outcome.status == 0, outcome.err
        return outcome

    return serve


def health(client):
    return client.get("/api/health").status_code


def test_the_trial_write_leaves_no_trace(client, database):
    assert [health(client), health(client)] == [200, 200]
    enter(database, "Ada", 100)
    assert [(record.id, record.name) for record in records(database, None)] == [(1, "Ada")]


def test_a_locked_database_is_unhealthy(client, database, database_url, start, monkeypatch):
    assert health(client) == 200
    with database.writing(), monkeypatch.context() as patch:
        patch.setattr(batches, "_TIMEOUT_SECONDS", 0.1)
        assert health(client) == 503
        if database.file:
            patch.setattr(engines, "LOCK_WAIT_SECONDS", 0.05)
            assert "warning: Compete is unavailable" in start(database_url).err
    assert health(client) == 200


def test_a_read_only_postgres_is_unhealthy(postgres, connect, start):
    url = postgres.new_database()
    assert start(url).err == ""
    with psycopg.connect(url) as connection:
        name = connection.info.dbname
        connection.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
    client = connect(url)
    assert (whole_board(client), health(client)) == ([], 503)
    assert "read-only transaction" in start(url).err


@pytest.mark.skipif(not psutil.LINUX, reason="it limits another process's files")
def test_a_full_disk_is_unhealthy_until_there_is_room(start_together, sqlite_url):
    [process], [client] = start_together(sqlite_url, 1)
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (300_000, resource.RLIM_INFINITY))
    assert health(client) == 200
    sent = (client.post("/api/runs", json=submission(f"P{number}")) for number in range(500))
    taken = next(number for number, reply in enumerate(sent) if reply.status_code == 503)
    assert (health(client), len(whole_board(client))) == (503, taken)
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    assert health(client) == 200


@pytest.mark.parametrize("locked", ["file", "folder"])
def test_a_read_only_database_is_read_and_served_with_a_warning(spawn, tmp_path, locked):
    folder = tmp_path / "read only?"
    folder.mkdir()
    file, restored = folder / "runs.db", f"sqlite:///{tmp_path / 'restored.db'}"
    shutil.copyfile(FIRST_RELEASE / "leaderboard.sqlite3", file)  # so it cannot even be migrated
    place = file if locked == "file" else folder
    place.chmod(0o555)

    def winnable(*arguments):
        return spawn("winnable", *arguments, prepare=obey_permissions)

    url = engines.sqlite_url(file).render_as_string()
    assert "Ada" in winnable("leaderboard", "export", "--database", url).stdout.read()
    restore = winnable("leaderboard", "restore", file, "--database", restored)
    assert restore.stdout.read().startswith("Entries restored from")
    server = winnable("serve", "--port=0", "--database", url)
    address = printed_address(server)
    assert "Ada" in get(f"{address}api/leaderboard/{DAY}").text
    assert get(f"{address}api/health").status_code == 503
    assert server.stderr.readline().startswith("warning: Compete is unavailable")
    place.chmod(0o755)
    assert get(f"{address}api/health").status_code == 200


def test_a_server_whose_file_is_moved_takes_no_run(connect, sqlite_url, tmp_path, caplog):
    sqlite_client = connect(sqlite_url)
    assert health(sqlite_client) == 200
    (tmp_path / "runs.sqlite3").rename(tmp_path / "aside.sqlite3")
    assert sqlite_client.post("/api/runs", json=submission()).status_code == 503
    assert health(sqlite_client) == 503
    assert "has been moved or replaced" in caplog.text


def test_of_several_postgres_servers_the_primary_is_used(postgres, connect, start):
    url = postgres.emptied_database()
    with postgres.standby() as standby:
        assert health(connect(url.replace("@", f"@{standby},"))) == 200
        no_primary = f"postgresql://winnable@{standby},127.0.0.1:{free_port()}/postgres"
        assert "warning: Compete is unavailable" in start(no_primary).err


def test_reading_commands_do_not_wait_for_a_writer(command, database, database_url, tmp_path):
    enter(database, "Ada", 100)
    with database.writing():
        for arguments in (["list", DAY], ["export"], ["backup", tmp_path / "copy.db"]):
            outcome = command("leaderboard", *arguments, "--database", database_url)
            assert (outcome.status, outcome.err) == (0, "")


def test_sqlite_flushes_as_macos_needs_and_overwrites_what_it_deletes(sqlite_url):
    with Database(sqlite_url) as database, database.reading() as connection:
        for pragma, value in {"fullfsync": 1, "synchronous": 2, "secure_delete": 1}.items():
            assert connection.exec_driver_sql(f"PRAGMA {pragma}").scalar() == value


def test_another_programs_tables_stop_the_server(refusal, tmp_path):
    with closing(sqlite3.connect(tmp_path / "other.db")) as other:
        other.execute("CREATE TABLE players (name)")
    url = f"sqlite:///{tmp_path / 'other.db'}"
    assert "another program's table players" in refusal("serve", "--port=0", "--database", url)


def test_pgbouncer_in_transaction_mode(postgres, connect, program, command, tmp_path):
    with pgbouncer(program("pgbouncer"), postgres.new_database()) as url:
        clients = [connect(url), connect(url)]

        def visit(number):
            client, name = clients[number % 2], f"P{number}"
            return [
                client.post("/api/runs", json=submission(name)).status_code,
                client.get(f"/api/leaderboard/{DAY}", headers=as_player(name)).status_code,
                health(client),
            ]

        with ThreadPoolExecutor(4) as pool:
            assert list(pool.map(visit, range(40))) == [[200] * 3] * 40
        saved = command("leaderboard", "backup", tmp_path / "copy.db", "--database", url)
        assert saved.out.endswith(": 40\n")


def test_postgres_urls_as_libpq_and_its_drivers_take_them(postgres, connect, start):
    url, closed = postgres.new_database(), f"127.0.0.1:{free_port()}"
    several = url.replace("@", f":hunter2@{closed},")
    for form in (f"{url}?prepare_threshold=None", f"{several}?target_session_attrs=read-write"):
        assert health(connect(form)) == 200
    shown = start(several).out
    assert "host=127.0.0.1,127.0.0.1" in shown
    assert "hunter2" not in shown


def test_options_that_postgres_cannot_meet_stop_the_server(postgres, refusal):
    url = postgres.new_database()
    for query, cause in {
        "sslmode=require": "does not support SSL",
        "sslmode=maybe": "invalid sslmode",
        "colour=red": "colour",
        "connect_timeout=soon": "connect_timeout",
        "tcp_user_timeout=x": "tcp_user_timeout",
    }.items():
        assert cause in refusal("serve", "--port=0", "--database", f"{url}?{query}")


def test_a_home_folder_that_nobody_has(refusal, sqlite_url):
    for arguments in (
        ["leaderboard", "restore", "~nosuchuser/x", "--database", sqlite_url],
        ["serve", "--port=0", "--database", "sqlite:///~nosuchuser/x"],
    ):
        assert "~nosuchuser is nobody's home folder" in refusal(*arguments)
