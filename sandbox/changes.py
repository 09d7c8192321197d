"""Waiting for something to happen in the sandbox."""

import asyncio
import contextlib
import inspect
import time
from collections.abc import Awaitable, Callable
from typing import TypeVar, cast

T = TypeVar("T")
Probe = Callable[[], Awaitable[T | None] | T | None]

# A probe may look at things that announce nothing here, such as the bot's database.
LOOK_AGAIN = 0.05


class Changes:
    def __init__(self) -> None:
        self._next = asyncio.Event()

    def announce(self) -> None:
        self._next.set()
        self._next = asyncio.Event()

    def upcoming(self) -> asyncio.Event:
        """An event set by the next change. Take it before looking, so that no change slips by."""
        return self._next

    async def until(self, probe: Probe[T], timeout: float, complain: Callable[[], str]) -> T:
        deadline = time.monotonic() + timeout
        while True:
            change = self.upcoming()
            found = probe()
            if inspect.isawaitable(found):
                found = await found
            if found:
                return cast(T, found)
            if time.monotonic() >= deadline:
                raise TimeoutError(complain())
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(LOOK_AGAIN):
                    await change.wait()
