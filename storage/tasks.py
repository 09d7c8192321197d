"""Ending background tasks. It is in the lowest layer because every layer needs it."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any


async def end_tasks(*tasks: asyncio.Task[Any]) -> None:
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)


@contextmanager
def heeding_cancellation() -> Iterator[None]:
    """Around a driver's call, which may swallow a cancellation or raise in its place, so that a stop would hang."""
    task = asyncio.current_task()
    assert task
    before = task.cancelling()
    try:
        yield
    finally:
        if task.cancelling() > before:
            raise asyncio.CancelledError
