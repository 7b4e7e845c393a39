"""What each of the tests' processes would otherwise load or build for itself."""

import gc
from functools import cache
from tempfile import TemporaryDirectory

import psycopg  # noqa: F401
import sqlalchemy.dialects.postgresql  # noqa: F401

import tests.server.support  # noqa: F401
import winnable.cli.app  # noqa: F401
from winnable.leaderboard.database import Database
from winnable.server import run
from winnable.server.config import Config

run._built_site = cache(run._built_site)
run._built_site(Config().site)
with TemporaryDirectory() as folder, Database(f"sqlite:///{folder}/runs.db") as database:
    database.migrate()
gc.freeze()  # or each process would copy all of this by looking for garbage in it
