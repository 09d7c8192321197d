"""PostgreSQL's driver can swallow a cancellation. A stop must end all the same."""

import asyncio

import pytest
from procrastinate.manager import JobManager

from sayso.storage import jobs as module
from sayso.storage.database import Role
from sayso.storage.jobs import Jobs
from sayso.storage.urls import database_at


@pytest.fixture
def jobs(postgres):
    async def ignore(job_id, about):
        pass

    with database_at(url := postgres.new_database()).prepared(Role.SERVER):
        return Jobs(url, {"duty": ignore})


@pytest.mark.parametrize("call", [("offer", "duty", "outbox"), ("abandoned",), ("drop", 1)], ids=lambda call: call[0])
async def test_a_task_that_is_cancelled_as_it_gets_a_connection_ends(jobs, call):
    carried_on = []

    async def keep_calling():
        while not asyncio.current_task().cancelling():
            await getattr(jobs, call[0])(*call[1:])
        carried_on.append(call)

    async with jobs:
        for turns in range(100):
            # More than the pool has connections, so that some always wait for one.
            tasks = [asyncio.create_task(keep_calling()) for _ in range(8)]
            for _ in range(turns):
                await asyncio.sleep(0)
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
    assert carried_on == []


async def test_a_worker_that_misses_its_cancellation_is_stopped(jobs, monkeypatch):
    register, registering = JobManager.register_worker, asyncio.Event()

    async def deaf(manager):
        registering.set()
        with pytest.raises(asyncio.CancelledError):
            await asyncio.Future()
        return await register(manager)

    monkeypatch.setattr(JobManager, "register_worker", deaf)
    monkeypatch.setattr(module, "STOP_SECONDS", 0.2)
    async with asyncio.timeout(20), jobs:
        await registering.wait()
