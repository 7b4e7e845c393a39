"""What the routes ask of the database. The statements are built once, since that is their cost."""

from collections.abc import Callable
from datetime import UTC, date, datetime
from itertools import groupby
from typing import Any, NamedTuple

import sqlalchemy as sa

from winnable.leaderboard.database import Database
from winnable.leaderboard.removal import remove_player
from winnable.leaderboard.runs import Run
from winnable.leaderboard.schemas import Board, Entry, OwnRow, Removal, Renaming, Standing
from winnable.leaderboard.spread import band_of, spread
from winnable.leaderboard.tables import runs, tallies


class Cursor(NamedTuple):
    """A place in a board's order. Unlike an offset, it costs the same however deep it is."""

    actions: int = 0
    id: int = 0

    @classmethod
    def parse(cls, text: str) -> "Cursor":
        return cls(*map(int, text.split("-")))

    def __str__(self) -> str:
        return f"{self.actions}-{self.id}"


class Page(NamedTuple):
    day: date
    after: Cursor
    limit: int
    is_open: bool


class BoardQuery(NamedTuple):
    page: Page
    player: bytes | None


class Rename(NamedTuple):
    player: bytes
    name: str
    since: date


class Remove(NamedTuple):
    player: bytes
    before: datetime | None = None


CURSOR_PATTERN = r"^[0-9]{1,4}-[0-9]{1,18}$"

_TALLIED = sa.select(sa.func.coalesce(sa.func.sum(tallies.c.runs), 0))
_AHEAD = _TALLIED.where(tallies.c.day == runs.c.day, tallies.c.actions < runs.c.actions)
_RANK = (_AHEAD.scalar_subquery() + 1).label("rank")

_ON_DAY = runs.c.day == sa.bindparam("day")
_TALLIES = (
    sa.select(tallies.c.actions, tallies.c.runs)
    .where(tallies.c.day == sa.bindparam("day"), tallies.c.runs > 0)
    .order_by(tallies.c.actions)
)
_OWN_ROW = sa.select(runs.c.id, _RANK, runs.c.name, runs.c.actions, runs.c.hidden).where(
    _ON_DAY, runs.c.player == sa.bindparam("player")
)
_PAGE = (
    sa.select(runs.c.id, _RANK, runs.c.name, runs.c.actions)
    .where(
        _ON_DAY,
        runs.c.hidden == sa.false(),
        sa.tuple_(runs.c.actions, runs.c.id)
        > sa.tuple_(sa.bindparam("actions"), sa.bindparam("id")),
    )
    .order_by(runs.c.actions, runs.c.id)
    .limit(sa.bindparam("limit"))
)
_ADD_PLAYER = sa.text(
    "INSERT INTO players (secret_hash, hidden) VALUES (:player, false) ON CONFLICT DO NOTHING"
)
_KEEP_BEST = sa.text("""
    INSERT INTO runs AS best (day, player, name, actions, moves, sent_at, hidden)
    VALUES (:day, :player, :name, :actions, :moves, :sent_at,
        (SELECT hidden FROM players WHERE secret_hash = :player))
    ON CONFLICT (player, day) DO UPDATE SET
        name = :name,
        actions = CASE WHEN :actions < best.actions THEN :actions ELSE best.actions END,
        moves = CASE WHEN :actions < best.actions THEN :moves ELSE best.moves END,
        sent_at = CASE WHEN :actions < best.actions THEN :sent_at ELSE best.sent_at END
""").bindparams(sa.bindparam("day", type_=sa.Date), sa.bindparam("sent_at", type_=sa.DateTime))


def write(database: Database, batch: list[Run | Rename | Remove]) -> list[Any]:
    """Record, rename and remove in the order asked, so that no removal is overtaken."""
    writers: dict[type, Callable[..., list[Any]]] = {Run: record, Rename: rename, Remove: remove}
    return [
        answer
        for kind, changes in groupby(batch, type)
        for answer in writers[kind](database, list(changes))
    ]


def rename(database: Database, batch: list[Rename]) -> list[Renaming]:
    updates = [
        runs.update().where(runs.c.player == player, runs.c.day >= since).values(name=name)
        for player, name, since in batch
    ]
    with database.writing() as connection:
        return [Renaming(renamed=connection.execute(update).rowcount) for update in updates]


def remove(database: Database, batch: list[Remove]) -> list[Removal]:
    with database.writing() as connection:
        return [Removal(removed=remove_player(connection, *change)) for change in batch]


def record(database: Database, batch: list[Run]) -> list[Standing]:
    """Keep each player's best run of the day, under their latest name, and return those rows."""
    rows = [
        {
            "day": run.day,
            "player": run.player,
            "name": run.name,
            "actions": len(run.moves),
            "moves": " ".join(run.moves),
            "sent_at": run.sent_at.astimezone(UTC).replace(tzinfo=None),
        }
        for run in batch
    ]
    with database.writing() as connection:
        connection.execute(_ADD_PLAYER, rows)
        connection.execute(_KEEP_BEST, rows)
        return [Standing(**connection.execute(_OWN_ROW, row).one()._mapping) for row in rows]


def read_boards(database: Database, batch: list[BoardQuery]) -> list[Board]:
    with database.reading() as connection:
        pages = {page: _read_page(connection, page) for page in {query.page for query in batch}}
        boards = []
        for page, player in batch:
            board, ids = pages[page]
            own = (
                player and connection.execute(_OWN_ROW, {"day": page.day, "player": player}).first()
            )
            if own:
                index = ids.index(own.id) if own.id in ids else None
                band = None if own.hidden else band_of(own.actions, board.spread)
                you = OwnRow(**own._mapping, index=index, band=band)
                board = board.model_copy(update={"you": you})
            boards.append(board)
        return boards


def _read_page(connection: sa.Connection, page: Page) -> tuple[Board, list[int]]:
    """The page as anyone sees it, and the ids of its entries."""
    place = {"day": page.day, "limit": page.limit + 1, **page.after._asdict()}
    rows = connection.execute(_PAGE, place).all()
    shown = rows[: page.limit]
    bands = spread(connection.execute(_TALLIES, {"day": page.day}).all())
    board = Board(
        entries=[Entry(rank=rank, name=name, actions=actions) for _, rank, name, actions in shown],
        total=sum(band.runs for band in bands),
        next=str(Cursor(shown[-1].actions, shown[-1].id)) if len(rows) > page.limit else None,
        open=page.is_open,
        you=None,
        spread=bands,
    )
    return board, [entry_id for entry_id, *_ in shown]
