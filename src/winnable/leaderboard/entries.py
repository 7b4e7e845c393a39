"""Listing, hiding and deleting entries, which only the site's owner may do."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from itertools import groupby
from typing import Any, NamedTuple

import sqlalchemy as sa

from winnable.errors import WinnableError
from winnable.leaderboard.database import Database
from winnable.leaderboard.removal import HAS_RUNS, forget_players, remove_player
from winnable.leaderboard.tables import exists, hidden_ids, players, runs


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
        set_players_hidden(connection, [player], hidden)
    return name


def unhide_deleted(database: Database) -> int:
    """Show every hidden player who has no entry left, and count them."""
    with database.writing() as connection:
        query = sa.select(players.c.secret_hash).where(players.c.hidden, ~HAS_RUNS)
        chosen = connection.scalars(query).all()
        set_players_hidden(connection, chosen, False)
    return len(chosen)


def set_players_hidden(connection: sa.Connection, chosen: Sequence[bytes], hidden: bool) -> None:
    connection.execute(
        players.update().where(players.c.secret_hash.in_(chosen)).values(hidden=hidden)
    )
    connection.execute(runs.update().where(runs.c.player.in_(chosen)).values(hidden=hidden))
    if not hidden and exists(connection, hidden_ids):
        connection.execute(hidden_ids.delete().where(hidden_ids.c.player.in_(chosen)))
    forget_players(connection, chosen)


def delete_player(database: Database, entry: int) -> tuple[str, int]:
    """Delete every run of an entry's player. Returns the entry's name and the number of runs."""
    with database.writing() as connection:
        player, name = _find(connection, entry)
        return name, remove_player(connection, player)


def _find(connection: sa.Connection, entry: int) -> tuple[bytes, str]:
    query = sa.select(runs.c.player, runs.c.name).where(runs.c.id == entry)
    if found := connection.execute(query).first():
        return found.player, found.name
    deleted = sa.select(hidden_ids.c.player).where(hidden_ids.c.id == entry)
    if exists(connection, hidden_ids) and (player := connection.scalar(deleted)):
        return player, f"The player of deleted entry {entry}"
    raise WinnableError(f"no entry has the id {entry}: see `winnable leaderboard list`")
