"""The sources of drafts, and how much of each draft its reviewers changed."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "sources",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("shelf", sa.String(), nullable=False),
        sa.Column("origin", sa.String(), nullable=False),
        sa.Column("text", sa.String(), nullable=False),
        sa.Column("heading", sa.String()),
        sa.Column("file", sa.String()),
        sa.Column("reply", sa.String()),
        sa.Column("case_number", sa.Integer()),
        sa.Column("customer", sa.String()),
        sa.Column("at", sa.Float()),
        sqlite_autoincrement=True,
    )
    for columns in (["shelf", "origin"], ["case_number"], ["customer"], ["at"]):
        is_set = sa.text(f"{columns[0]} IS NOT NULL")
        name = "_".join(["ix_sources", *columns])
        op.create_index(name, "sources", columns, sqlite_where=is_set, postgresql_where=is_set)

    op.add_column("replies", sa.Column("words", sa.Integer()))
    op.add_column("replies", sa.Column("words_changed", sa.Integer()))
