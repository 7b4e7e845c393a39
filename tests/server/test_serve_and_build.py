import json
import re
import shutil
import socket
from datetime import date, timedelta
from types import SimpleNamespace

import psutil
import pytest

from tests.server.support import get, printed_address, submission
from winnable.cli import hosting
from winnable.daily.published import published
from winnable.errors import WinnableError
from winnable.server import run
from winnable.server.addresses import parse_base_url
from winnable.site import build_site
from winnable.site.publish import RECORD_NAME

_BUILT = {}


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file()
    }


@pytest.fixture(autouse=True)
def each_site_built_once(monkeypatch, tmp_path_factory):
    def copy(directory, **options):
        if (key := repr(options)) not in _BUILT:
            _BUILT[key] = tmp_path_factory.mktemp("built")
            build_site(_BUILT[key], **options)
        shutil.copytree(_BUILT[key], directory, dirs_exist_ok=True)

    monkeypatch.setattr("winnable.site.publish.build_site", copy)


def test_serve_needs_no_set_up_and_logs_no_address(spawn, tmp_path):
    process = spawn("winnable", "serve", "--port", 0)
    address = printed_address(process)
    assert get(f"{address}klondike/").status_code == 200
    assert get(f"{address}api/health").json() == {"status": "ok"}
    assert process.terminate() == 0
    [database] = (tmp_path / "home").rglob("leaderboard.sqlite3*")
    assert process.stdout.read() == f"Leaderboard: {database}\n"
    assert not re.search(r"Traceback|127\.0\.0\.1", process.stderr.read())


def test_serve_starts_during_an_outage(spawn, postgres):
    url = postgres.new_database()
    with postgres.stopped():
        process = spawn("winnable", "serve", "--port", 0, "--database", url)
        address = printed_address(process)
        assert get(address).status_code == 200
        assert get(f"{address}api/health").status_code == 503
    assert get(f"{address}api/health").status_code == 200
    process.kill()
    assert "warning: Compete is unavailable" in process.stderr.read()


@pytest.mark.parametrize(
    ("addresses", "shown"),
    [
        (["127.0.0.1", "169.254.0.9", "172.17.0.1", "192.168.1.20"], "192.168.1.20"),
        (["127.0.0.1", "192.168.99.1", "10.0.0.5"], "10.0.0.5"),
        (["127.0.0.1"], "127.0.0.1"),
    ],
)
def test_a_wildcard_is_shown_as_an_address_that_a_phone_can_open(monkeypatch, addresses, shown):
    cards = {each: [SimpleNamespace(family=socket.AF_INET, address=each)] for each in addresses}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: cards)
    monkeypatch.setattr(
        psutil, "net_if_stats", lambda: {"192.168.99.1": SimpleNamespace(isup=False)}
    )
    listener = SimpleNamespace(family=socket.AF_INET, getsockname=lambda: ("0.0.0.0", 8000))
    assert run._name_to_open("0.0.0.0", listener) == shown


def test_a_busy_port(refusal):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port} is in use" in refusal("serve", "--port", port)


@pytest.mark.parametrize(
    ("option", "value", "cause"),
    [
        ("--database", "runs.db", "cannot be read"),
        ("--database", "postgresql://me:hunter2@localhost:port/runs", "cannot be read"),
        ("--database", "mysql://me:hunter2@localhost/runs", "mysql databases are not supported"),
        ("--database", "sqlite://", "names a file"),
        ("--database", "sqlite:///:memory:", "names a file"),
        ("--database", "sqlite:///notes.txt", "not a database"),
        ("--database", "sqlite:///notes.txt/runs.db", "cannot use"),
        ("--database", "sqlite:///.", "unable to open"),
        ("--allow-origin", "example.org", "not a site's address"),
        ("--trusted-proxy", "*", "not a proxy's address"),
    ],
)
def test_bad_options_of_serve(refusal, tmp_path, monkeypatch, option, value, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "notes.txt").write_text("Not a database. " * 99)
    message = refusal("serve", "--port", 0, option, value)
    assert cause in message
    assert "hunter2" not in message
    assert (tmp_path / "notes.txt").read_text() == "Not a database. " * 99


