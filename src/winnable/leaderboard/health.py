"""Whether the database would take a run."""

from datetime import date, datetime, timedelta

from winnable.leaderboard.database import Database
from winnable.leaderboard.tables import players, runs

_NOBODY = b"trial"  # too short for the hash of a secret
# More than a page of either database, in rows that PostgreSQL stores whole. They are hidden and
# bring their own ids, so they change no tally and no sequence.
_TRIAL_RUNS = [
    {
        "id": -number,
        "day": date(2000, 1, 1) + timedelta(number),
        "player": _NOBODY,
        "name": "",
        "actions": 0,
        "hidden": True,
        "sent_at": datetime(2000, 1, 1),
        "moves": "d" * 1800,
    }
    for number in range(1, 7)
]


def try_writing(database: Database) -> None:
    """Store runs and delete them in one commit, which fails if it is full, read-only or locked."""
    with database.writing() as connection:
        connection.execute(players.insert(), {"secret_hash": _NOBODY, "hidden": True})
        connection.execute(runs.insert(), _TRIAL_RUNS)
        connection.execute(runs.delete().where(runs.c.player == _NOBODY))
        connection.execute(players.delete().where(players.c.secret_hash == _NOBODY))
