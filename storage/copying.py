"""Copying one database into an empty one: for a backup, and for moving to PostgreSQL."""

import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from sqlalchemy import Boolean, LargeBinary, Table

from sayso.storage.audit import SYSTEM
from sayso.storage.database import Connection, Database, Role
from sayso.storage.errors import StorageError
from sayso.storage.holds import HoldRow
from sayso.storage.sources import Sources
from sayso.storage.sqlite import Sqlite
from sayso.storage.table import Row
from sayso.storage.transaction import Tx
from sayso.storage.urls import database_at
from sayso.storage.vectors import Vectors

_ROWS_AT_ONCE, _SOURCES_AT_ONCE = 2000, 200


def back_up(url: str, target: Path) -> None:
    """Write a SQLite file with a hold on effects and decisions, since it cannot know what happened later."""
    if target.exists():
        raise StorageError(f"{target} exists already. Name a new file.")
    try:
        # Under another name until it is whole.
        with TemporaryDirectory(dir=target.parent) as folder:
            copy = Sqlite(f"sqlite:///{folder}/copy.db")
            _copy(database_at(url), copy, is_backup=True)
            copy.path.rename(target)
    except OSError as error:
        raise StorageError(f"Cannot write the backup {target}: {error.strerror}.") from error


def copy_database(source_url: str, target_url: str) -> int:
    """Returns the number of rows. A server must not be working on the source, or it would go on sending."""
    return _copy(database_at(source_url), database_at(target_url), is_backup=False)


def _copy(source: Database, target: Database, *, is_backup: bool) -> int:
    source.check_exists()
    with (
        source.prepared(None if is_backup else Role.COPY),
        target.prepared(Role.COPY),
        source.errors(),
        target.errors(),
        closing(source.connect()) as reading,
        closing(target.connect()) as writing,
    ):
        reading.execute(source.begin_read)
        writing.execute(target.begin_write)
        tx = Tx(writing)
        if tx.audit.head()[0]:
            raise StorageError(f"{target.name} is not empty. Name a new database; this one was not changed.")
        count = _copy_rows(reading, writing)
        target.after_copy(writing)
        tx.sources.go_on_after(Tx(reading).sources.last_id())
        tx.source_index.rebuild()
        # Jobs stay behind, so their steps are queued afresh.
        writing.execute("UPDATE steps SET job_id = NULL")
        if is_backup:
            _hold_as_backup(tx, time.time())
        writing.execute("COMMIT")
    return count


def _hold_as_backup(tx: Tx, now: float) -> None:
    if admins_hold := tx.holds.current():
        tx.holds.delete(admins_hold)
    tx.holds.add(HoldRow(actor=SYSTEM, at=now))
    tx.restoring.distrust(now)
    tx.audit.append("pause", at=now, detail={"reason": "This is a backup."})


def _copy_rows(reading: Connection, writing: Connection) -> int:
    count = 0
    writing.execute("DELETE FROM audit_head")
    for table in Row.metadata.sorted_tables:
        names = ", ".join(column.name for column in table.columns)
        # SQLite hands a boolean over as a number, which PostgreSQL refuses.
        flags = [isinstance(column.type, Boolean) for column in table.columns]
        for rows in _batches(reading, table, f"SELECT {names} FROM {table.name}"):
            rows = [[bool(value) if flag else value for flag, value in zip(flags, row, strict=True)] for row in rows]
            writing.executemany(f"INSERT INTO {table.name} ({names}) VALUES ({', '.join('?' * len(flags))})", rows)
            count += len(rows)
    return count


def _batches(reading: Connection, table: Table, query: str) -> Iterator[Sequence[Sequence[Any]]]:
    """PostgreSQL hands over a query's whole result at once, so a table that may be large is read in parts."""
    if at_once := _rows_at_once(table):
        key = table.primary_key.columns[0].name
        ids = [id for (id,) in reading.execute(f"SELECT {key} FROM {table.name}").fetchall()]
        for start in range(0, len(ids), at_once):
            some = ids[start : start + at_once]
            yield reading.execute(f"{query} WHERE {key} IN ({', '.join('?' * len(some))})", some).fetchall()
    else:
        cursor = reading.execute(query)
        while rows := cursor.fetchmany(_ROWS_AT_ONCE):
            yield rows


def _rows_at_once(table: Table) -> int | None:
    if table.name in (Sources.name, Vectors.name):
        return _SOURCES_AT_ONCE
    # A file may be megabytes.
    return 1 if any(isinstance(column.type, LargeBinary) for column in table.columns) else None
