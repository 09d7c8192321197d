"""How a step that is due comes to its turn: in this process, or through a job in any replica."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial

from sayso.storage.priority import background
from sayso.storage.steps import STEPS_DUE
from sayso.storage.tasks import end_tasks
from sayso.storage.transaction import Tx
from sayso.workflows.approvals.transactions import Transactions
from sayso.workflows.engine.worker import Worker
from sayso.workflows.graph.node import Turn

log = logging.getLogger(__name__)

Duty = Callable[[], Awaitable[None]]


class Dispatch:
    """For SQLite. The commit that queues a step also loads it, so its turn starts without another read."""

    def __init__(self, transactions: Transactions, worker: Worker) -> None:
        self._store, self._clock, self._worker = transactions.store, transactions.clock, worker

    @asynccontextmanager
    async def working(self) -> AsyncIterator[None]:
        try:
            with self._store.follow(STEPS_DUE, self._load, self._begin):
                yield
        finally:
            await self._worker.stop()

    async def poll(self) -> None:
        """Find what no commit of ours announced: waits that are over, and steps that a command queued."""
        if await self._store.read(self._unclaimed):
            await self._store.write(lambda tx: tx.signals.add(STEPS_DUE))

    async def alone(self, name: str, duty: Duty) -> None:
        """Carry out a lasting duty, such as delivering the outbox, in only one process at a time."""
        await duty()

    def _unclaimed(self, tx: Tx) -> list[str]:
        # This may run in the writer's thread. The turns of one commit have all begun before the next commit does.
        return [id for id in tx.steps.due(self._clock.now()) if id not in self._worker.turns]

    def _load(self, tx: Tx) -> list[Turn]:
        return [self._worker.load(tx, id) for id in self._unclaimed(tx)]

    def _begin(self, turns: list[Turn]) -> None:
        for turn in turns:
            self._worker.begin(turn)


class SharedDispatch(Dispatch):
    """For PostgreSQL. The commit that queues a step also adds its job, and only that job may record a turn of it."""

    RESCUE_SECONDS = 2.0

    def __init__(self, transactions: Transactions, worker: Worker, url: str) -> None:
        from sayso.storage.jobs import Jobs

        super().__init__(transactions, worker)
        self._jobs = Jobs(url, {"step": self._on_step, "duty": self._on_duty})
        self._duties: dict[str, Duty] = {}
        self._on_watch: dict[str, asyncio.Task[None]] = {}
        self._stopping = False

    @asynccontextmanager
    async def working(self) -> AsyncIterator[None]:
        self._stopping = False
        with self._store.follow(STEPS_DUE, self._enqueue, lambda _: None):
            async with self._jobs:
                rescuing = asyncio.create_task(self._keep_rescuing())
                try:
                    yield
                finally:
                    self._stopping = True
                    await end_tasks(rescuing)
                    await self._worker.stop()

    async def alone(self, name: str, duty: Duty) -> None:
        self._duties[name] = duty
        try:
            while True:
                await self._jobs.offer("duty", name)
                await asyncio.sleep(self.RESCUE_SECONDS)
        finally:
            del self._duties[name]
            if task := self._on_watch.get(name):
                await end_tasks(task)

    def _unclaimed(self, tx: Tx) -> list[str]:
        return tx.steps.due_without_job(self._clock.now())

    def _enqueue(self, tx: Tx) -> None:
        for id in self._unclaimed(tx):
            tx.steps.give_to(id, self._jobs.enqueue(tx, "step", id))

    async def _on_step(self, job_id: int, step_id: str) -> None:
        def load(tx: Tx) -> Turn | None:
            step = tx.steps.get(step_id)
            return self._worker.load(tx, step_id) if step and step.job_id == job_id else None

        # An outage of the database ends a job but not its turn, whose effect may yet succeed.
        if earlier := self._worker.turns.get(step_id):
            await asyncio.wait([earlier[1]])
        # A job that ends without a recorded turn leaves its step to the next rescue.
        turn = await self._store.read(load)
        if turn and not self._stopping:
            await asyncio.wait([self._worker.begin(turn)])

    async def _on_duty(self, job_id: int, name: str) -> None:
        if name not in self._duties or name in self._on_watch:
            return
        with background():
            task = self._on_watch[name] = asyncio.ensure_future(self._duties[name]())
        try:
            # A replica that wakes from a freeze finds its job gone, and stands down.
            while not task.done() and await self._store.read(partial(self._jobs.is_live, job_id=job_id)):
                await asyncio.wait([task], timeout=0.5)
        finally:
            if task.done() and not task.cancelled() and (error := task.exception()):
                log.error("A duty failed", extra={"action": "duty_failed", "duty": name}, exc_info=error)
            await end_tasks(task)
            del self._on_watch[name]

    async def _keep_rescuing(self) -> None:
        while True:
            try:
                for job_id in await self._jobs.abandoned():
                    await self._jobs.drop(job_id)
                if await self._store.read(self._jobs.steps_left_behind):
                    await self._store.write(self._requeue)
            except Exception:
                log.exception("Cannot look for abandoned work", extra={"action": "rescue_failed"})
            await asyncio.sleep(self.RESCUE_SECONDS)

    def _requeue(self, tx: Tx) -> None:
        for step in map(tx.steps.__getitem__, self._jobs.steps_left_behind(tx)):
            tx.steps.queue(step, step.due_at)
