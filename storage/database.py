"""What the store needs of a database, whether SQLite or PostgreSQL."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager
from enum import Enum
from typing import Any

import sqlalchemy

from sayso.storage.errors import Locked, StorageError

# Slack waits three seconds for an acknowledgement, so a writer gives up before that.
BUSY_SECONDS: float = 2


class Role(Enum):
    """Who takes charge of the queues. A command that only reads and writes beside them has no role."""

    SERVER = 1
    RUNNER = 2
    COPY = 3


class Connection:
    """One connection, whose transactions its owner begins and ends.

    `run` takes a statement built on the tables. `execute` takes SQL that both databases understand, with `?` for a
    parameter, straight to the driver. That is ten to fifty times faster, and kept for what a benchmark needs.
    """

    execute: Callable[..., Any]
    executemany: Callable[[str, Sequence[Sequence[Any]]], Any]

    def __init__(self, engine: sqlalchemy.Engine) -> None:
        self._alchemy = engine.connect()
        self.dialect = engine.dialect.name
        self.driver: Any = self._alchemy.connection.driver_connection

    def run(self, statement: sqlalchemy.Executable) -> "sqlalchemy.CursorResult[*tuple[Any, ...]]":
        return self._alchemy.execute(statement)

    def close(self) -> None:
        # Closing alone would first roll back, which fails if the other end is gone.
        self._alchemy.invalidate()
        self._alchemy.close()


def engine_on(url: str, open_driver: Callable[[], Any]) -> sqlalchemy.Engine:
    """An engine that begins no transaction, keeps no connection, and raises the driver's own errors."""
    engine = sqlalchemy.create_engine(
        url, creator=open_driver, poolclass=sqlalchemy.NullPool, isolation_level="AUTOCOMMIT"
    )
    sqlalchemy.event.listen(engine, "handle_error", lambda context: context.original_exception, retval=True)
    return engine


class Database(ABC):
    # For messages. It never holds a password.
    name: str
    # Whether several processes may work its queues.
    is_shared: bool
    # Writers go one at a time in either database, so every rule sees the same world, and the audit chain is one chain.
    begin_write: str
    begin_read: str
    # Any error of the driver, and those after which the transaction is lost.
    error: type[Exception]
    fatal_error: type[Exception]

    @abstractmethod
    def connect(self, *, patient: bool = True) -> Connection:
        """One that is not patient waits for no lock. Only SQLite is asked for that."""

    @abstractmethod
    def prepared(self, role: Role | None) -> AbstractContextManager[None]:
        """Bring it to this release's format. With a role, keep out those that it cannot work beside."""

    @abstractmethod
    def migrating(self) -> AbstractContextManager[sqlalchemy.Connection]:
        """A transaction for Alembic, which nobody else has at the same time."""

    @abstractmethod
    def has_table(self, connection: Connection, name: str) -> bool: ...

    @abstractmethod
    def is_lock(self, error: Exception) -> bool:
        """Whether the error says that the wait for a lock is up."""

    def is_cut(self, connection: Connection) -> bool:
        """Whether the other end has closed it."""
        return False

    def check_exists(self) -> None:
        """Refuse a database that Sayso has never used."""
        with self.errors(), closing(self.connect()) as connection:
            if not self.has_table(connection, "alembic_version"):
                raise StorageError(f"There is no Sayso database at {self.name}. Check the setting `database`.")

    def announce(self, connection: Connection, signals: set[Hashable]) -> None:  # noqa: B027
        """Have other processes hear of these signals when the transaction commits."""

    async def hear(self, on_signal: Callable[[str], None], on_gap: Callable[[], None]) -> None:  # noqa: B027
        """Pass on what other processes announce, until cancelled."""

    def scrub(self) -> None:  # noqa: B027
        """Leave no deleted text on disk, as far as that is in our hands."""

    def after_copy(self, connection: Connection) -> None:  # noqa: B027
        """Catch up with rows that were inserted with their numbers."""

    @contextmanager
    def errors(self) -> Iterator[None]:
        try:
            yield
        except (self.error, OSError) as error:
            # Further lines may quote a row.
            cause = str(error).partition("\n")[0]
            kind = Locked if self.is_lock(error) else StorageError
            raise kind(f"Cannot use the database {self.name}: {cause}.") from error
