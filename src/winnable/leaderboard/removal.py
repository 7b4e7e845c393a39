"""Deleting runs: a player's own, and everyone's once they are old."""

import hashlib
from collections.abc import Collection
from datetime import date, datetime

import sqlalchemy as sa

from winnable.leaderboard.database import Database
from winnable.leaderboard.tables import erasures, exists, hidden_ids, players, runs, tallies

HAS_RUNS = sa.exists().where(runs.c.player == players.c.secret_hash)

_MARK_ERASED = sa.text("INSERT INTO erasures (mark) VALUES (:mark) ON CONFLICT DO NOTHING")
_CHUNK = 500  # runs in one transaction, which every submission must wait for


def remove_player(connection: sa.Connection, player: bytes, before: datetime | None = None) -> int:
    """Delete a player's runs of every date, or those sent before a time in UTC, and count them."""
    chosen = sa.and_(runs.c.player == player, runs.c.sent_at < (before or datetime.max))
    entries = connection.scalars(sa.select(runs.c.id).where(chosen)).all()
    if entries and exists(connection, erasures):
        marks = [{"mark": erasure_mark(entry, player)} for entry in entries]
        connection.execute(_MARK_ERASED, marks)
    return _delete(connection, chosen)


def erasure_mark(entry: int, player: bytes) -> bytes:
    return hashlib.sha256(f"{entry}:".encode() + player).digest()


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
    query = sa.select(runs.c.id, runs.c.player, runs.c.hidden).where(chosen)
    found = connection.execute(query).all()
    kept = [{"id": row.id, "player": row.player} for row in found if row.hidden]
    if kept and exists(connection, hidden_ids):
        connection.execute(hidden_ids.insert(), kept)
    connection.execute(runs.delete().where(chosen))  # RETURNING would need SQLite 3.35
    forget_players(connection, {row.player for row in found})
    return len(found)


def forget_players(connection: sa.Connection, chosen: Collection[bytes]) -> None:
    """Delete those of these players who are not hidden and have no runs."""
    connection.execute(
        players.delete().where(players.c.secret_hash.in_(chosen), ~players.c.hidden, ~HAS_RUNS)
    )
