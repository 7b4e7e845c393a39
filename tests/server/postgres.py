"""A throwaway PostgreSQL cluster on a loopback port."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import psycopg

from tests.server.support import free_port


def find_binaries():
    debian = sorted(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3])
    )
    initdb = shutil.which("initdb") or (debian and debian[-1])
    return Path(initdb).resolve().parent if initdb else None


class Cluster:
    def __init__(self, binaries, directory, owner):
        self._binaries, self._directory, self._owner = binaries, directory, owner
        self._port = free_port()
        self._numbers = count()
        self._run("initdb", "--username=winnable", "--auth=trust", "--encoding=UTF8", "--no-sync")

    def url(self, name):
        return f"postgresql://winnable@127.0.0.1:{self._port}/{name}"

    def new_database(self, encoding="UTF8"):
        name = f"test_{next(self._numbers)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE template0 ENCODING '{encoding}'")
        return self.url(name)

    def start(self):
        options = (
            f"-p {self._port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''"
            " -c fsync=off"
        )
        self._run("pg_ctl", "start", "--wait", "--log=log", f"--options={options}")

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=fast")

    @contextmanager
    def stopped(self):
        self.stop()
        try:
            yield
        finally:
            self.start()

    def _run(self, program, *arguments):
        subprocess.run(
            [self._binaries / program, "--pgdata=data", *arguments],
            cwd=self._directory,
            user=self._owner,
            env=os.environ | {"LC_ALL": "C"},
            stdout=subprocess.DEVNULL,
            check=True,
        )


@contextmanager
def running_cluster(binaries):
    # PostgreSQL refuses to run as root, and no other user can enter root's pytest folder.
    owner = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory(prefix="winnable-postgres-") as directory:
        if owner:
            shutil.chown(directory, owner)
        cluster = Cluster(binaries, directory, owner)
        cluster.start()
        try:
            yield cluster
        finally:
            cluster.stop()
