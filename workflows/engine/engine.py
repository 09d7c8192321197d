"""The core that the server and a bare Runner share."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from contextlib import AsyncExitStack
from typing import Self, TypeVar

from sayso.storage.database import Role
from sayso.storage.errors import Locked, StorageError
from sayso.storage.steps import STEPS_DUE
from sayso.storage.store import Store
from sayso.storage.transaction import Tx
from sayso.workflows.agents.models import Models
from sayso.workflows.approvals import deadlines
from sayso.workflows.approvals.approvals import Approvals
from sayso.workflows.approvals.asking import adopt_requests, readdress_cards
from sayso.workflows.approvals.roster import Roster
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.base.clock import Clock
from sayso.workflows.complaints.setup import ComplaintSetup
from sayso.workflows.engine.catalog import Catalog
from sayso.workflows.engine.dispatch import Dispatch, SharedDispatch
from sayso.workflows.engine.runs import queue_step, save_run
from sayso.workflows.graph.workflow import Workflow

T = TypeVar("T")
log = logging.getLogger(__name__)

# How often its owner should call `sweep`.
SWEEP_SECONDS = 0.5


class Engine:
    def __init__(
        self,
        workflows: Iterable[Workflow],
        *,
        database: str,
        roster: Roster,
        models: Models,
        complaints: ComplaintSetup | None = None,
        clock: Clock | None = None,
    ) -> None:
        self.catalog = Catalog(workflows)
        if roster.policies:
            self.catalog.check_policies(roster.policies)
        self.store = Store(database, Role.SERVER if roster.channel else Role.RUNNER)
        self.roster, self.models = roster, models
        self.complaints = complaints or ComplaintSetup()
        self.clock = clock or Clock()
        self.approvals = Approvals(self)
        self.dispatch = SharedDispatch(self, database) if self.store.database.is_shared else Dispatch(self)

    async def __aenter__(self) -> Self:
        async with AsyncExitStack() as stack:
            await stack.enter_async_context(self.store)
            stack.push_async_callback(self.models.close)
            await stack.enter_async_context(self.dispatch.working())
            await self._recover_patiently()
            self._stack = stack.pop_all()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._stack.aclose()

    async def read(self, work: Callable[[Scope], T]) -> T:
        return await self.store.read(lambda tx: work(Scope(tx, self.clock.now(), self.roster)))

    async def write(self, work: Callable[[Scope], T]) -> T:
        return await self.store.write(lambda tx: work(Scope(tx, self.clock.now(), self.roster)))

    async def insist(self, work: Callable[[Scope], T]) -> T:
        """Write what must not be lost, such as an effect's result, waiting out a full disk or a locked database."""
        return await _until_it_works(lambda: self.write(work))

    async def insist_on_reading(self, work: Callable[[Tx], T]) -> T:
        """For a node, which an outage of the database must not fail."""
        return await _until_it_works(lambda: self.store.read(work))

    async def sweep(self) -> None:
        """Act on every deadline that has passed, and on steps whose wait is over."""
        try:
            await self.dispatch.poll()
            while await self.read(deadlines.is_anything_due):
                await self.write(deadlines.sweep)
        except StorageError:
            log.exception("Cannot sweep", extra={"action": "sweep_failed"})

    async def _recover_patiently(self) -> None:
        """A replica that froze inside a transaction keeps the others from writing for longer than one attempt waits."""
        for attempts_left in reversed(range(5)):
            try:
                await self.write(self._recover)
                return
            except Locked:
                if not attempts_left:
                    raise

    def _recover(self, scope: Scope) -> None:
        """Steps that were running are still in the queue. Those whose node is back join them."""
        scope.tx.signals.add(STEPS_DUE)
        for step in scope.tx.steps.stuck():
            run = scope.tx.runs[step.run_id]
            if self.catalog.path(run.workflow, run.version, step.node):
                queue_step(scope, run, step)
                save_run(scope, run)
        if self.roster.policies:
            adopt_requests(scope)
        if self.roster.channel:
            readdress_cards(scope)


async def _until_it_works(attempt: Callable[[], Awaitable[T]]) -> T:
    while True:
        try:
            return await attempt()
        except StorageError:
            log.exception("Cannot use the database; trying again", extra={"action": "database_failed"})
            await asyncio.sleep(1)
