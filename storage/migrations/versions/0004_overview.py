"""The indexes behind the inbox and the report."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    for table, columns, where in (
        ("requests", ["policy", "rung", "created_at", "requester", "quorum", "id"], "status = 'pending'"),
        ("requests", ["requester"], "requester IS NOT NULL AND run_id IS NULL"),
        ("requests", ["receipt"], "receipt = 'retrying'"),
        ("requests", ["decided_at"], "decided_at IS NOT NULL"),
        ("requests", ["decided_at", "quorum"], "quorum > 1"),
        ("runs", ["starter", "created_at", "ended_at", "id"], "starter IS NOT NULL"),
        ("runs", ["status", "created_at", "id"], "ended_at IS NULL"),
        ("events", ["at", "data"], "kind = 'model'"),
    ):
        name = "_".join(["ix", table, *columns])
        op.create_index(name, table, columns, sqlite_where=sa.text(where), postgresql_where=sa.text(where))
