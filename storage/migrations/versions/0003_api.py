"""Tokens, what they submitted, and webhooks."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def _where_set(column: str) -> dict[str, Any]:
    return dict.fromkeys(("sqlite_where", "postgresql_where"), sa.text(f"{column} IS NOT NULL"))


def upgrade() -> None:
    op.create_table(
        "tokens",
        sa.Column("name", sa.String(), primary_key=True),
        sa.Column("digest", sa.String(), nullable=False),
        sa.Column("policies", sa.Text()),
        sa.Column("workflows", sa.Text()),
        sa.Column("created_at", sa.Float(), nullable=False),
        sa.Column("revoked_at", sa.Float()),
    )
    op.create_index("ix_tokens_digest", "tokens", ["digest"], unique=True)
    op.create_table(
        "submissions",
        sa.Column("id", sa.String(), primary_key=True),
        sa.Column("token", sa.String(), nullable=False),
        sa.Column("key_digest", sa.String()),
        sa.Column("body_digest", sa.String()),
    )
    op.create_index(
        "ix_submissions_key_digest_token",
        "submissions",
        ["key_digest", "token"],
        unique=True,
        **_where_set("key_digest"),
    )
    op.create_table(
        "webhooks",
        sa.Column("request_id", sa.String(), primary_key=True),
        sa.Column("token", sa.String(), nullable=False),
        sa.Column("url", sa.String(), nullable=False),
        sa.Column("due_at", sa.Float()),
        sa.Column("attempts", sa.Integer(), nullable=False),
    )
    op.create_index("ix_webhooks_token_due_at", "webhooks", ["token", "due_at"], **_where_set("due_at"))
