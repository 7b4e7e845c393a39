"""What Windows needs of the workers, as far as another system can show it."""

import concurrent.futures.process
import queue
import sys
import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from winnable import parallel


@pytest.fixture
def pool_sizes(monkeypatch):
    """Puts threads in the place of processes, and lists the sizes that were asked for."""
    sizes = []

    def pool(size, *_):
        sizes.append(size)
        return ThreadPoolExecutor(2)

    monkeypatch.setattr(concurrent.futures.process, "ProcessPoolExecutor", pool)
    return sizes


@pytest.mark.parametrize(("platform", "size"), [("win32", 61), ("linux", 128)])
def test_a_pool_has_no_more_workers_than_the_system_allows(monkeypatch, pool_sizes, platform, size):
    monkeypatch.setattr(parallel, "sys", SimpleNamespace(platform=platform))
    assert list(parallel.map_in_order(abs, [-1, -2], jobs=128)) == [1, 2]
    assert pool_sizes == [size]


def test_the_main_thread_never_waits_for_work_without_a_time_limit(monkeypatch, pool_sizes):
    limits, wait = {queue.Queue: [], threading.Event: []}, threading.Condition.wait

    waits_on_futures = []

    def watched_wait(condition, timeout=None):
        waiter = type(sys._getframe(1).f_locals.get("self"))
        if threading.current_thread() is threading.main_thread() and waiter in limits:
            limits[waiter].append(timeout)
        if waiter is Future:
            waits_on_futures.append(timeout)
        return wait(condition, timeout)

    def late_items():
        time.sleep(0.3)
        yield 0.3

    monkeypatch.setattr(threading.Condition, "wait", watched_wait)
    assert list(parallel.map_in_order(time.sleep, late_items(), jobs=2)) == [None]
    assert all(any(waits) for waits in limits.values())
    assert None not in limits[queue.Queue]
    assert limits[threading.Event].count(None) == 1  # for the start of a thread, which is no work
    assert not waits_on_futures


def test_a_result_is_fetched_only_once_it_is_there():
    """Dask's futures can fail when a wait for the result runs out just as it arrives."""

    class Strict(Future):
        def result(self, timeout=None):
            assert self.done() and timeout is None
            return super().result()

    future = Strict()
    threading.Timer(0.01, future.set_result, [7]).start()
    assert parallel._result(future) == 7


def test_a_tasks_own_timeout_is_not_taken_for_a_wait(pool_sizes):
    def fail(_):
        raise TimeoutError

    with pytest.raises(TimeoutError):
        list(parallel.map_in_order(fail, [1], jobs=2))
