"""What a restore and the daily notices remember, and an index for wide joins."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("tokens", sa.Column("suspended_at", sa.Float()))
    op.create_table(
        "marks",
        sa.Column("name", sa.String(), primary_key=True),
        sa.Column("at", sa.Float(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
    )
    op.drop_index("ix_steps_run_id", "steps")
    op.create_index("ix_steps_run_id_parent_id_node", "steps", ["run_id", "parent_id", "node"])
