"""PostgreSQL: one database, worked by any number of processes."""

import asyncio
import itertools
import json
import logging
import re
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from functools import lru_cache, partial
from typing import Any

import psycopg
import sqlalchemy
from psycopg.conninfo import conninfo_to_dict

from sayso.storage.database import BUSY_SECONDS, Connection, Database, Role, engine_on
from sayso.storage.errors import StorageError
from sayso.storage.job_schema import next_change
from sayso.storage.migrate import is_current, migrate
from sayso.storage.table import Row
from sayso.storage.tasks import heeding_cancellation

log = logging.getLogger(__name__)

# The word "sayso", as the key of an advisory lock.
_WRITE_LOCK = "SELECT pg_advisory_xact_lock(495573177199)"
# A server, database or role may be set to report commits before they are on disk. Every other value flushes first.
_DURABLE = "SELECT set_config('synchronous_commit', 'on', true) WHERE current_setting('synchronous_commit') = 'off'"
# How long a replica may idle inside a transaction.
FROZEN_MS = 5000
# Each kind of worker holds a shared advisory lock, with this and the kind's number as its key.
_WORKERS = 0x5A150
# A notification holds 8,000 bytes.
_SIGNALS_PER_NOTIFICATION = 100


@lru_cache(maxsize=1024)
def _numbered(sql: str) -> str:
    numbers = itertools.count(1)
    return re.sub(r"'[^']*'|\?", lambda match: f"${next(numbers)}" if match[0] == "?" else match[0], sql)


class PostgresConnection(Connection):
    def execute(self, sql: str, parameters: Sequence[Any] = (), /) -> Any:
        return psycopg.RawCursor(self.driver).execute(_numbered(sql), parameters or None)

    def executemany(self, sql: str, rows: Sequence[Sequence[Any]], /) -> None:
        psycopg.RawCursor(self.driver).executemany(_numbered(sql), rows)


class Postgres(Database):
    is_shared = True
    # A replica that freezes in a transaction loses it, and with it the lock that keeps the others from writing.
    begin_write = (
        f"BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL lock_timeout = {BUSY_SECONDS * 1000:.0f}; "
        f"SET LOCAL idle_in_transaction_session_timeout = {FROZEN_MS}; {_DURABLE}; {_WRITE_LOCK}"
    )
    begin_read = "BEGIN ISOLATION LEVEL REPEATABLE READ"
    error, fatal_error = psycopg.Error, psycopg.OperationalError

    def __init__(self, url: str) -> None:
        self.url = url
        try:
            parts = conninfo_to_dict(url)
        except psycopg.Error:
            parts = {}
        place = f"{parts.get('host', '')}:{parts.get('port', 5432)}/{parts.get('dbname', '')}"
        # Whatever was misread may be part of the password, so none of it is repeated.
        if not parts or "@" in place or re.search(r"://[^@]*/[^?]*@", url):
            raise StorageError(
                'Cannot read the database\'s URL. Write it like "postgresql://user@host/name", and percent-encode a '
                "password in it, or put that in PGPASSWORD."
            )
        self.name = f"postgresql://{place}"
        open_driver = partial(psycopg.connect, url, autocommit=True, connect_timeout=5, client_encoding="utf8")
        self._engine = engine_on("postgresql+psycopg://", open_driver)

    def connect(self, *, patient: bool = True) -> Connection:
        return PostgresConnection(self._engine)

    @contextmanager
    def prepared(self, role: Role | None) -> Iterator[None]:
        with ExitStack() as held:
            with self.errors():
                if role:
                    self._join(held.enter_context(closing(self.connect())), role)
                if not is_current(self):
                    migrate(self)
                if role:
                    self._migrate_jobs()
            yield

    def _migrate_jobs(self) -> None:
        """Each migration commits alone, since a value that one adds to an enum cannot be used until then."""
        with closing(self.connect()) as connection:
            while next_change(connection.driver):
                with connection.driver.transaction():
                    # Whoever comes second finds the work done.
                    connection.execute(_WRITE_LOCK)
                    if script := next_change(connection.driver):
                        connection.driver.execute(script)

    def _join(self, connection: Connection, role: Role) -> None:
        """Workers take each other's steps, so they must all be of one kind."""
        connection.execute(f"SELECT pg_advisory_lock_shared({_WORKERS}, {role.value})")
        here = "database = (SELECT oid FROM pg_database WHERE datname = current_database())"
        others = f"locktype = 'advisory' AND classid = {_WORKERS} AND objid != {role.value} AND {here}"
        if other := connection.execute(f"SELECT objid FROM pg_locks WHERE {others}").fetchone():
            kind = Role(other[0]).name.lower()
            raise StorageError(f"A Sayso {kind} is working on {self.name}. Stop it first, or use another database.")

    @contextmanager
    def migrating(self) -> Iterator[sqlalchemy.Connection]:
        engine = sqlalchemy.create_engine(
            "postgresql+psycopg://", creator=lambda: psycopg.connect(self.url), poolclass=sqlalchemy.NullPool
        )
        with engine.begin() as connection:
            # Whoever comes second finds the work done.
            connection.exec_driver_sql(_WRITE_LOCK)
            yield connection

    def has_table(self, connection: Connection, name: str) -> bool:
        return connection.execute("SELECT to_regclass(?)", [name]).fetchone()[0] is not None

    def is_lock(self, error: Exception) -> bool:
        return isinstance(error, psycopg.errors.LockNotAvailable)

    def is_cut(self, connection: Connection) -> bool:
        return bool(connection.driver.broken)

    def announce(self, connection: Connection, signals: set[Hashable]) -> None:
        names = sorted(map(str, signals))
        for start in range(0, len(names), _SIGNALS_PER_NOTIFICATION):
            connection.execute("SELECT pg_notify('sayso', ?)", [json.dumps(names[start:][:_SIGNALS_PER_NOTIFICATION])])

    async def hear(self, on_signal: Callable[[str], None], on_gap: Callable[[], None]) -> None:
        while True:
            try:
                with heeding_cancellation():
                    async with await psycopg.AsyncConnection.connect(self.url, autocommit=True) as connection:
                        await connection.execute("LISTEN sayso")
                        on_gap()
                        async for notification in connection.notifies():
                            for name in json.loads(notification.payload):
                                on_signal(name)
            except psycopg.Error:
                log.warning("Cannot listen to the other replicas; trying again", extra={"action": "listen_failed"})
                await asyncio.sleep(1)

    def after_copy(self, connection: Connection) -> None:
        for table in Row.metadata.sorted_tables:
            if isinstance((key := table.primary_key.columns[0]).type, sqlalchemy.Integer):
                sequence = f"pg_get_serial_sequence('{table.name}', '{key.name}')"
                connection.execute(f"SELECT setval({sequence}, MAX({key.name})) FROM {table.name}")
