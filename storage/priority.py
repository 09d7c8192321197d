"""Background work gives way to an ack: on the event loop here, and in the store's reads and writes."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import Context, ContextVar, copy_context
from typing import Any

# Acks that follow each other without a gap keep background work waiting for this long. It then gets its share.
HOLD_SECONDS, SHARE_SECONDS = 0.04, 0.01
# How long background work runs before the loop looks at its sockets again.
SLICE_SECONDS = 0.001

IN_BACKGROUND = ContextVar("in_background", default=False)


@contextmanager
def background() -> Iterator[None]:
    """The tasks that are made inside are background work, and so is all that they start."""
    token = IN_BACKGROUND.set(True)
    try:
        yield
    finally:
        IN_BACKGROUND.reset(token)


@contextmanager
def urgent() -> Iterator[None]:
    """Hold background work back, even while what is inside waits for a thread: the two would share the interpreter."""
    loop = asyncio.get_running_loop()
    if not isinstance(loop, PriorityLoop):
        yield
        return
    loop.count_urgent(+1)
    try:
        yield
    finally:
        loop.count_urgent(-1)


class PriorityLoop(asyncio.SelectorEventLoop):
    """Keeps the callbacks of background work in a second queue, in their order."""

    def __init__(self) -> None:
        self._behind: deque[asyncio.Handle] = deque()
        self._next_slice: asyncio.TimerHandle | None = None
        self._urgent = 0
        # Whether anything else was queued since the last slice. It may be an ack that is not yet known as one.
        self._was_busy = False
        self._hold_ends: float | None = None
        self._share_ends = 0.0
        super().__init__()

    def call_soon(self, callback: Callable[..., object], *args: Any, context: Context | None = None) -> asyncio.Handle:  # type: ignore[override]
        context = copy_context() if context is None else context
        if not context.get(IN_BACKGROUND):
            self._was_busy = True
            return super().call_soon(callback, *args, context=context)
        if not self._next_slice:
            self._plan_slice()
        self._behind.append(handle := asyncio.Handle(callback, args, self, context))
        return handle

    def count_urgent(self, change: int) -> None:
        self._urgent += change
        if not self._urgent and self._behind:
            self._plan_slice()

    def _plan_slice(self, when: float = 0) -> None:
        if self._next_slice:
            self._next_slice.cancel()
        # As a timer, it comes after what the sockets brought in the same round.
        self._next_slice = self.call_at(when, self._run_slice, context=Context())

    def _run_slice(self) -> None:
        now = self.time()
        gives_way, self._was_busy = (self._urgent or self._was_busy) and now >= self._share_ends, False
        if gives_way:
            self._hold_ends = self._hold_ends or now + HOLD_SECONDS
            if now < self._hold_ends:
                self._plan_slice(self._hold_ends if self._urgent else 0)
                return
            self._share_ends = now + SHARE_SECONDS
        self._hold_ends = None
        try:
            for _ in range(len(self._behind)):
                if not (handle := self._behind.popleft()).cancelled():
                    handle._run()
                if self.time() - now > SLICE_SECONDS:
                    break
        finally:
            self._next_slice = None
            if self._behind:
                self._plan_slice()
