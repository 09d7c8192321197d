"""Which database a URL names."""

from sayso.storage.database import Database
from sayso.storage.errors import StorageError
from sayso.storage.sqlite import Sqlite

POSTGRES_SCHEMES = ("postgresql://", "postgres://")


def database_at(url: str) -> Database:
    if not url.startswith(POSTGRES_SCHEMES):
        return Sqlite(url)
    try:
        from sayso.storage.postgres import Postgres
    except ImportError:
        raise StorageError("PostgreSQL needs Sayso's `postgres` extra: pip install '.[postgres]'") from None
    return Postgres(url)
