"""One function over many inputs, in order: in this process, in a process pool, or on Dask."""

import os
import queue
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, Any, TypeVar

from winnable.errors import WinnableError
from winnable.release import VERSION
from winnable.user_input import whole_number_within

if TYPE_CHECKING:
    from concurrent.futures import Future
    from multiprocessing.connection import Connection

MAX_JOBS = 1024

# A process pool refuses more than this on Windows.
_MOST_WINDOWS_WORKERS = 61

# On Windows, Ctrl-C does not end a wait for a lock, so no wait lasts more seconds than this.
_LONGEST_WAIT = 0.2

# One hard deal can take as long as thousands of easy ones. The other workers may run this many
# batches ahead of it each, which keeps them busy and the memory bounded.
_BATCHES_AHEAD = 256

_T = TypeVar("_T")
_R = TypeVar("_R")

# Takes a task and gives a function that waits for the task's results.
_Submit = Callable[[Callable[[], list[Any]]], Callable[[], list[Any]]]


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def check_jobs(jobs: int) -> int:
    return whole_number_within(jobs, MAX_JOBS, "the number of jobs")


def map_in_order(
    function: Callable[[_T], _R],
    items: Iterable[_T],
    *,
    jobs: int = 1,
    scheduler: str | None = None,
    batch_size: int = 1,
) -> Generator[_R, None, None]:
    """Like `map`, reading only a bounded way ahead. Closing the generator stops the workers.

    A thread reads the items and hands them out. So results arrive while a slow pipe is awaited,
    and Ctrl-C is heard even in the middle of a search, which no signal can interrupt.
    """
    with _workers(check_jobs(jobs), scheduler) as (submit, size):
        # Each entry gives a batch's results, waiting for them if need be; None is the end.
        pending: queue.Queue[Callable[[], list[_R]] | None] = queue.Queue(size * _BATCHES_AHEAD)
        abandoned = threading.Event()

        def hand_out() -> None:
            _leave_interrupts_to_main_thread()
            try:
                for batch in _batches(items, batch_size):
                    pending.put(submit(partial(_apply, function, batch)))
                    if abandoned.is_set():
                        return
                pending.put(None)
            except BaseException as error:
                pending.put(partial(_raise, error))

        threading.Thread(target=hand_out, daemon=True).start()
        try:
            while results := _take(pending):
                yield from results()
        finally:
            abandoned.set()
            with suppress(queue.Empty):
                while True:
                    pending.get_nowait()


def _take(pending: "queue.Queue[_T]") -> _T:
    while True:
        with suppress(queue.Empty):
            return pending.get(timeout=_LONGEST_WAIT)


def _result(future: "Future[_R]") -> _R:
    # Dask's `result` can fail if its time runs out just as the result arrives, so it gets no limit.
    finished = threading.Event()
    future.add_done_callback(lambda _: finished.set())
    while not finished.wait(_LONGEST_WAIT) and not future.done():
        pass
    return future.result()


def _dask_result(future: Any) -> list[Any]:
    results: list[Any] = _result(future)
    # Left to its finalizer, this would wait on a socket there, where Python drops a Ctrl-C.
    future.release()
    return results


def _pool_size(jobs: int) -> int:
    return min(jobs, _MOST_WINDOWS_WORKERS) if sys.platform == "win32" else jobs


def _batches(items: Iterable[_T], size: int) -> Iterator[list[_T]]:
    remaining = iter(items)
    while batch := list(islice(remaining, size)):
        yield batch


def _apply(function: Callable[[_T], _R], batch: list[_T]) -> list[_R]:
    return [function(item) for item in batch]


def _raise(error: BaseException) -> list[_R]:
    raise error


def _leave_interrupts_to_main_thread() -> None:
    # Processes started from this thread inherit the mask, so Ctrl-C cannot catch one starting up.
    if hasattr(signal, "pthread_sigmask"):
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})


def _workers(jobs: int, scheduler: str | None) -> AbstractContextManager[tuple[_Submit, int]]:
    if scheduler is not None:
        return _dask_cluster(scheduler)
    return _process_pool(_pool_size(jobs)) if jobs > 1 else nullcontext((_run_at_once, 1))


def _run_at_once(task: Callable[[], list[_R]]) -> Callable[[], list[_R]]:
    results = task()
    return lambda: results


@contextmanager
def _process_pool(jobs: int) -> Iterator[tuple[_Submit, int]]:
    import multiprocessing
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    # The WebAssembly runtime has threads of its own, which a fork would not copy.
    context = multiprocessing.get_context("spawn")
    watched, parent_pipe = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(jobs, context, _live_while_open, (watched,))
    try:
        yield lambda task: partial(_result, pool.submit(task)), jobs
        pool.shutdown()
    except BrokenProcessPool:
        raise WinnableError(
            "a worker process died: it was killed, ran out of memory, or was started by a script"
            ' with no `if __name__ == "__main__":`'
        ) from None
    finally:
        parent_pipe.close()
        pool.shutdown()
        watched.close()


def _live_while_open(parent_pipe: "Connection") -> None:
    """End this worker when its parent lets go or is killed, even in the middle of a search."""

    def watch() -> None:
        with suppress(EOFError, OSError):
            parent_pipe.recv_bytes()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


@contextmanager
def _dask_cluster(address: str) -> Iterator[tuple[_Submit, int]]:
    from concurrent.futures import CancelledError

    if not address.strip():
        raise WinnableError("the scheduler's address is empty")
    try:
        from distributed import Client, KilledWorker
        from distributed.comm import CommClosedError
    except ImportError:
        raise WinnableError("a scheduler needs Dask: install Winnable's dask extra") from None
    try:
        client = Client(address, set_as_default=False)
    except (OSError, ValueError) as error:
        raise WinnableError(f"no Dask scheduler answers at {address}: {error}") from None
    release = VERSION

    def run_if_same_release(task: Callable[[], list[Any]]) -> list[Any]:
        # A local function is sent whole, so this runs on a worker of any release.
        if (theirs := __import__("winnable").__version__) != release:
            raise WinnableError(f"a worker has Winnable {theirs}, not {release}: upgrade them all")
        return task()

    def submit(task: Callable[[], list[Any]]) -> Callable[[], list[Any]]:
        return partial(_dask_result, client.submit(run_if_same_release, task, pure=False))

    with client:
        try:
            # Not client.get_executor: its futures can wait for ever on a scheduler that has died.
            threads = max(sum(client.nthreads().values()), 1)
            yield submit, threads
        except Exception as error:
            # A client that has lost its scheduler fails in more ways than one.
            is_lost = isinstance(error, CancelledError | CommClosedError | KilledWorker)
            if is_lost or client.status != "running":
                raise WinnableError(f"the Dask cluster at {address} dropped the work") from error
            raise
