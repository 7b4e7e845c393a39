"""An entry's id is never used again, so an id from an old list cannot name another player.

PostgreSQL's sequence already sees to that. SQLite needs AUTOINCREMENT, and so a new table.
"""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    connection = op.get_bind()
    if connection.dialect.name != "sqlite":
        return
    triggers = connection.scalars(
        sa.text("SELECT sql FROM sqlite_master WHERE type = 'trigger' AND tbl_name = 'runs'")
    ).all()
    with op.batch_alter_table(
        "runs", recreate="always", table_kwargs={"sqlite_autoincrement": True}
    ):
        pass
    for trigger in triggers:  # they went with the old table
        connection.exec_driver_sql(trigger)
