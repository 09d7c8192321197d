"""The sources of drafts, and how much of each draft its reviewers changed."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    _add_sources()
    _add_index()
    op.create_table(
        "source_vectors",
        sa.Column("id", sa.Integer(), primary_key=True, autoincrement=False),
        sa.Column("shelf", sa.String(), nullable=False),
        sa.Column("model", sa.String(), nullable=False),
        *_padding(),
        sa.Column("vector", sa.LargeBinary(), nullable=False),
    )
    op.create_index("ix_source_vectors_model_shelf_id", "source_vectors", ["model", "shelf", "id"])
    op.add_column("replies", sa.Column("words", sa.Integer()))
    op.add_column("replies", sa.Column("words_changed", sa.Integer()))


def _add_sources() -> None:
    op.create_table(
        "sources",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("shelf", sa.String(), nullable=False),
        sa.Column("origin", sa.String(), nullable=False),
        sa.Column("file", sa.String()),
        sa.Column("case_number", sa.Integer()),
        sa.Column("at", sa.Float()),
        *_padding(),
        sa.Column("customer", sa.String()),
        sa.Column("heading", sa.String()),
        sa.Column("text", sa.String(), nullable=False),
        sa.Column("reply", sa.String()),
        sa.Column("terms", sa.String(), nullable=False),
        sqlite_autoincrement=True,
    )
    for name in ("origin", "id"):
        op.create_index(f"ix_sources_shelf_{name}", "sources", ["shelf", name])
    for name in ("case_number", "at"):
        is_set = sa.text(f"{name} IS NOT NULL")
        op.create_index(f"ix_sources_{name}", "sources", [name], sqlite_where=is_set, postgresql_where=is_set)


def _add_index() -> None:
    op.create_table(
        "source_terms",
        sa.Column("term", sa.String(), primary_key=True),
        sa.Column("sources", sa.Integer(), nullable=False),
        sqlite_with_rowid=False,
    )
    if op.get_bind().dialect.name == "sqlite":
        options = "content='', tokenize='ascii', detail='none', columnsize=0"
        for number in (0, 1):
            op.execute(f"CREATE VIRTUAL TABLE source_index_{number} USING fts5(terms, {options})")
        op.execute("CREATE TABLE source_index_state (live INTEGER, is_stale INTEGER, swept_to INTEGER)")
        op.execute("INSERT INTO source_index_state VALUES (0, 0, NULL)")
    else:
        # Each look reads the whole pending list, and a writer who fills it has to empty it.
        vector = "array_to_tsvector(string_to_array(terms, ' '))"
        op.execute(f"CREATE INDEX source_index ON sources USING gin (({vector})) WITH (gin_pending_list_limit = 64)")


def _padding() -> list[sa.Column[bytes]]:
    """Pushes the columns after it into overflow pages, which SQLite never moves, and wipes when the row is deleted.

    The start of a row is moved whenever its neighbours go, and pieces of it stay behind.
    """
    if op.get_bind().dialect.name != "sqlite":
        return []
    size = op.get_bind().exec_driver_sql("PRAGMA page_size").scalar()
    return [sa.Column("padding", sa.LargeBinary(), server_default=sa.text(f"(zeroblob({size}))"))]
