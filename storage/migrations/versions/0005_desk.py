"""A case's queue, owner and time to reply. Who is away or editing, internal notes, and senders marked as spam."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("cases", sa.Column("queue", sa.String(), nullable=False, server_default="default"))
    op.add_column("cases", sa.Column("routed", sa.Text()))
    op.add_column("cases", sa.Column("mailbox", sa.String()))
    op.add_column("cases", sa.Column("owner", sa.String()))
    op.add_column("cases", sa.Column("snoozed_until", sa.Float()))
    op.add_column("cases", sa.Column("waiting_since", sa.Float()))
    op.add_column("cases", sa.Column("reply_by", sa.Float()))
    op.add_column("cases", sa.Column("urgent", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.execute("UPDATE cases SET mailbox = 'default' WHERE number IN (SELECT case_number FROM letters)")
    _sparse_index("cases", "owner")
    _sparse_index("cases", "snoozed_until")
    op.add_column("skipped_mail", sa.Column("mailbox", sa.String(), nullable=False, server_default="default"))
    op.add_column("skipped_mail", sa.Column("queue", sa.String(), nullable=False, server_default="default"))

    op.create_table(
        "absences",
        sa.Column("person", sa.String(), primary_key=True),
        sa.Column("until", sa.Float()),
    )
    op.create_table(
        "open_forms",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("request_id", sa.String(), nullable=False, index=True),
        sa.Column("person", sa.String(), nullable=False),
        sa.Column("action", sa.String(), nullable=False),
        sa.Column("until", sa.Float(), nullable=False),
    )
    op.create_table(
        "notes",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("case_number", sa.Integer(), nullable=False, index=True),
        sa.Column("at", sa.Float(), nullable=False),
        sa.Column("author", sa.String(), nullable=False),
        sa.Column("asked", sa.Text()),
        sa.Column("text", sa.Text()),
    )
    op.create_table(
        "spam_senders",
        sa.Column("address", sa.String(), primary_key=True),
        sa.Column("case_number", sa.Integer(), nullable=False, index=True),
        sa.Column("at", sa.Float(), nullable=False),
        sa.Column("actor", sa.String(), nullable=False),
    )


def _sparse_index(table: str, column: str) -> None:
    op.create_index(f"ix_{table}_{column}", table, [column], **_only(f"{column} IS NOT NULL"))


def _only(condition: str) -> dict[str, Any]:
    return {"sqlite_where": sa.text(condition), "postgresql_where": sa.text(condition)}
