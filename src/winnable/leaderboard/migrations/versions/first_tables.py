"""Players, their runs, and the tallies that rank them."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None

_UNCOUNT_OLD = """
    UPDATE tallies SET runs = runs - 1 WHERE day = OLD.day AND actions = OLD.actions
        AND NOT OLD.hidden;
"""
_COUNT_NEW = """
    INSERT INTO tallies (day, actions, runs) SELECT NEW.day, NEW.actions, 1 WHERE NOT NEW.hidden
        ON CONFLICT (day, actions) DO UPDATE SET runs = tallies.runs + 1;
"""
_TRIGGERS = {
    "tally_insert": ("INSERT", _COUNT_NEW),
    "tally_update": ("UPDATE OF day, actions, hidden", _UNCOUNT_OLD + _COUNT_NEW),
    "tally_delete": ("DELETE", _UNCOUNT_OLD),
}


def upgrade() -> None:
    op.create_table(
        "players",
        sa.Column("secret_hash", sa.LargeBinary, primary_key=True),
        sa.Column("hidden", sa.Boolean, nullable=False),
    )
    op.create_table(
        "runs",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        sa.Column("day", sa.Date, nullable=False),
        sa.Column("player", sa.LargeBinary, sa.ForeignKey("players.secret_hash"), nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("actions", sa.Integer, nullable=False),
        sa.Column("hidden", sa.Boolean, nullable=False),
        sa.Column("sent_at", sa.DateTime, nullable=False),
        sa.Column("moves", sa.Text, nullable=False),
    )
    op.create_index("runs_by_player", "runs", ["player", "day"], unique=True)
    op.create_index("runs_in_order", "runs", ["day", "hidden", "actions", "id"])
    op.create_table(
        "tallies",
        sa.Column("day", sa.Date, primary_key=True),
        sa.Column("actions", sa.Integer, primary_key=True),
        sa.Column("runs", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    for name, (event, body) in _TRIGGERS.items():
        action = f"BEGIN {body} END"
        if op.get_bind().dialect.name == "postgresql":
            op.execute(
                f"CREATE FUNCTION {name}() RETURNS trigger LANGUAGE plpgsql"
                f" AS $$ BEGIN {body} RETURN NULL; END $$"
            )
            action = f"EXECUTE FUNCTION {name}()"
        op.execute(f"CREATE TRIGGER {name} AFTER {event} ON runs FOR EACH ROW {action}")
