"""Whole transactions, run off the event loop."""

import asyncio
import sqlite3
import threading
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from typing import Any, Self, TypeVar

from filelock import FileLock, Timeout

from sayso.storage.errors import SaysoError, StorageError
from sayso.storage.migrate import is_current, migrate
from sayso.storage.sqlite import connect, path_of, scrub
from sayso.storage.transaction import Tx

T = TypeVar("T")


@dataclass
class _Write:
    work: Callable[[Tx], Any]
    future: asyncio.Future[Any]
    result: Any = None
    error: BaseException | None = None


class Store:
    """One database. Only one `exclusive` store, the one that works the queues, can be open on it at a time."""

    def __init__(self, url: str, *, exclusive: bool = False) -> None:
        self.path = path_of(url)
        self._exclusive = exclusive
        self._listeners: dict[Hashable, set[asyncio.Event]] = {}
        self._waiting: list[_Write] = []
        self._writing: asyncio.Task[None] | None = None
        self._stack: ExitStack | None = None

    async def __aenter__(self) -> Self:
        if self._stack:
            raise SaysoError(f"{self.path} is open already. Use `async with` only once at a time.")
        self._local = threading.local()
        with ExitStack() as stack:
            self._connections = stack.enter_context(ExitStack())
            self._writer = stack.enter_context(ThreadPoolExecutor(1, "sayso-writer"))
            self._readers = stack.enter_context(ThreadPoolExecutor(3, "sayso-reader"))
            await asyncio.get_running_loop().run_in_executor(self._writer, self._open)
            self._stack = stack.pop_all()
        return self

    async def __aexit__(self, *_: object) -> None:
        stack, self._stack = self._stack, None
        with stack or ExitStack():
            if self._writing:
                await asyncio.shield(self._writing)

    async def read(self, work: Callable[[Tx], T]) -> T:
        """Run `work` on one consistent snapshot."""
        self._check_open()
        return await asyncio.get_running_loop().run_in_executor(self._readers, self._read, work)

    async def write(self, work: Callable[[Tx], T]) -> T:
        """Run `work` atomically, and return once it is on disk. Writers that come together share one commit."""
        self._check_open()
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append(_Write(work, future))
        self._writing = self._writing or asyncio.create_task(self._drain())
        return await future

    async def scrub(self) -> None:
        """Leave no deleted text in the file or its write-ahead log."""
        self._check_open()
        await asyncio.get_running_loop().run_in_executor(self._readers, self._scrub)

    @contextmanager
    def listen(self, signal: Hashable) -> Iterator[asyncio.Event]:
        """An event that is set after each commit in this process that gave the signal."""
        event = asyncio.Event()
        events = self._listeners.setdefault(signal, set())
        events.add(event)
        try:
            yield event
        finally:
            events.remove(event)
            if not events:
                del self._listeners[signal]

    def signal(self, signal: Hashable) -> None:
        for event in self._listeners.get(signal, ()):
            event.set()

    def signal_all(self) -> None:
        for signal in self._listeners:
            self.signal(signal)

    def _check_open(self) -> None:
        # No StorageError, since waiting would not help.
        if self._stack is None:
            raise SaysoError(f"{self.path} is not open. Finish the work inside `async with`.")

    def _open(self) -> None:
        if not self.path.parent.is_dir():
            raise StorageError(f"The database's folder {self.path.parent} does not exist. Create it first.")
        with self._errors(), ExitStack() as for_now:
            if self._exclusive:
                self._connections.enter_context(self._lock())
            # It will hold customers' text.
            if not self.path.exists():
                self.path.touch(mode=0o600)
            if not is_current(self.path):
                if not self._exclusive:
                    for_now.enter_context(self._lock())
                migrate(self.path)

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

    @contextmanager
    def _errors(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.DatabaseError, OSError) as error:
            raise StorageError(f"Cannot use the database {self.path}: {error}.") from error

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[tuple[sqlite3.Connection, Tx]]:
        with self._errors():
            if not hasattr(self._local, "tx"):
                self._local.connection = connect(self.path)
                self._local.tx = Tx(self._local.connection)
                self._connections.callback(self._local.connection.close)
            with self._local.connection as connection:
                connection.execute(begin)
                yield connection, self._local.tx

    def _scrub(self) -> None:
        with self._errors(), closing(connect(self.path)) as connection:
            scrub(connection)

    def _read(self, work: Callable[[Tx], T]) -> T:
        with self._transaction("BEGIN") as (_, tx):
            return work(tx)

    async def _drain(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting, []
                for signal in await asyncio.get_running_loop().run_in_executor(self._writer, self._commit, batch):
                    self.signal(signal)
                for write in batch:
                    if write.future.cancelled():
                        continue
                    if write.error:
                        write.future.set_exception(write.error)
                    else:
                        write.future.set_result(write.result)
        finally:
            self._writing = None

    def _commit(self, batch: list[_Write]) -> set[Hashable]:
        try:
            with self._transaction("BEGIN IMMEDIATE") as (connection, tx):
                tx.signals.clear()
                for write in batch:
                    connection.execute("SAVEPOINT work")
                    try:
                        write.result = write.work(tx)
                    except sqlite3.OperationalError:
                        # A full disk may have rolled back the whole transaction already.
                        raise
                    except Exception as error:
                        write.error = error
                        connection.execute("ROLLBACK TO work")
                    connection.execute("RELEASE work")
            return set(tx.signals)
        except StorageError as error:
            for write in batch:
                write.error = error
            return set()
