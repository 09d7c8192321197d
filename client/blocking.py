"""The client is written once, as coroutines. This runs one for a caller that is not async, or is leaving."""

import asyncio
import threading
from collections.abc import Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

T = TypeVar("T")

PARTING_SECONDS = 2


def blocking(work: Coroutine[Any, Any, T]) -> T:
    """It gets a thread of its own, since the caller's may be running a loop already, as in a notebook."""
    loop, ended = asyncio.new_event_loop(), threading.Event()
    task = loop.create_task(work)
    waiting = loop.create_task(asyncio.wait([task]))

    def run() -> None:
        while not waiting.done():
            # These two break out of the loop as well as ending their task, which hands them to the caller.
            with suppress(SystemExit, KeyboardInterrupt):
                loop.run_until_complete(waiting)
        ended.set()

    threading.Thread(target=run, name="sayso-client", daemon=True).start()
    try:
        ended.wait()
    finally:
        # For Ctrl-C. After its end, this does nothing.
        loop.call_soon_threadsafe(task.cancel)
        ended.wait()
        loop.close()
    return task.result()


async def parting(work: Coroutine[Any, Any, None]) -> None:
    """Give the last work of a cancelled task a moment.

    It gets a thread of its own, since anyio cancels every later await too, and a loop that ends cancels every task.
    """

    async def briefly() -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(work, PARTING_SECONDS)

    threads = ThreadPoolExecutor(1, "sayso-client")
    done = asyncio.get_running_loop().run_in_executor(threads, asyncio.run, briefly())
    threads.shutdown(wait=False)
    await asyncio.wait([done], timeout=PARTING_SECONDS)