def test_a_postgres_that_refuses_the_url_stops_the_server(refusal, postgres):
    url = postgres.url("typo").replace("postgresql://winnable@", "postgres://winnable:hunter2@")
    message = refusal("serve", "--port", 0, "--database", url)
    assert 'database "typo" does not exist' in message
    assert "hunter2" not in message


def test_a_postgres_database_must_hold_names_in_any_script(refusal, connect, postgres):
    assert "need UTF8" in refusal(
        "serve", "--port=0", "--database", postgres.new_database("LATIN1")
    )
    client = connect(postgres.new_database("SQL_ASCII"))
    assert client.post("/api/runs", json=submission("李 🐉")).json()["name"] == "李 🐉"


def test_build_writes_the_site_beside_other_files(command, tmp_path, tmp_path_factory):
    site_folder = tmp_path_factory.mktemp("plain")
    build_site(site_folder, compete=False)
    (tmp_path / "static").mkdir()
    others = {"CNAME": b"cards.example", "static/mine.js": b"// mine"}
    for name, content in others.items():
        (tmp_path / name).write_bytes(content)
    for _ in range(2):
        assert command("build", tmp_path).status == 0
        built = contents(tmp_path)
        del built[RECORD_NAME]
        assert built == contents(site_folder) | others


def test_build_removes_only_what_an_earlier_build_wrote(command, tmp_path):
    site = tmp_path / "site"
    (site / "old").mkdir(parents=True)
    for file in (site / "old" / "gone.js", site / "index.html", tmp_path / "outside.txt"):
        file.write_text("before")
    listed = ["old/gone.js", "index.html", "../outside.txt", str(tmp_path / "outside.txt")]
    (site / RECORD_NAME).write_text(json.dumps({"version": 1, "files": listed}))
    assert command("build", site).status == 0
    assert not (site / "old").exists()
    assert (site / "index.html").read_text() != "before"
    assert (tmp_path / "outside.txt").read_text() == "before"


@pytest.mark.parametrize("name", ["index.html", "sw.js", "static", RECORD_NAME])
def test_build_writes_nothing_if_a_file_is_in_the_way(refusal, tmp_path, name):
    (tmp_path / name).write_text("mine")
    assert name in refusal("build", tmp_path)
    assert contents(tmp_path) == {name: b"mine"}


def test_build_does_not_write_through_a_link(refusal, tmp_path):
    for name in ("site", "elsewhere"):
        (tmp_path / name).mkdir()
    (tmp_path / "site" / "static").symlink_to(tmp_path / "elsewhere")
    assert "link" in refusal("build", tmp_path / "site")
    assert contents(tmp_path) == {}


def test_build_points_at_another_leaderboard(command, tmp_path):
    assert command("build", tmp_path, "--leaderboard", " https://Scores.example/cards ").status == 0
    assert '"https://scores.example/cards/"' in (tmp_path / "klondike" / "index.html").read_text()


def test_addresses_are_read_as_people_type_them():
    assert parse_base_url("http://[::1]:8000") == "http://[::1]:8000/"
    assert parse_base_url("https://bücher.example:443/a b/") == (
        "https://xn--bcher-kva.example/a%20b/"
    )
    assert parse_base_url("https://a.example/cards/index.html") == "https://a.example/cards/"
    for text in ("", "ftp://a", "https://", "https://a:x", "https://me@a", "https://a/?b", "//a"):
        with pytest.raises(WinnableError):
            parse_base_url(text)


@pytest.mark.parametrize(("days_left", "warns"), [(365, False), (364, True), (-1, True)])
def test_both_commands_warn_of_a_short_list(command, monkeypatch, tmp_path, days_left, warns):
    class Calendar(date):
        today = staticmethod(lambda: published().last_day - timedelta(days_left))

    monkeypatch.setattr(hosting, "date", Calendar)
    monkeypatch.setattr("winnable.site.publish.publish_site", lambda *_: 0)
    monkeypatch.setattr("winnable.server.run.run_server", lambda *_: None)
    for outcome in (command("build", tmp_path), command("serve")):
        assert outcome.status == 0
        assert ("less than a year of daily deals remains" in outcome.err) == warns
