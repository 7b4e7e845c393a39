"""A mark for each erased entry, by which a restore knows to leave it out."""

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.create_table("erasures", sa.Column("mark", sa.LargeBinary, primary_key=True))
