"""Deleting runs: a player's own, and everyone's once they are old."""

from datetime import date

import sqlalchemy as sa

from winnable.leaderboard.database import Database
from winnable.leaderboard.tables import players, runs, tallies

_CHUNK = 500  # runs in one transaction, which every submission must wait for


def remove_player(connection: sa.Connection, player: bytes) -> int:
    """Delete a player's runs of every date, and count them."""
    return _delete(connection, runs.c.player == player)


def expire_some(database: Database, first_kept: date) -> int:
    """Delete some runs from before a date, and count them. There are none left when it gives 0."""
    old = sa.select(runs.c.id).where(runs.c.day < first_kept).limit(_CHUNK)
    with database.writing() as connection:
        count = _delete(connection, runs.c.id.in_(connection.scalars(old).all()))
        if not count:
            connection.execute(tallies.delete().where(tallies.c.day < first_kept))
    return count


def _delete(connection: sa.Connection, chosen: sa.ColumnElement[bool]) -> int:
    """A hidden player's hash outlives their runs, since it is what keeps them hidden."""
    owners = connection.scalars(sa.select(runs.c.player).where(chosen)).all()
    connection.execute(runs.delete().where(chosen))  # RETURNING would need SQLite 3.35
    has_runs = sa.exists().where(runs.c.player == players.c.secret_hash)
    connection.execute(
        players.delete().where(players.c.secret_hash.in_(set(owners)), ~players.c.hidden, ~has_runs)
    )
    return len(owners)
