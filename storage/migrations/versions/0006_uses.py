"""Approvals that are used once, calls that find their earlier request, and a token's list of requests."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "uses",
        sa.Column("request_id", sa.String(), primary_key=True),
        sa.Column("status", sa.String(), nullable=False),
        sa.Column("token", sa.String()),
        sa.Column("used_at", sa.Float()),
        sa.Column("key_digest", sa.String()),
        sa.Column("report_by", sa.Float()),
        sa.Column("reported_at", sa.Float()),
        sa.Column("message", sa.Text()),
    )
    op.create_index("ix_uses_status_report_by", "uses", ["status", "report_by"], **_only("report_by IS NOT NULL"))
    # Their callers had no way to say that they acted on them.
    op.execute(
        "INSERT INTO uses (request_id, status) "
        "SELECT id, 'presumed' FROM requests WHERE run_id IS NULL AND status = 'approved'"
    )

    op.add_column("submissions", sa.Column("call_digest", sa.String()))
    op.add_column("submissions", sa.Column("heard_by", sa.String()))
    op.create_index("ix_submissions_call_digest", "submissions", ["call_digest"], **_only("call_digest IS NOT NULL"))
    op.create_index("ix_submissions_token_id", "submissions", ["token", "id"])
    op.create_index("ix_requests_status_id", "requests", ["status", "id"], **_only("run_id IS NULL"))


def _only(condition: str) -> dict[str, Any]:
    return {"sqlite_where": sa.text(condition), "postgresql_where": sa.text(condition)}
