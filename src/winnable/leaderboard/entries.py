"""What only the host may ask of the database."""

from collections.abc import Iterable, Iterator
from datetime import date
from itertools import groupby
from typing import Any, NamedTuple

import sqlalchemy as sa

from winnable.errors import WinnableError
from winnable.leaderboard.database import Database
from winnable.leaderboard.removal import remove_player
from winnable.leaderboard.tables import players, runs


class Record(NamedTuple):
    """An entry in full, but for its player's hash. A hidden one has no rank."""

    id: int
    date: str
    rank: int | None
    name: str
    actions: int
    hidden: bool
    sent_at: str
    moves: str


def records(database: Database, day: date | None) -> Iterator[Record]:
    """The entries of one day or of all, in board order, streamed."""
    query = sa.select(runs).order_by(runs.c.day, runs.c.actions, runs.c.id)
    if day is not None:
        query = query.where(runs.c.day == day)
    with database.reading() as connection:
        rows = connection.execute(query.execution_options(yield_per=1000))
        for _, board in groupby(rows, lambda row: row.day):
            yield from _ranked(board)


def _ranked(board: Iterable[Any]) -> Iterator[Record]:
    """Counting as the rows pass is cheaper than a sum of tallies for each."""
    shown = 0
    for _, tied in groupby(board, lambda row: row.actions):
        rank = shown + 1
        for row in tied:
            shown += not row.hidden
            yield Record(
                id=row.id,
                date=row.day.isoformat(),
                rank=None if row.hidden else rank,
                name=row.name,
                actions=row.actions,
                hidden=row.hidden,
                sent_at=f"{row.sent_at:%Y-%m-%dT%H:%M:%SZ}",
                moves=row.moves,
            )


def set_hidden(database: Database, entry: int, *, hidden: bool) -> str:
    """Hide or show the player of an entry on every board. Returns the entry's name."""
    with database.writing() as connection:
        player, name = _find(connection, entry)
        connection.execute(
            players.update().where(players.c.secret_hash == player).values(hidden=hidden)
        )
        connection.execute(runs.update().where(runs.c.player == player).values(hidden=hidden))
    return name


def delete_player(database: Database, entry: int) -> tuple[str, int]:
    """Delete every run of an entry's player. Returns the entry's name and the number of runs."""
    with database.writing() as connection:
        player, name = _find(connection, entry)
        return name, remove_player(connection, player)


def _find(connection: sa.Connection, entry: int) -> tuple[bytes, str]:
    query = sa.select(runs.c.player, runs.c.name).where(runs.c.id == entry)
    found = connection.execute(query).first()
    if found is None:
        raise WinnableError(f"no entry has the id {entry}: see `winnable leaderboard list`")
    return found.player, found.name
