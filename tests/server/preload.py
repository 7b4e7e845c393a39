"""What the tests' processes would each have to load."""

from pathlib import Path
from tempfile import TemporaryDirectory

import psycopg  # noqa: F401
import sqlalchemy.dialects.postgresql
import sqlalchemy.dialects.sqlite  # noqa: F401

import tests.server.support  # noqa: F401
import winnable.cli.app  # noqa: F401
from winnable.site import build_site

with TemporaryDirectory() as folder:
    build_site(Path(folder))
