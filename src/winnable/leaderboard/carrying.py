"""Carrying removals and hiding into an older copy of a database, which must not undo them."""

from typing import Any, NamedTuple

import sqlalchemy as sa

from winnable.leaderboard.entries import set_players_hidden
from winnable.leaderboard.removal import erasure_mark, remove_player
from winnable.leaderboard.tables import erasures, exists, hidden_ids, players, runs


class Removals(NamedTuple):
    """What a database knows of who must not be shown."""

    marks: set[bytes]
    #: Whether each player that it knows is hidden.
    hidden: dict[bytes, bool]
    #: The ids by which a hidden player can be shown again, and whose they are.
    ids: dict[int, bytes]


def read_removals(connection: sa.Connection) -> Removals:
    def rows(table: sa.Table) -> list[Any]:
        return [*connection.execute(sa.select(table))] if exists(connection, table) else []

    hidden_runs = connection.execute(sa.select(runs.c.id, runs.c.player).where(runs.c.hidden))
    ids = dict([*hidden_runs, *rows(hidden_ids)])
    return Removals({mark for (mark,) in rows(erasures)}, dict(rows(players)), ids)


def repeat_removals(later: Removals, connection: sa.Connection) -> int:
    """Hide and erase as a later database has done. Returns the number of entries erased."""
    own = read_removals(connection)
    for player, is_hidden in later.hidden.items():
        if is_hidden and player not in own.hidden:
            connection.execute(players.insert(), {"secret_hash": player, "hidden": True})
        elif own.hidden.get(player, is_hidden) != is_hidden:
            set_players_hidden(connection, [player], is_hidden)
    entries = connection.execute(sa.select(runs.c.id, runs.c.player)).all()
    # A removal takes all of a player's entries, so one mark is enough to know them by.
    left = {player for entry, player in entries if erasure_mark(entry, player) in later.marks}
    count = sum(remove_player(connection, player) for player in left)
    own = read_removals(connection)
    new_rows: dict[sa.Table, list[dict[str, object]]] = {
        erasures: [{"mark": mark} for mark in later.marks - own.marks],
        hidden_ids: [{"id": n, "player": later.ids[n]} for n in later.ids.keys() - own.ids.keys()],
    }
    for table, rows in new_rows.items():
        if rows and exists(connection, table):
            connection.execute(table.insert(), rows)
    return count
