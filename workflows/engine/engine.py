"""The core that the server and a bare Runner share."""

import logging
from collections.abc import Callable, Iterable
from contextlib import AbstractAsyncContextManager, AsyncExitStack
from datetime import timedelta
from functools import partial
from typing import Self

from sayso.storage import queues
from sayso.storage.database import Role
from sayso.storage.errors import Locked, StorageError
from sayso.storage.steps import STEPS_DUE, StepStatus
from sayso.storage.store import Store
from sayso.workflows.approvals import deadlines
from sayso.workflows.approvals.approvals import Approvals
from sayso.workflows.approvals.asking import adopt_requests, readdress_cards, recount_votes
from sayso.workflows.approvals.kinds import Kinds
from sayso.workflows.approvals.roster import Roster
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.approvals.transactions import Transactions
from sayso.workflows.base.clock import Clock
from sayso.workflows.engine import holds, witness
from sayso.workflows.engine.calls import Calls
from sayso.workflows.engine.catalog import Catalog
from sayso.workflows.engine.dispatch import Dispatch, SharedDispatch
from sayso.workflows.engine.effects import once
from sayso.workflows.engine.runs import queue_step, save_run
from sayso.workflows.engine.worker import Worker
from sayso.workflows.graph.services import Once

log = logging.getLogger(__name__)

# How often its owner should call `sweep`.
SWEEP_SECONDS = 0.5


class Engine:
    def __init__(
        self,
        catalog: Catalog,
        *,
        database: str,
        roster: Roster,
        clock: Clock,
        kinds: Kinds,
        services: Iterable[object],
        effect_timeout: timedelta | None,
    ) -> None:
        """A node asks for a service by its type. One that is an async context manager is open while nodes run."""
        if roster.policies:
            catalog.check_policies(roster.policies)
        self.catalog, self.roster, self.clock = catalog, roster, clock
        self.store = Store(database, Role.SERVER if roster.channel else Role.RUNNER)
        self.transactions = transactions = Transactions(self.store, clock, roster)
        self.read, self.write, self.insist = transactions.read, transactions.write, transactions.insist
        self.approvals = Approvals(transactions, kinds)
        calls = Calls(transactions, effect_timeout)
        self._services: dict[type, object] = {type(service): service for service in (transactions, calls, *services)}
        self._services[Once] = partial(once, transactions, calls)
        worker = Worker(transactions, catalog, kinds, self._services)
        self.dispatch = (
            SharedDispatch(transactions, worker, database)
            if self.store.database.is_shared
            else Dispatch(transactions, worker)
        )

    async def __aenter__(self) -> Self:
        async with AsyncExitStack() as stack:
            await stack.enter_async_context(self.store)
            for service in self._services.values():
                if isinstance(service, AbstractAsyncContextManager):
                    await stack.enter_async_context(service)
            await stack.enter_async_context(self.dispatch.working())
            await self._recover_patiently()
            self._stack = stack.pop_all()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._stack.aclose()

    async def sweep(self) -> None:
        """Act on every deadline that has passed, and on steps whose wait is over."""
        try:
            set_back = self.clock.set_back()
            if set_back or await self.read(lambda scope: queues.is_any_stranded(scope.tx, scope.now)):
                await self.write(lambda scope: queues.bring_forward(scope.tx, scope.now, set_back))
            await self.dispatch.poll()
            while duty := await self.read(_next_duty):
                await self.write(duty)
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
        queues.catch_up(scope.tx, scope.now)
        # A backup from an earlier release has nothing but its hold.
        if (hold := scope.tx.holds.current()) and hold.is_restore:
            scope.tx.restoring.distrust(hold.at)
        scope.tx.signals.add(STEPS_DUE)
        for step in scope.tx.steps.with_status(StepStatus.STUCK):
            run = scope.tx.runs[step.run_id]
            if self.catalog.path(run.workflow, run.version, step.node):
                queue_step(scope, run, step)
                save_run(scope, run)
        if self.roster.policies:
            adopt_requests(scope)
        if self.roster.channel:
            readdress_cards(scope)
            recount_votes(scope)
            witness.show_head(scope)


def _next_duty(scope: Scope) -> Callable[[Scope], None] | None:
    if scope.roster.channel and holds.is_reminder_due(scope):
        return holds.remind
    if scope.roster.channel and witness.is_due(scope):
        return witness.show_head
    return deadlines.sweep if deadlines.is_anything_due(scope) else None
