"""Waiting for an outcome. A waiter holds an event, and no thread or database connection."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from sayso.storage.store import Store
from sayso.storage.transaction import Tx

T = TypeVar("T")


class LongPolls:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._waiters: set[asyncio.Event] = set()
        self._is_ending = False

    async def wait(self, id: str, seconds: float, look: Callable[[Tx], tuple[T, str | None]]) -> T:
        """`look` gives the reply so far, and the id whose next change matters, or None if the reply is final."""
        loop = asyncio.get_running_loop()
        deadline = loop.time() + seconds
        while True:
            # Listening starts before the look, so that no commit falls between the two.
            with self._store.listen(id) as changed:
                reply, watched = await self._store.read(look)
                if watched is None or self._is_ending or loop.time() >= deadline:
                    return reply
                if watched == id:
                    await self._sleep(changed, deadline)
                id = watched

    def end(self) -> None:
        """Have every waiter reply now with what it has."""
        self._is_ending = True
        for waiter in self._waiters:
            waiter.set()

    async def _sleep(self, changed: asyncio.Event, deadline: float) -> None:
        self._waiters.add(changed)
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout_at(deadline):
                    await changed.wait()
        finally:
            self._waiters.remove(changed)
