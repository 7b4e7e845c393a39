"""What the routes ask of the database. The statements are built once, since that is their cost."""

from datetime import UTC, date
from typing import NamedTuple

import sqlalchemy as sa

from winnable.leaderboard.database import Database
from winnable.leaderboard.messages import Board, Entry, OwnRow, Standing
from winnable.leaderboard.runs import Run
from winnable.leaderboard.tables import players, runs, tallies


class Cursor(NamedTuple):
    """A place in a board's order. Unlike an offset, it costs the same however deep it is."""

    actions: int = 0
    id: int = 0

    @classmethod
    def parse(cls, text: str) -> "Cursor":
        return cls(*map(int, text.split("-")))

    def __str__(self) -> str:
        return f"{self.actions}-{self.id}"


CURSOR_PATTERN = r"^[0-9]{1,4}-[0-9]{1,18}$"

_TALLIED = sa.select(sa.func.coalesce(sa.func.sum(tallies.c.runs), 0))
_AHEAD = _TALLIED.where(tallies.c.day == runs.c.day, tallies.c.actions < runs.c.actions)
RANK = (_AHEAD.scalar_subquery() + 1).label("rank")

_ON_DAY = runs.c.day == sa.bindparam("day")
_TOTAL = _TALLIED.where(tallies.c.day == sa.bindparam("day"))
_OWN_ROW = sa.select(runs.c.id, RANK, runs.c.name, runs.c.actions, runs.c.hidden).where(
    _ON_DAY, runs.c.player == sa.bindparam("player")
)
_PAGE = (
    sa.select(runs.c.id, RANK, runs.c.name, runs.c.actions)
    .where(
        _ON_DAY,
        runs.c.hidden == sa.false(),
        sa.tuple_(runs.c.actions, runs.c.id)
        > sa.tuple_(sa.bindparam("actions"), sa.bindparam("id")),
    )
    .order_by(runs.c.actions, runs.c.id)
    .limit(sa.bindparam("limit"))
)
# The idle update locks the row, so one player's submissions and their hiding happen in turn.
_LOCK_PLAYER = sa.text(
    "INSERT INTO players (secret_hash, hidden) VALUES (:player, false)"
    " ON CONFLICT (secret_hash) DO UPDATE SET hidden = players.hidden RETURNING hidden"
).columns(players.c.hidden)
_INSERT_RUN = runs.insert()
_UPDATE_RUN = runs.update().where(runs.c.id == sa.bindparam("entry"))


def record(database: Database, run: Run) -> Standing:
    """Keep the player's best run of the day, under their latest name, and return that row."""
    key = {"day": run.day, "player": run.player}
    line = {
        "name": run.name,
        "actions": len(run.moves),
        "moves": " ".join(run.moves),
        "sent_at": run.sent_at.astimezone(UTC).replace(tzinfo=None),
    }
    with database.writing() as connection:
        hidden = connection.execute(_LOCK_PLAYER, {"player": run.player}).scalar_one()
        best = connection.execute(_OWN_ROW, key).first()
        if best is None:
            connection.execute(_INSERT_RUN, {**key, **line, "hidden": hidden})
        elif len(run.moves) < best.actions:
            connection.execute(_UPDATE_RUN, {"entry": best.id, **line})
        elif run.name != best.name:
            connection.execute(_UPDATE_RUN, {"entry": best.id, "name": run.name})
        return Standing(**connection.execute(_OWN_ROW, key).one()._mapping)


def read_board(
    database: Database, day: date, after: Cursor, limit: int, player: bytes | None, *, is_open: bool
) -> Board:
    with database.reading() as connection:
        page = {"day": day, "actions": after.actions, "id": after.id, "limit": limit + 1}
        rows = connection.execute(_PAGE, page).all()
        total = connection.execute(_TOTAL, {"day": day}).scalar_one()
        own = player and connection.execute(_OWN_ROW, {"day": day, "player": player}).first()
    shown = rows[:limit]
    you = None
    if own:
        index = next((i for i, row in enumerate(shown) if row.id == own.id), None)
        you = OwnRow(**own._mapping, index=index)
    return Board(
        entries=[Entry(rank=rank, name=name, actions=actions) for _, rank, name, actions in shown],
        total=total,
        next=str(Cursor(shown[-1].actions, shown[-1].id)) if len(rows) > limit else None,
        open=is_open,
        you=you,
    )


def check_health(database: Database) -> None:
    with database.reading() as connection:
        connection.execute(_TOTAL, {"day": date.min})
