"""A restore from backup, with the manual's own commands, and what players see afterwards."""

import json
import os
import re
import shlex
import shutil
from datetime import UTC, datetime
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.support import visit
from tests.server.conftest import new_url, postgres, spawn, sqlite_url  # noqa: F401
from tests.server.support import GZIP, ROOT, free_port, get, printed_address, winning_line
from winnable.leaderboard.database import Database
from winnable.leaderboard.entries import records

pytestmark = pytest.mark.sweep

NOW = datetime.now(UTC)  # the real command has the real clock
TODAY = NOW.date()


def documented(page, heading):
    """The commands of the first example under a heading."""
    text = (ROOT / "docs" / page).read_text("utf-8")
    example = re.search(rf"# {heading}\n.*?```sh\n(.*?)```", text, re.DOTALL)[1]
    return [shlex.split(line, comments=True) for line in example.splitlines()]


@pytest.fixture
def run(spawn, new_url, tmp_path, monkeypatch):  # noqa: F811
    """Starts a command on the default SQLite file, or on the PostgreSQL that a variable names."""
    (tmp_path / "site.toml").write_text(f"port = {free_port()}")
    monkeypatch.setenv("WINNABLE_CONFIG", str(tmp_path / "site.toml"))
    for name in ("HOME", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    monkeypatch.delenv("WINNABLE_DATABASE", raising=False)
    if new_url.startswith("postgresql"):
        monkeypatch.setenv("WINNABLE_DATABASE", new_url)
    return lambda command: spawn(*command, prepare=partial(os.chdir, tmp_path))


def with_a_run_to_send(page, name, url):
    record = {
        "secrets": [name * 8],
        "agreed": True,
        "runs": {f"{TODAY}": {"moves": winning_line(TODAY)}},
    }
    text = json.dumps({"version": 1, "on": True, "name": name, **record})
    page.add_init_script(f"localStorage['winnable.competitor.{url}'] ??= '{text}'")
    visit(page, f"{url}klondike/")
    expect(page.locator("#compete tr[aria-current]")).to_contain_text(name)
    return page


def press(scope, label):
    button = scope.get_by_role("button", name=label, exact=True)
    Player(button.page, "").click(button)


def leave(page):
    press(page, "Remove my runs")
    press(page.get_by_role("dialog"), "Remove my runs")
    expect(page.locator("#compete-status")).to_contain_text("Your runs have been removed")


def names_in(file):
    with Database(f"sqlite:///{file}", create=False) as database:
        return [record.name for record in records(database, None)]


def test_after_a_restore_one_player_stays_gone_and_another_sends_again(new_page, run, tmp_path):
    def board():
        return [row["name"] for row in get(f"{url}api/leaderboard/{TODAY}").json()["entries"]]

    [serve] = documented("hosting.md", "One server")
    back_up, restore = documented("leaderboard.md", "Back up and restore")
    open_page = partial(new_page, now=NOW, extra_http_headers=GZIP)
    server = run(serve)
    url = printed_address(server)
    bo = with_a_run_to_send(open_page(), "Bo", url)
    assert run(back_up).wait() == 0
    leave(bo)
    ada = with_a_run_to_send(open_page(), "Ada", url)

    assert server.terminate() == 0
    if "WINNABLE_DATABASE" not in os.environ:
        [file] = (tmp_path / "home").rglob("leaderboard.sqlite3*")
        assert names_in(shutil.copy(file, tmp_path / "copy.db")) == ["Ada"]
    kept = run(restore).stdout.read().split()[-1]
    assert names_in(tmp_path / kept) == ["Ada"]
    assert (printed_address(run(serve)), board()) == (url, [])

    visit(ada, ada.url)
    expect(ada.locator("#compete-status")).to_contain_text("no longer on the leaderboard")
    press(ada, "Send my run")
    expect(ada.locator("#compete tr[aria-current]")).to_contain_text("Ada")
    assert board() == ["Ada"]
