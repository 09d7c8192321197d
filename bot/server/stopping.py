"""Ending the process when it is told to."""

import asyncio
import os
import signal
import threading

import structlog

log = structlog.get_logger()

# From the signal to the end of the process. It leaves time for the doors to close and for the effects' grace.
STOP_SECONDS = 25


def stop_signal() -> asyncio.Event:
    """An event that SIGTERM or Ctrl-C sets. From then on the process has `STOP_SECONDS` left."""
    loop, stop = asyncio.get_running_loop(), asyncio.Event()

    def on_signal(*_: object) -> None:
        timer = threading.Timer(STOP_SECONDS, _end_now)
        timer.daemon = True
        timer.start()
        if not loop.is_closed():
            loop.call_soon_threadsafe(stop.set)

    for number in (signal.SIGTERM, signal.SIGINT):
        # The loop's handler wakes it, whichever thread gets the signal. Ours runs even while a node blocks the loop.
        loop.add_signal_handler(number, stop.set)
        signal.signal(number, on_signal)
    return stop


def _end_now() -> None:
    """Python would wait for ever for a thread that hangs. All that matters is stored, as it is for a crash."""
    log.warning(
        "stop_forced", message="A node or a call did not end, and is cut off. Its step is taken up at the next start."
    )
    os._exit(0)
