"""The signals that stop a door."""

import asyncio
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGUSR1", "SIGUSR2", "SIGALRM")


@contextmanager
def on_signal(handle: Callable[[signal.Signals], object]) -> Iterator[None]:
    """Meanwhile, the loop calls `handle` for each. One that is ignored, as under nohup, stays so."""
    loop = asyncio.get_running_loop()
    numbers = [getattr(signal, name) for name in _NAMES if hasattr(signal, name)]
    before = {
        number: signal.signal(number, lambda got, _: loop.call_soon_threadsafe(handle, signal.Signals(got)))
        for number in numbers
        if signal.getsignal(number) != signal.SIG_IGN
    }
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
