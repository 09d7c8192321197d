"""The scheduler only wakes us. What is due is always read from the database."""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine, Mapping
from contextlib import asynccontextmanager
from typing import Any

import structlog

from sayso.storage.tasks import end_tasks

log = structlog.get_logger()

Job = Callable[[], Coroutine[Any, Any, None]]


@asynccontextmanager
async def every(intervals: Mapping[Job, float]) -> AsyncIterator[None]:
    """Run each job with so many seconds between its runs. The event loop counts them, whatever the time of day."""
    tasks = [asyncio.create_task(_repeat(job, seconds)) for job, seconds in intervals.items()]
    try:
        yield
    finally:
        await end_tasks(*tasks)


async def _repeat(job: Job, seconds: float) -> None:
    # An error in a job that is being cancelled takes the place of the cancellation.
    while (task := asyncio.current_task()) and not task.cancelling():
        await asyncio.sleep(seconds)
        try:
            await job()
        except Exception:
            log.exception("job_failed", job=getattr(job, "__name__", None))
