"""Letters, the mailbox's position, and the queue of imports."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "letters",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("case_number", sa.Integer(), nullable=False),
        sa.Column("at", sa.Float(), nullable=False),
        sa.Column("request_id", sa.String()),
        sa.Column("message_id", sa.String()),
        sa.Column("ancestors", sa.Text()),
        sa.Column("sender", sa.String()),
        sa.Column("address", sa.String()),
        sa.Column("waiting", sa.Text()),
        sa.Column("original", sa.Text()),
    )
    op.create_index("ix_letters_case_number", "letters", ["case_number"])
    for column, present in {
        "message_id": "message_id",
        "sender": "sender",
        "address": "address",
        "id": "waiting",
    }.items():
        only = sa.text(f"{present} IS NOT NULL")
        op.create_index(f"ix_letters_{column}", "letters", [column], sqlite_where=only, postgresql_where=only)
    op.create_table("seen_mail", sa.Column("digest", sa.String(), primary_key=True))
    op.create_table(
        "mailboxes",
        sa.Column("id", sa.String(), primary_key=True),
        sa.Column("uid_validity", sa.BigInteger(), nullable=False),
        sa.Column("last_uid", sa.BigInteger(), nullable=False),
        sa.Column("history_uid", sa.BigInteger(), nullable=False),
        sa.Column("retry", sa.Text()),
    )
    op.create_table(
        "imports",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("run_id", sa.String(), nullable=False),
        sa.Column("admitted", sa.Boolean(), nullable=False),
    )
    op.create_index("ix_imports_admitted", "imports", ["admitted", "id"])
