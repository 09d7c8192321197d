"""Work that waits for a person, left running while the test plays that person."""

import asyncio
from contextlib import asynccontextmanager


@asynccontextmanager
async def in_background():
    """Gives a function that starts a coroutine, or a function in a thread, and returns its task."""
    tasks = []

    def start(work):
        tasks.append(asyncio.ensure_future(asyncio.to_thread(work) if callable(work) else work))
        return tasks[-1]

    yield start
    for task in tasks:
        task.cancel()
    # Shown if the test fails, since the likely cause of a missing card is here.
    print(*map(repr, await asyncio.gather(*tasks, return_exceptions=True)), sep="\n")
