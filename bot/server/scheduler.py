"""APScheduler only wakes us. What is due is always read from the database."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Coroutine, Mapping
from contextlib import asynccontextmanager
from datetime import UTC
from typing import Any

from apscheduler.schedulers.asyncio import AsyncIOScheduler

from sayso.storage.tasks import end_tasks

Job = Callable[[], Coroutine[Any, Any, None]]


@asynccontextmanager
async def every(intervals: Mapping[Job, float]) -> AsyncIterator[None]:
    """Run each job every so many seconds, never twice at once."""
    running: set[asyncio.Task[None]] = set()

    async def run(job: Job) -> None:
        task = asyncio.create_task(job())
        running.add(task)
        task.add_done_callback(running.discard)
        await asyncio.wait([task])
        if not task.cancelled():
            task.result()

    # It warns of each tick that it skips while a slow job is still running.
    logging.getLogger("apscheduler").setLevel(logging.ERROR)
    scheduler = AsyncIOScheduler(timezone=UTC, job_defaults={"coalesce": True, "misfire_grace_time": None})
    for job, seconds in intervals.items():
        scheduler.add_job(run, "interval", args=[job], seconds=seconds)
    scheduler.start()
    try:
        yield
    finally:
        # Its own shutdown would cancel the jobs without waiting, and log each as an error.
        scheduler.pause()
        await asyncio.sleep(0)
        await end_tasks(*running)
        await asyncio.sleep(0)
        scheduler.shutdown()
        await asyncio.sleep(0)
