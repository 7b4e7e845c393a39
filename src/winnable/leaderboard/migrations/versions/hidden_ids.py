"""The ids of a hidden player's deleted entries, by which they can still be shown again."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.create_table(
        "hidden_ids",
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("player", sa.LargeBinary, nullable=False),
    )
