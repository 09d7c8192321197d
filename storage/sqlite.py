"""SQLite: one file, worked by one process."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path

import sqlalchemy
from filelock import FileLock, Timeout

from sayso.storage.database import BUSY_SECONDS, Connection, Database, Role, engine_on
from sayso.storage.errors import StorageError
from sayso.storage.migrate import is_current, migrate


class SqliteConnection(Connection):
    def __init__(self, engine: sqlalchemy.Engine) -> None:
        super().__init__(engine)
        self.execute, self.executemany = self.driver.execute, self.driver.executemany


class Sqlite(Database):
    is_shared = False
    begin_write, begin_read = "BEGIN IMMEDIATE", "BEGIN"
    # A full disk may have rolled back the whole transaction already.
    error, fatal_error = sqlite3.DatabaseError, sqlite3.OperationalError

    def __init__(self, url: str) -> None:
        file = url.removeprefix("sqlite:///")
        if file in (url, "", ":memory:"):
            # Only the scheme is shown, since the rest may hold a password.
            raise StorageError(
                f'Cannot use a database that starts with "{url.partition(":")[0]}" and names no SQLite file. '
                'Write it like "sqlite:///sayso.db" or "postgresql://user@host/name".'
            )
        self.path = Path(file).resolve()
        self.name = str(self.path)
        self._engines = {patient: engine_on("sqlite://", partial(self._open, patient)) for patient in (True, False)}

    def connect(self, *, patient: bool = True) -> Connection:
        return SqliteConnection(self._engines[patient])

    def _open(self, patient: bool = True) -> sqlite3.Connection:
        timeout = BUSY_SECONDS if patient else 0
        connection = sqlite3.connect(
            self.path, timeout=timeout, isolation_level=None, check_same_thread=False, cached_statements=512
        )
        try:
            # For a new file. A commit changes a few bytes in each of about ten pages, and writes them whole.
            connection.execute("PRAGMA page_size = 2048")
            connection.execute("PRAGMA journal_mode = WAL")
            # After 8 MB. Each checkpoint costs three more syncs.
            connection.execute("PRAGMA wal_autocheckpoint = 4000")
            connection.execute("PRAGMA synchronous = FULL")
            connection.execute("PRAGMA secure_delete = ON")
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    @contextmanager
    def prepared(self, role: Role | None) -> Iterator[None]:
        if not self.path.parent.is_dir():
            raise StorageError(f"The database's folder {self.path.parent} does not exist. Create it first.")
        with ExitStack() as held:
            with self.errors(), ExitStack() as for_now:
                if role:
                    held.enter_context(self._lock())
                # It will hold customers' text.
                if not self.path.exists():
                    self.path.touch(mode=0o600)
                if not is_current(self):
                    if not role:
                        for_now.enter_context(self._lock())
                    migrate(self)
            yield

    @contextmanager
    def migrating(self) -> Iterator[sqlalchemy.Connection]:
        engine = sqlalchemy.create_engine("sqlite://", creator=self._open, poolclass=sqlalchemy.NullPool)
        with engine.begin() as connection:
            # The driver would run each CREATE outside any transaction.
            connection.exec_driver_sql(self.begin_write)
            yield connection

    def has_table(self, connection: Connection, name: str) -> bool:
        return bool(connection.execute("SELECT 1 FROM sqlite_master WHERE name = ?", [name]).fetchall())

    def is_lock(self, error: Exception) -> bool:
        return getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY")

    def check_exists(self) -> None:
        if not self.path.is_file():
            raise StorageError(f"There is no database at {self.name}. Check the setting `database`.")

    def scrub(self) -> None:
        with self.errors(), closing(self.connect()) as connection:
            # Writers wait behind each attempt, so it gives up quickly and tries again.
            connection.execute("PRAGMA busy_timeout = 30")
            for _ in range(150):
                [(busy, _, _)] = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
                if not busy:
                    return
                time.sleep(0.1)
        raise StorageError(
            "The text is erased, but a long read keeps an old copy in the write-ahead log. That copy goes when the "
            "server next stops, or with the next erasure."
        )

    @contextmanager
    def _lock(self) -> Iterator[None]:
        try:
            held = FileLock(f"{self.path}.lock", blocking=False, thread_local=False).acquire()
        except Timeout:
            raise StorageError(
                f"Another Sayso server or Runner is working on {self.path}. Stop it first, or use another database."
            ) from None
        with held:
            yield
