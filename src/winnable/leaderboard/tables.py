"""The tables as they stand after the last migration."""

import sqlalchemy as sa

metadata = sa.MetaData()

#: `secret_hash` is the SHA-256 of the secret that the player's browser keeps.
players = sa.Table(
    "players",
    metadata,
    sa.Column("secret_hash", sa.LargeBinary, primary_key=True),
    sa.Column("hidden", sa.Boolean, nullable=False),
)

#: Each player's best run of each day. `hidden` repeats the player's, so one index serves a board.
runs = sa.Table(
    "runs",
    metadata,
    sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
    sa.Column("day", sa.Date, nullable=False),
    sa.Column("player", sa.LargeBinary, sa.ForeignKey("players.secret_hash"), nullable=False),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("actions", sa.Integer, nullable=False),
    sa.Column("hidden", sa.Boolean, nullable=False),
    sa.Column("sent_at", sa.DateTime, nullable=False),  # UTC
    sa.Column("moves", sa.Text, nullable=False),
    sa.Index("runs_by_player", "player", "day", unique=True),
    sa.Index("runs_in_order", "day", "hidden", "actions", "id"),
    sqlite_autoincrement=True,
)

#: How many visible runs of a day took each number of actions. Triggers on `runs` keep it, and a
#: rank is a sum over it, whose cost does not grow with the number of players.
tallies = sa.Table(
    "tallies",
    metadata,
    sa.Column("day", sa.Date, primary_key=True),
    sa.Column("actions", sa.Integer, primary_key=True),
    sa.Column("runs", sa.Integer, nullable=False),
    sqlite_with_rowid=False,
)

#: The ids that a hidden player's deleted runs had, so that the player can be shown again.
hidden_ids = sa.Table(
    "hidden_ids",
    metadata,
    sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("player", sa.LargeBinary, nullable=False),
)

#: For each entry that its player or the host erased, a hash that only that entry gives. It says
#: nothing by itself, and keeps the entry from coming back with a backup.
erasures = sa.Table("erasures", metadata, sa.Column("mark", sa.LargeBinary, primary_key=True))


def exists(connection: sa.Connection, table: sa.Table) -> bool:
    """Commands and backups also meet databases that lack the later migrations."""
    return sa.inspect(connection).has_table(table.name)
