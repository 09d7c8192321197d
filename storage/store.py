"""One database, from the event loop: whole transactions, and the signals that they give."""

import asyncio
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, closing, contextmanager, suppress
from typing import Self, TypeVar

from sayso.storage.connections import Connections
from sayso.storage.database import Role
from sayso.storage.errors import Locked, SaysoError
from sayso.storage.priority import IN_BACKGROUND
from sayso.storage.tasks import end_tasks
from sayso.storage.transaction import Tx
from sayso.storage.urls import database_at
from sayso.storage.writer import Write, Writer

T = TypeVar("T")


class Store:
    """Transactions run in threads, so that none holds up a server's acks.

    A Runner has no acks to keep, and on SQLite a thread costs it more than a short transaction does. So it runs those
    in place, on the event loop, and leaves to the threads whatever would have to wait.
    """

    def __init__(self, url: str, role: Role | None = None) -> None:
        self.database = database = database_at(url)
        self._role = role
        self._threaded = Connections(database)
        self._in_place = None
        if role is Role.RUNNER and not database.is_shared:
            self._in_place = Connections(database, patient=False)
        self._writer = Writer(database, self._threaded, self._in_place, self.signal)
        self._listeners: dict[Hashable, set[asyncio.Event]] = {}
        self._stack: AsyncExitStack | None = None

    async def __aenter__(self) -> Self:
        if self._stack:
            raise SaysoError(f"{self.database.name} is open already. Use `async with` only once at a time.")
        self._loop = asyncio.get_running_loop()
        async with AsyncExitStack() as stack:
            await asyncio.to_thread(stack.enter_context, self.database.prepared(self._role))
            for connections in filter(None, (self._threaded, self._in_place)):
                stack.enter_context(closing(connections))
            self._readers = stack.enter_context(ThreadPoolExecutor(3, "sayso-reader"))
            # Apart, so that an ack never waits for a reader behind the drawing of cards.
            self._background_readers = stack.enter_context(ThreadPoolExecutor(2, "sayso-background-reader"))
            await stack.enter_async_context(self._writer.working())
            if self._role:
                hearing = asyncio.create_task(self.database.hear(self.signal, self.signal_all))
                stack.push_async_callback(end_tasks, hearing)
            self._stack = stack.pop_all()
        return self

    async def __aexit__(self, *_: object) -> None:
        stack, self._stack = self._stack, None
        if stack:
            await stack.aclose()

    async def read(self, work: Callable[[Tx], T]) -> T:
        """Run `work` on one consistent snapshot."""
        self._check_open()
        if self._in_place:
            with suppress(Locked):
                return self._in_place.transact(self.database.begin_read, work)
        readers = self._background_readers if IN_BACKGROUND.get() else self._readers
        return await self._loop.run_in_executor(readers, self._threaded.transact, self.database.begin_read, work)

    async def write(self, work: Callable[[Tx], T]) -> T:
        """Run `work` atomically, and return once it is on disk. Writers that come together share one commit."""
        self._check_open()
        future: asyncio.Future[T] = self._loop.create_future()

        def resolve(write: Write) -> None:
            if future.cancelled():
                return
            if write.error:
                future.set_exception(write.error)
            else:
                future.set_result(write.result)

        self._writer.submit(Write(work, resolve), in_background=IN_BACKGROUND.get())
        return await future

    async def scrub(self) -> None:
        self._check_open()
        await self._loop.run_in_executor(self._readers, self.database.scrub)

    @contextmanager
    def follow(self, signal: Hashable, work: Callable[[Tx], T], then: Callable[[T], None]) -> Iterator[None]:
        """End each commit that gives the signal with `work`, and then hand its result to `then`, on the event loop."""

        followers = self._writer.followers

        def deliver(write: Write) -> None:
            if write.error:
                self._loop.call_exception_handler({"message": f"Cannot follow {signal}", "exception": write.error})
            elif signal in followers:
                then(write.result)

        followers[signal] = lambda: Write(work, deliver)
        try:
            yield
        finally:
            del followers[signal]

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
