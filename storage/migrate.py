"""Bringing a database to this release's format."""

from contextlib import closing
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from sayso.storage.database import Database
from sayso.storage.errors import StorageError

MIGRATIONS = Path(__file__).with_name("migrations")
# Each file is named after its revision, so that a database which is up to date needs no import of Alembic.
REVISIONS = sorted(file.name[:4] for file in MIGRATIONS.glob("versions/[0-9]*.py"))


def is_current(database: Database) -> bool:
    """Whether the database has this release's format. One from a newer release is refused."""
    with closing(database.connect()) as connection:
        is_new = not database.has_table(connection, "alembic_version")
        rows = [] if is_new else connection.execute("SELECT version_num FROM alembic_version").fetchall()
    revision = rows[0][0] if rows else None
    if revision is not None and revision not in REVISIONS:
        raise StorageError(
            f"{database.name} was written by a newer release of Sayso (format {revision}; this one knows up to "
            f"{REVISIONS[-1]}). Upgrade Sayso. The database was not changed."
        )
    return revision == REVISIONS[-1]


def migrate(database: Database, target: str = "head") -> None:
    """Apply the missing migrations, all or none."""
    from alembic import command
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    try:
        with database.migrating() as connection:
            config.attributes["connection"] = connection
            command.upgrade(config, target)
    except DBAPIError as error:
        raise StorageError(f"Cannot bring {database.name} up to date: {error.orig}. It was not changed.") from error
