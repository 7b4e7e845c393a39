"""What the tests' processes would each have to load."""

import gc
from pathlib import Path
from tempfile import TemporaryDirectory

import psycopg  # noqa: F401
import sqlalchemy.dialects.postgresql
import sqlalchemy.dialects.sqlite  # noqa: F401

import tests.server.support  # noqa: F401
import winnable.cli.app  # noqa: F401
from winnable.leaderboard.database import Database
from winnable.site import build_site

with TemporaryDirectory() as folder:
    build_site(Path(folder))
    with Database(f"sqlite:///{folder}/runs.db") as database:
        database.migrate()
gc.freeze()  # or each process would copy all of this by looking for garbage in it
