import json
import signal
import socket
import subprocess
from pathlib import Path

import pytest

from tests.library.support import count_lines, rows_of
from tests.waiting import wait_until
from winnable import WinnableError
from winnable.parallel import map_in_order

LOOPBACK_ONLY = "--host 127.0.0.1 --no-dashboard --dashboard-address 127.0.0.1:0"
DEALS = 1000


def wait_for_log(name, words):
    wait_until(lambda: words in Path(name).read_text())


@pytest.fixture
def cluster(start):
    """A real scheduler's address and process, and its two workers."""

    def launch(name, words):
        with Path(name).open("w") as log:
            return start(f"dask {words} {LOOPBACK_ONLY}", stdout=log, stderr=subprocess.STDOUT)

    scheduler = launch("scheduler.log", "scheduler --port 0 --scheduler-file scheduler.json")
    options = "--scheduler-file scheduler.json --nthreads 1 --no-nanny --local-directory scratch"
    workers = [launch(f"worker{n}.log", f"worker {options}") for n in range(2)]
    for n in range(2):
        wait_for_log(f"worker{n}.log", "Registered to")
    return json.loads(Path("scheduler.json").read_text())["address"], scheduler, workers


def test_a_cluster_from_its_start_to_its_loss(cluster, start, cli, monkeypatch):
    """One cluster serves every check, since starting it takes longer than any."""
    address, scheduler, workers = cluster
    check_a_lost_worker_changes_no_result(address, workers, start, cli)
    check_no_future_is_left_to_its_finalizer(address, monkeypatch)
    check_a_worker_of_another_release_is_refused(address, monkeypatch)
    check_ctrl_c_and_a_lost_scheduler_give_no_traceback(address, scheduler, start)


def check_a_lost_worker_changes_no_result(address, workers, start, cli):
    survey = f"survey aces-up --deals 1-{DEALS} --budget 500 --json"
    remote = start(f"winnable {survey} --scheduler {address} --output remote.csv")
    wait_until(lambda: count_lines("remote.csv") > 40 or remote.poll() is not None)
    workers[0].kill()
    assert 40 < count_lines("remote.csv") < DEALS
    out, err = remote.communicate()
    assert (remote.returncode, out, err) == cli(f"{survey} --jobs 1 --output local.csv")
    assert rows_of("remote.csv") == rows_of("local.csv")

    fair = "survey klondike --deals 1-4 --budget 500 --player fair --player-budget 1 --json"
    out = cli(f"{fair} --scheduler {address}").out
    assert out == cli(f"{fair} --jobs 1").out
    assert json.loads(out)["player_wins"] > 0

    certify = "daily certify --to 2025-01-20"
    assert cli(f"{certify} --scheduler {address} --list remote.txt").status == 0
    cli(f"{certify} --jobs 1 --list local.txt")
    assert Path("remote.txt").read_text() == Path("local.txt").read_text()


def check_no_future_is_left_to_its_finalizer(address, monkeypatch):
    """A program that calls `survey` would lose a Ctrl-C that came while one waited."""
    monkeypatch.setattr("distributed.Future.__del__", lambda _: None)
    released = []
    monkeypatch.setattr("distributed.Future.release", lambda future: released.append(future.key))
    assert list(map_in_order(abs, [-1, -2, -3], scheduler=address)) == [1, 2, 3]
    assert len(set(released)) == 3


def check_a_worker_of_another_release_is_refused(address, monkeypatch):
    monkeypatch.setattr("winnable.parallel.VERSION", "0.1")
    with pytest.raises(WinnableError, match=r"a worker has Winnable .*, not 0\.1"):
        list(map_in_order(abs, [-1], scheduler=address))


def check_ctrl_c_and_a_lost_scheduler_give_no_traceback(address, scheduler, start):
    def survey_under_way(name):
        survey = start(
            f"winnable survey aces-up --deals 1-999999 --budget 9 --scheduler {address} -o {name}"
        )
        wait_until(lambda: count_lines(name) > 1)
        return survey

    survey = survey_under_way("interrupted.csv")
    survey.send_signal(signal.SIGINT)
    assert (survey.communicate(timeout=90), survey.returncode) == (("", ""), 130)

    survey = survey_under_way("stranded.csv")
    scheduler.kill()
    _, err = survey.communicate(timeout=90)
    assert (survey.returncode, err) == (
        2,
        f"winnable: the Dask cluster at {address} dropped the work\n",
    )


def test_a_scheduler_that_does_not_answer_gets_one_line(start, monkeypatch):
    monkeypatch.setenv("DASK_DISTRIBUTED__COMM__TIMEOUTS__CONNECT", "0.2s")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        survey = start(f"winnable survey aces-up --scheduler 127.0.0.1:{deaf.getsockname()[1]}")
        _, err = survey.communicate()
    assert (survey.returncode, err.count("\n")) == (2, 1)
    assert "no Dask scheduler answers" in err
