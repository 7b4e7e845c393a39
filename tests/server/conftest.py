import gc
from contextlib import ExitStack
from types import SimpleNamespace

import httpx
import pytest

from tests.programs import find_program, give_up
from tests.server.postgres import find_binaries, running_cluster
from tests.server.processes import Process
from tests.server.support import GZIP, NOON, UNLIMITED, serving
from winnable.cli.app import run
from winnable.leaderboard.database import Database
from winnable.leaderboard.tables import metadata
from winnable.server import run as launcher
from winnable.server.app import create_app
from winnable.server.files import SiteFiles
from winnable.site import build_site

KINDS = ["sqlite", "postgresql"]
_CLOCK = SimpleNamespace(now=NOON)
_RESTART_IDS = {
    "sqlite": "DELETE FROM sqlite_sequence",
    "postgresql": "ALTER SEQUENCE runs_id_seq RESTART",
}


@pytest.fixture(autouse=True)
def own_data_folder(monkeypatch, tmp_path):
    for name in ("WINNABLE_DATABASE", "WINNABLE_CONFIG"):
        monkeypatch.delenv(name, raising=False)
    for name in ("HOME", "XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(tmp_path / "home"))


@pytest.fixture(scope="session")
def postgres():
    binaries = find_binaries()
    if binaries is None:
        give_up("PostgreSQL's initdb is neither on PATH nor under /usr/lib/postgresql")
    with running_cluster(binaries) as cluster:
        yield cluster


@pytest.fixture
def program():
    return find_program


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path / 'runs.sqlite3'}"


@pytest.fixture(params=KINDS)
def new_url(request, sqlite_url):
    """A database of each kind that has no tables yet."""
    if request.param == "sqlite":
        return sqlite_url
    return request.getfixturevalue("postgres").emptied_database()


@pytest.fixture(scope="session")
def shared(site_files, tmp_path_factory):
    """Gives a database and its server. Tests share them, as starting one costs more than most."""
    started = {}
    with ExitStack() as stack:

        def start(url):
            database = stack.enter_context(Database(url))
            app = create_app(site_files, database, UNLIMITED, lambda: _CLOCK.now)
            client = stack.enter_context(_client(stack.enter_context(serving(app))))
            return SimpleNamespace(url=url, database=database, client=client)

        def emptied(kind, request):
            if kind not in started and kind == "sqlite":
                started[kind] = start(f"sqlite:///{tmp_path_factory.mktemp('shared')}/runs.db")
            elif kind not in started:
                started[kind] = start(request.getfixturevalue("postgres").new_database())
            with started[kind].database.writing() as connection:
                for table in reversed(metadata.sorted_tables):
                    connection.execute(table.delete())
                connection.exec_driver_sql(_RESTART_IDS[kind])
            return started[kind]

        yield emptied


@pytest.fixture(params=KINDS)
def running(request, shared):
    return shared(request.param, request)


@pytest.fixture
def database_url(running):
    """An empty leaderboard of each kind."""
    return running.url


@pytest.fixture
def database(running):
    return running.database


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    build_site(folder)
    gc.freeze()  # all is loaded by now, and each full collection would go over it again
    return folder


@pytest.fixture(scope="session")
def site_files(site_folder):
    return SiteFiles(site_folder)


@pytest.fixture
def clock():
    yield _CLOCK
    _CLOCK.now = NOON


@pytest.fixture
def connect(site_files, clock):
    """Starts a real server on a database, and gives a client of it."""
    with ExitStack() as stack:

        def start(url, config=UNLIMITED):
            opened = stack.enter_context(Database(url))
            address = stack.enter_context(
                serving(create_app(site_files, opened, config, lambda: clock.now))
            )
            return stack.enter_context(_client(address))

        yield start


@pytest.fixture
def client(running):
    return running.client


@pytest.fixture
def sqlite_client(request, shared):
    """For what is the same on either database."""
    return shared("sqlite", request).client


@pytest.fixture
def spawn():
    """Starts `python -m ARGUMENTS`, and kills it when the test ends."""
    with ExitStack() as stack:

        def start(*arguments, prepare=None):
            process = Process(arguments, prepare)
            stack.callback(process.close)
            return process

        yield start


@pytest.fixture
def start_together(spawn, site_folder):
    """Starts server processes that reach a database at the same instant."""
    with ExitStack() as stack:

        def start(url, count):
            processes = [spawn("tests.server.support", url, site_folder) for _ in range(count)]
            for process in processes:
                _read_line(process)
            for process in processes:
                print(file=process.stdin, flush=True)
            clients = [stack.enter_context(_client(_read_line(each))) for each in processes]
            return processes, clients

        yield start


@pytest.fixture
def command(capfd, monkeypatch, site_files):
    """Runs `winnable ARGUMENTS` in this process. `serve` returns where it would begin to serve."""
    monkeypatch.setattr(launcher, "http_server", lambda _: SimpleNamespace(run=lambda _: None))
    monkeypatch.setattr(launcher, "start_logging", lambda: None)
    monkeypatch.setattr(launcher, "_built_site", lambda *_: site_files)

    def run_command(*arguments):
        status = run(list(map(str, arguments)))
        out, err = capfd.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    return run_command


@pytest.fixture
def refusal(command):
    """Runs a command that must be refused in one line, and gives the line."""

    def run_refused(*arguments):
        outcome = command(*arguments)
        assert (outcome.status, outcome.out, outcome.err.count("\n")) == (2, "", 1)
        return outcome.err

    return run_refused


def _client(address):
    return httpx.Client(base_url=address, headers=GZIP, timeout=60, trust_env=False, verify=False)


def _read_line(process):
    line = process.stdout.readline()
    assert line, process.stderr.read()
    return line.strip()
