"""Switches, erasure and digests."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "switches",
        sa.Column("name", sa.String(), primary_key=True),
        sa.Column("actor", sa.String(), nullable=False),
        sa.Column("at", sa.Float(), nullable=False),
    )
    op.add_column("runs", sa.Column("erased_at", sa.Float()))
    op.create_index(
        "ix_runs_ended_at_id",
        "runs",
        ["ended_at", "id"],
        sqlite_where=sa.text("erased_at IS NULL AND ended_at IS NOT NULL"),
    )
    op.create_index("ix_audit_request_id", "audit", ["request_id"], sqlite_where=sa.text("run_id IS NULL"))
    op.create_index("ix_posts_address", "posts", ["address"], sqlite_where=sa.text("kind IN ('escalation', 'digest')"))
    op.add_column("steps", sa.Column("job_id", sa.BigInteger()))
    op.add_column("steps", sa.Column("position", sa.Integer(), nullable=False, server_default="0"))
