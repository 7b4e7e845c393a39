import logging
import re

import pytest

from tests.server.support import DAY, as_player, secret_of, submission
from tests.waiting import wait_until
from winnable.leaderboard import log, store


@pytest.fixture
def lines(capsys, monkeypatch):
    """Starts a server's log, and gives a reader of its new lines, less their times."""
    monkeypatch.setattr(logging.root, "handlers", [])

    def start():
        logging.root.handlers.clear()
        log.start_logging()
        return lambda: re.sub(r"(?m)^time=[\dT:-]{19}Z ", "", capsys.readouterr().err).splitlines()

    return start


def test_refusals_can_be_searched_and_quote_nothing_that_was_sent(sqlite_client, lines):
    read = lines()
    sqlite_client.post("/api/runs", json=submission("Admin"))
    sqlite_client.post("/api/runs", json=submission(moves=["Ada"]))
    sqlite_client.get("/api/leaderboard/Ada%0Alevel=error", headers=as_player("Ada"))
    sqlite_client.get("/", headers={"Cookie": "Ada" * 20_000})
    sqlite_client.post("/api/runs", json=submission())
    assert read() == [
        "level=warning event=refused status=422 reason=bad_name fault=reserved route=submit_run",
        "level=warning event=refused status=422 reason=unreadable_move route=submit_run",
        "level=warning event=refused status=422 reason=bad_date route=read_board",
        "level=warning event=refused status=431 reason=head_too_large",
    ]


def test_a_crash_is_one_line_with_its_place_and_without_its_data(sqlite_client, lines, monkeypatch):
    def crash(*_):
        raise KeyError(f"Ada {secret_of('Ada')}")

    monkeypatch.setattr(store, "_read_page", crash)
    read, logged = lines(), []
    assert sqlite_client.get(f"/api/leaderboard/{DAY}").status_code == 500
    wait_until(lambda: logged.extend(read()) or logged)
    [line] = logged
    assert re.fullmatch(r"level=error event=error .* type=KeyError at=\S+test_log.py:\d+", line)
    assert "Ada" not in line


def test_a_flood_is_counted_and_not_written(lines):
    read, make_record = lines(), logging.getLogRecordFactory()
    for created in [0] * 50 + [60]:
        record = make_record("winnable", logging.WARNING, "", 0, "event=refused", (), None)
        record.created, record.is_event = created, True
        logging.root.handle(record)
    line = "level=warning event=refused"
    assert read() == [line] * log.LINES_A_MINUTE + [f"{line} skipped=40"]
