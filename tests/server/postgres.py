"""A throwaway PostgreSQL cluster, and a pooler, on loopback ports."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from urllib.parse import urlsplit

import psycopg

from tests.server.support import daemon, free_port

# PostgreSQL and PgBouncer refuse to run as root, and no other user can enter root's pytest folder.
OWNER = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None


def find_binaries():
    debian = sorted(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3])
    )
    initdb = shutil.which("initdb") or (debian and debian[-1])
    return Path(initdb).resolve().parent if initdb else None


class Cluster:
    def __init__(self, binaries, directory):
        self._binaries, self._directory = binaries, directory
        self._port = free_port()
        self._numbers = count()

    def create(self):
        self._run("initdb", "--username=winnable", "--auth=trust", "--encoding=UTF8", "--no-sync")

    @contextmanager
    def standby(self):
        """Runs a read-only copy, and gives its address."""
        copy = ("--write-recovery-conf", "--checkpoint=fast", "--no-sync", "-d", self.url(""))
        with running_cluster(self._binaries, lambda new: new._run("pg_basebackup", *copy)) as new:
            yield f"127.0.0.1:{new._port}"

    def url(self, name):
        return f"postgresql://winnable@127.0.0.1:{self._port}/{name}"

    def new_database(self, encoding="UTF8"):
        name = f"test_{next(self._numbers)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE template0 ENCODING '{encoding}'")
        return self.url(name)

    def emptied_database(self):
        """The same one each time, since a new database is hundreds of files to make and delete."""
        url = self.url("postgres")
        with psycopg.connect(url, autocommit=True) as connection:
            connection.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        return url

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
            user=OWNER,
            env=os.environ | {"LC_ALL": "C"},
            stdout=subprocess.DEVNULL,
            check=True,
        )


@contextmanager
def running_cluster(binaries, fill=Cluster.create):
    with tempfile.TemporaryDirectory(prefix="winnable-postgres-") as directory:
        if OWNER:
            shutil.chown(directory, OWNER)
        cluster = Cluster(binaries, directory)
        fill(cluster)
        cluster.start()
        try:
            yield cluster
        finally:
            cluster.stop()


@contextmanager
def pgbouncer(program, url):
    """A pooler in transaction mode before a database, with fewer sessions than it has clients."""
    address, port = urlsplit(url), free_port()
    with tempfile.NamedTemporaryFile("w", suffix=".ini") as file:
        file.write(
            f"[databases]\n* = host=127.0.0.1 port={address.port} user={address.username}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            "auth_type = any\npool_mode = transaction\ndefault_pool_size = 2\n"
        )
        file.flush()
        Path(file.name).chmod(0o644)
        with daemon([program, "--quiet", file.name], port, user=OWNER):
            yield url.replace(f":{address.port}/", f":{port}/")
