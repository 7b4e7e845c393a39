"""Real processes without the second or two of imports: each is forked from one that has them."""

import ctypes
import multiprocessing
import os
import runpy
import signal
import sys

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["tests.server.preload"])


class Process:
    """Runs as `python -m ARGUMENTS` would. `prepare` is called in it first."""

    def __init__(self, arguments, prepare=None):
        pipes = [_FORKS.Pipe(duplex=False) for _ in range(3)]
        theirs = [pipes[0][0], pipes[1][1], pipes[2][1]]
        ours = [pipes[0][1], pipes[1][0], pipes[2][0]]
        given = (list(map(str, arguments)), theirs, dict(os.environ), prepare)
        self._process = _FORKS.Process(target=_run, args=given)
        self._process.start()
        self.pid, self.kill = self._process.pid, self._process.kill
        self.stdin, self.stdout, self.stderr = (
            os.fdopen(os.dup(end.fileno()), mode) for end, mode in zip(ours, "wrr", strict=True)
        )
        for end in theirs + ours:
            end.close()

    def wait(self):
        self._process.join(60)
        return self._process.exitcode

    def terminate(self):
        os.kill(self.pid, signal.SIGTERM)
        return self.wait()

    def close(self):
        self.kill()
        self.wait()
        for stream in (self.stdin, self.stdout, self.stderr):
            stream.close()


def _run(arguments, pipes, environment, prepare):
    for number, pipe in enumerate(pipes):
        os.dup2(pipe.fileno(), number)
    sys.stdin, sys.stdout, sys.stderr = (
        os.fdopen(number, mode, buffering=1, closefd=False) for number, mode in enumerate("rww")
    )
    os.environ.clear()
    os.environ.update(environment)
    if prepare:
        prepare()
    sys.argv = arguments
    sys.modules.pop("tests.server.support", None)  # which may be the module to run
    runpy.run_module(arguments[0], run_name="__main__")


def obey_permissions():
    """Root may write anywhere, until it gives up its capabilities."""
    if os.geteuid() == 0:
        version_3 = (ctypes.c_uint32 * 2)(0x20080522, 0)
        assert ctypes.CDLL(None).capset(version_3, (ctypes.c_uint32 * 6)()) == 0
