"""Commits writes, one batch at a time. Those that come together share a commit."""

import asyncio
import threading
import time
from collections import deque
from collections.abc import AsyncIterator, Callable, Hashable
from contextlib import asynccontextmanager
from contextvars import Context
from dataclasses import dataclass
from functools import partial
from queue import SimpleQueue
from typing import Any

from sayso.storage.connections import Connections
from sayso.storage.database import Database
from sayso.storage.errors import Locked, SaysoError
from sayso.storage.transaction import Tx

# As long as any thread may keep the interpreter from the event loop.
QUICK_SECONDS = 0.005
# An ack waits for the commit that is under way and for its own, so each takes only so many writes of background work.
BACKGROUND_WRITES = 8


@dataclass
class Write:
    work: Callable[[Tx], Any]
    # Called on the event loop once it is committed, or has failed.
    then: Callable[["Write"], None]
    result: Any = None
    error: BaseException | None = None


class Writer:
    def __init__(
        self,
        database: Database,
        threaded: Connections,
        in_place: Connections | None,
        signal: Callable[[Hashable], None],
    ) -> None:
        """With `in_place`, a batch skips the thread as long as commits are quick and the database is not locked."""
        self._database, self._threaded, self._in_place, self._signal = database, threaded, in_place, signal
        # By signal, what makes the write that ends each commit which gives it.
        self.followers: dict[Hashable, Callable[[], Write]] = {}
        self._waiting: list[Write] = []
        self._behind: deque[Write] = deque()
        self._was_quick = False

    @asynccontextmanager
    async def working(self) -> AsyncIterator[None]:
        self._loop, self._idle = asyncio.get_running_loop(), asyncio.Event()
        self._idle.set()
        self._batches = SimpleQueue[list[Write]]()
        thread = threading.Thread(target=self._keep_committing, name="sayso-writer", daemon=True)
        thread.start()
        try:
            yield
        finally:
            try:
                await self._idle.wait()
            finally:
                self._batches.put([])
                thread.join()
                # Some are left only if the wait was cancelled.
                left, self._waiting, self._behind = [*self._waiting, *self._behind], [], deque()
                for write in left:
                    write.error = SaysoError(f"{self._database.name} was closed before this could be stored.")
                    write.then(write)

    def submit(self, write: Write, *, in_background: bool = False) -> None:
        (self._behind if in_background else self._waiting).append(write)
        if self._idle.is_set():
            self._idle.clear()
            # Not as background work, since an ack may join the batch.
            self._loop.call_soon(self._next_batch, context=Context())

    def _next_batch(self) -> None:
        batch, self._waiting = self._waiting, []
        if self._behind:
            batch += [self._behind.popleft() for _ in range(min(len(self._behind), BACKGROUND_WRITES))]
        if not batch:
            self._idle.set()
            return
        if self._in_place and self._was_quick:
            result = self._commit(self._in_place, batch)
            if not isinstance(result, Locked):
                self._deliver(batch, result)
                return
        self._batches.put(batch)

    def _keep_committing(self) -> None:
        """The thread's work. An empty batch ends it."""
        while batch := self._batches.get():
            self._loop.call_soon_threadsafe(self._deliver, batch, self._commit(self._threaded, batch))

    def _commit(self, connections: Connections, batch: list[Write]) -> set[Hashable] | BaseException:
        """Returns the signals that it gave, or why it failed."""
        began = time.perf_counter()
        try:
            return connections.transact(self._database.begin_write, partial(self._apply, batch))
        except BaseException as error:
            return error
        finally:
            self._was_quick = time.perf_counter() - began < QUICK_SECONDS

    def _apply(self, batch: list[Write], tx: Tx) -> set[Hashable]:
        tx.signals.clear()
        for write in batch:
            # This write may change what an earlier one left there.
            tx.ready.clear()
            self._attempt(tx, write, alone=len(batch) == 1)
        # The latest first, since it may give work to those that it builds on.
        for signal, follower in reversed(list(self.followers.items())):
            if signal in tx.signals:
                # It is answered first, before any writer carries on.
                batch.insert(0, follower())
                self._attempt(tx, batch[0], alone=False)
        tx.ready.clear()
        self._database.announce(tx.connection, tx.signals)
        return set(tx.signals)

    def _attempt(self, tx: Tx, write: Write, *, alone: bool) -> None:
        """A write that fails takes no other with it. One that is alone needs no savepoint for that."""
        execute = tx.connection.execute
        if not alone:
            execute("SAVEPOINT work")
        try:
            write.result = write.work(tx)
        except self._database.fatal_error:
            raise
        except Exception as error:
            write.error = error
            tx.ready.clear()
            if alone:
                tx.signals.clear()
                execute("ROLLBACK")
                # Only so that there is something to commit.
                execute("BEGIN")
            else:
                execute("ROLLBACK TO work")
        if not alone:
            execute("RELEASE work")

    def _deliver(self, batch: list[Write], result: set[Hashable] | BaseException) -> None:
        try:
            for write in batch:
                if isinstance(result, BaseException):
                    write.error = result
                write.then(write)
            for signal in result if isinstance(result, set) else ():
                self._signal(signal)
        finally:
            # Behind those who were just woken, so that they can join it.
            self._loop.call_soon(self._next_batch)
