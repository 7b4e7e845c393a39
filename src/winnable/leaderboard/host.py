"""What only the host may ask of the database."""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

import sqlalchemy as sa

from winnable.errors import WinnableError
from winnable.leaderboard.database import Database
from winnable.leaderboard.store import RANK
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
    query = sa.select(runs, RANK).order_by(runs.c.day, runs.c.actions, runs.c.id)
    if day is not None:
        query = query.where(runs.c.day == day)
    with database.reading() as connection:
        for row in connection.execute(query.execution_options(yield_per=1000)):
            yield Record(
                id=row.id,
                date=row.day.isoformat(),
                rank=None if row.hidden else row.rank,
                name=row.name,
                actions=row.actions,
                hidden=row.hidden,
                sent_at=f"{row.sent_at:%Y-%m-%dT%H:%M:%SZ}",
                moves=row.moves,
            )


def set_hidden(database: Database, entry: int, *, hidden: bool) -> str:
    """Hide or show the player of an entry on every board. Returns the entry's name."""
    with database.writing() as connection:
        found = connection.execute(
            sa.select(runs.c.player, runs.c.name).where(runs.c.id == entry)
        ).first()
        if found is None:
            raise WinnableError(f"no entry has the id {entry}: see `winnable leaderboard list`")
        player, name = found
        connection.execute(
            players.update().where(players.c.secret_hash == player).values(hidden=hidden)
        )
        connection.execute(runs.update().where(runs.c.player == player).values(hidden=hidden))
    return str(name)
