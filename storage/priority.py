"""Background work gives way to an ack: on the event loop here, and in the store's reads and writes."""

import asyncio
import threading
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
    """Keeps the callbacks of background work in a second queue. They stay in order, and never run before their time."""

    def __init__(self) -> None:
        self._behind: deque[asyncio.Handle] = deque()
        # There is one whenever anything is behind.
        self._next_look: asyncio.TimerHandle | None = None
        self._urgent, self._calm = 0, threading.Event()
        self._calm.set()
        # Whether anything else was queued since the last look. It may be an ack that is not yet known as one.
        self._was_busy = False
        self._hold_ends: float | None = None
        self._share_ends = 0.0
        super().__init__()

    def call_soon(self, callback: Callable[..., object], *args: Any, context: Context | None = None) -> asyncio.Handle:  # type: ignore[override]
        context = copy_context() if context is None else context
        if not context.get(IN_BACKGROUND):
            self._was_busy = True
        elif not _tidies_up(callback, *args):
            if not self._next_look:
                self._look_at(0)
            self._behind.append(handle := asyncio.Handle(callback, args, self, context))
            return handle
        return super().call_soon(callback, *args, context=context)

    def count_urgent(self, change: int) -> None:
        self._urgent += change
        if self._urgent:
            self._calm.clear()
            return
        self._calm.set()
        if self._next_look:
            self._next_look.cancel()
            self._look_at(0)

    def hold_imports(self, event: str, _: object) -> None:
        """An audit hook. Importing a model's client keeps a thread busy for seconds, and here it can be held back."""
        if event not in ("import", "exec") or not IN_BACKGROUND.get() or asyncio._get_running_loop():
            return
        if self.time() >= self._share_ends and not self._calm.wait(HOLD_SECONDS):
            self._share_ends = self.time() + SHARE_SECONDS

    def _look_at(self, when: float) -> None:
        # As a timer, it comes after what the sockets brought in the same round.
        self._next_look = self.call_at(when, self._look, context=Context())

    def _look(self) -> None:
        self._next_look, now = None, self.time()
        gives_way, self._was_busy = (self._urgent or self._was_busy) and now >= self._share_ends, False
        if not self._behind:
            return
        if gives_way:
            self._hold_ends = self._hold_ends or now + HOLD_SECONDS
            if now < self._hold_ends:
                self._look_at(self._hold_ends if self._urgent else 0)
                return
            self._share_ends = now + SHARE_SECONDS
        self._hold_ends = None
        # Through the first queue, and only those that are here now, so that none overtakes an older callback.
        super().call_soon(self._run_slice, len(self._behind))
        self._look_at(0)

    def _run_slice(self, count: int) -> None:
        ends = self.time() + SLICE_SECONDS
        for _ in range(count):
            if not (handle := self._behind.popleft()).cancelled():
                handle._run()
            if self.time() > ends:
                return


def _tidies_up(callback: object, first: object = None, *_: object) -> bool:
    """Whether it follows a future, and wakes no task. It may stop watching a socket, on which the loop would spin."""
    wakes_task = isinstance(getattr(callback, "__self__", None), asyncio.Task)
    return isinstance(first, asyncio.Future) and first.done() and not wakes_task
