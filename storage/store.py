"""Whole transactions, run off the event loop."""

import asyncio
import threading
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, contextmanager
from dataclasses import dataclass
from typing import Any, Self, TypeVar

from sayso.storage.database import Connection, Role, database_at
from sayso.storage.errors import SaysoError
from sayso.storage.transaction import Tx

T = TypeVar("T")


@dataclass
class _Write:
    work: Callable[[Tx], Any]
    # Called on the event loop once the outcome is known.
    then: Callable[["_Write"], None]
    result: Any = None
    error: BaseException | None = None


class Store:
    """One database."""

    def __init__(self, url: str, role: Role | None = None) -> None:
        self.database = database_at(url)
        self._role = role
        self._listeners: dict[Hashable, set[asyncio.Event]] = {}
        self._followers: dict[Hashable, Callable[[], _Write]] = {}
        self._waiting: list[_Write] = []
        self._idle = asyncio.Event()
        self._stack: AsyncExitStack | None = None

    async def __aenter__(self) -> Self:
        if self._stack:
            raise SaysoError(f"{self.database.name} is open already. Use `async with` only once at a time.")
        self._loop = asyncio.get_running_loop()
        self._local, self._connections = threading.local(), set[Connection]()
        self._idle.set()
        async with AsyncExitStack() as stack:
            await asyncio.to_thread(stack.enter_context, self.database.prepared(self._role))
            stack.callback(self._close_connections)
            self._writer = stack.enter_context(ThreadPoolExecutor(1, "sayso-writer"))
            self._readers = self._writer
            # A Runner has no long reads, and one thread does not wrestle with itself for the interpreter.
            if self._role is not Role.RUNNER:
                self._readers = stack.enter_context(ThreadPoolExecutor(3, "sayso-reader"))
            if self._role:
                hearing = asyncio.create_task(self.database.hear(self.signal, self.signal_all))
                stack.push_async_callback(end_tasks, hearing)
            stack.push_async_callback(self._idle.wait)
            self._stack = stack.pop_all()
        return self

    async def __aexit__(self, *_: object) -> None:
        stack, self._stack = self._stack, None
        if stack:
            await stack.aclose()

    async def read(self, work: Callable[[Tx], T]) -> T:
        """Run `work` on one consistent snapshot."""
        self._check_open()
        return await self._loop.run_in_executor(self._readers, self._read, work)

    async def write(self, work: Callable[[Tx], T]) -> T:
        """Run `work` atomically, and return once it is on disk. Writers that come together share one commit."""
        self._check_open()
        future: asyncio.Future[T] = self._loop.create_future()

        def resolve(write: _Write) -> None:
            if future.cancelled():
                return
            if write.error:
                future.set_exception(write.error)
            else:
                future.set_result(write.result)

        self._waiting.append(_Write(work, resolve))
        if self._idle.is_set():
            self._idle.clear()
            self._loop.call_soon(self._next_batch)
        return await future

    async def scrub(self) -> None:
        self._check_open()
        await self._loop.run_in_executor(self._readers, self.database.scrub)

    @contextmanager
    def follow(self, signal: Hashable, work: Callable[[Tx], T], then: Callable[[T], None]) -> Iterator[None]:
        """End each commit that gives the signal with `work`, and then hand its result to `then`, on the event loop."""

        def report(write: _Write) -> None:
            if write.error:
                self._loop.call_exception_handler({"message": f"Cannot follow {signal}", "exception": write.error})
            elif signal in self._followers:
                then(write.result)

        self._followers[signal] = lambda: _Write(work, report)
        try:
            yield
        finally:
            del self._followers[signal]

    @contextmanager
    def listen(self, signal: Hashable) -> Iterator[asyncio.Event]:
        """An event that is set after each commit that gave the signal, in this process or in another replica."""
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
            raise SaysoError(f"{self.database.name} is not open. Finish the work inside `async with`.")

    def _close_connections(self) -> None:
        for connection in self._connections:
            connection.close()

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Tx]:
        with self.database.errors():
            tx = self._begin(begin)
            try:
                yield tx
                tx.connection.execute("COMMIT")
            except BaseException:
                self._drop(tx)
                raise

    def _begin(self, begin: str) -> Tx:
        kept: Tx | None = getattr(self._local, "tx", None)
        tx = self._local.tx = kept or Tx(self.database.connect())
        self._connections.add(tx.connection)
        try:
            tx.connection.execute(begin)
        except self.database.error:
            was_cut = kept and self.database.is_cut(tx.connection)
            self._drop(tx)
            if was_cut:
                return self._begin(begin)
            raise
        return tx

    def _drop(self, tx: Tx) -> None:
        """Closing rolls back, and the next transaction gets a sound connection."""
        self._local.tx = None
        self._connections.discard(tx.connection)
        tx.connection.close()

    def _read(self, work: Callable[[Tx], T]) -> T:
        with self._transaction(self.database.begin_read) as tx:
            return work(tx)

    def _next_batch(self) -> None:
        batch, self._waiting = self._waiting, []
        if batch:
            self._writer.submit(self._commit, batch)
        else:
            self._idle.set()

    def _commit(self, batch: list[_Write]) -> None:
        signals: set[Hashable] = set()
        try:
            with self._transaction(self.database.begin_write) as tx:
                tx.signals.clear()
                for write in batch:
                    self._attempt(tx, write)
                for signal, follower in list(self._followers.items()):
                    if signal in tx.signals:
                        # It reports first, before any writer carries on.
                        batch.insert(0, follower())
                        self._attempt(tx, batch[0])
                self.database.announce(tx.connection, tx.signals)
            signals = set(tx.signals)
        except BaseException as error:
            for write in batch:
                write.error = error
        self._loop.call_soon_threadsafe(self._committed, batch, signals)

    def _attempt(self, tx: Tx, write: _Write) -> None:
        tx.connection.execute("SAVEPOINT work")
        try:
            write.result = write.work(tx)
        except self.database.fatal_error:
            raise
        except Exception as error:
            write.error = error
            tx.connection.execute("ROLLBACK TO work")
        tx.connection.execute("RELEASE work")

    def _committed(self, batch: list[_Write], signals: set[Hashable]) -> None:
        # Two turns of the loop from now, those who were waiting have had the chance to join the next batch.
        self._loop.call_soon(self._loop.call_soon, self._loop.call_soon, self._next_batch)
        for write in batch:
            write.then(write)
        for signal in signals:
            self.signal(signal)


async def end_tasks(*tasks: asyncio.Task[Any]) -> None:
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
