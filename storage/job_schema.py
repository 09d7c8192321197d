"""Procrastinate's tables. It ships their migrations but keeps no record of them, so a comment on its table does."""

from pathlib import Path
from typing import Any

import psycopg
from procrastinate.schema import SchemaManager
from psycopg import sql

from sayso.storage.errors import StorageError

# Tables without the comment were made by Procrastinate 3.10, and this is its last migration.
_UNMARKED = "03.04.00_50_post_add_retry_failed_job_procedure.sql"
_MARK = "SELECT obj_description(oid, 'pg_class') FROM pg_class WHERE oid = to_regclass('procrastinate_jobs')"


def next_change(connection: psycopg.Connection[Any]) -> sql.Composed | None:
    """The script that brings the tables one migration nearer to the installed version's, unless they are there."""
    files = {file.name: file for file in sorted(Path(SchemaManager.get_migrations_path()).glob("*.sql"))}
    if (row := connection.execute(_MARK).fetchone()) is None:
        return _marked(SchemaManager.get_schema(), max(files))
    applied = row[0] or _UNMARKED
    if applied not in files:
        raise StorageError(
            f"The database's job tables are from a newer Procrastinate (migration {applied}). Upgrade Procrastinate."
        )
    name = next((name for name in files if name > applied), None)
    return _marked(files[name].read_text("utf-8"), name) if name else None


def _marked(script: str, name: str) -> sql.Composed:
    return sql.SQL(script) + sql.SQL("\n;COMMENT ON TABLE procrastinate_jobs IS {}").format(name)
