"""Migrate a database in child processes, each killed one change later than the last.

Prints each child's exit status, and waits for a line before it starts the next.
"""

import os
import signal
import sys
from itertools import count

import psycopg  # noqa: F401 (once here, and not in each child)
import sqlalchemy as sa

from winnable.leaderboard.database import Database

CHANGES = ("CREATE", "INSERT", "DROP", "ALTER", "UPDATE", "COMMIT")


def migrate(url, changes_allowed):
    changes = count()

    def before(statement):
        if statement.lstrip().startswith(CHANGES) and next(changes) == changes_allowed:
            os.kill(os.getpid(), signal.SIGKILL)

    sa.event.listen(sa.Engine, "before_cursor_execute", lambda *event: before(event[2]))
    sa.event.listen(sa.Engine, "commit", lambda _: before("COMMIT"))
    with Database(url) as database:
        database.migrate()


if __name__ == "__main__":
    for changes_allowed in count():
        if not os.fork():
            migrate(sys.argv[1], changes_allowed)
            os._exit(0)
        print(os.waitstatus_to_exitcode(os.wait()[1]), flush=True)
        sys.stdin.readline()
