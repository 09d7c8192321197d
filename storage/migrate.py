"""Bringing a database to this release's format."""

import sqlite3
from contextlib import closing
from pathlib import Path

from sayso.storage.errors import StorageError
from sayso.storage.sqlite import connect

MIGRATIONS = Path(__file__).with_name("migrations")
# Each file is named after its revision, so that a database which is up to date needs no import of Alembic.
REVISIONS = sorted(file.name[:4] for file in MIGRATIONS.glob("versions/[0-9]*.py"))


def is_current(path: Path) -> bool:
    """Whether the database has this release's format. One from a newer release is refused."""
    with closing(connect(path)) as connection:
        revision = _revision(connection)
    if revision is not None and revision not in REVISIONS:
        raise StorageError(
            f"{path} was written by a newer release of Sayso (format {revision}; this one knows up to "
            f"{REVISIONS[-1]}). Upgrade Sayso. The database was not changed."
        )
    return revision == REVISIONS[-1]


def migrate(path: Path, target: str = "head") -> None:
    """Apply the missing migrations, all or none."""
    from alembic import command
    from alembic.config import Config
    from sqlalchemy import NullPool, create_engine
    from sqlalchemy.exc import DBAPIError

    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    try:
        with create_engine("sqlite://", creator=lambda: connect(path), poolclass=NullPool).begin() as connection:
            # The driver would run each CREATE outside any transaction.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            config.attributes["connection"] = connection
            command.upgrade(config, target)
    except DBAPIError as error:
        raise StorageError(f"Cannot bring {path} up to date: {error.orig}. It was not changed.") from error


def _revision(connection: sqlite3.Connection) -> str | None:
    if not connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'alembic_version'").fetchall():
        return None
    rows = connection.execute("SELECT version_num FROM alembic_version").fetchall()
    return rows[0][0] if rows else None
