"""Gives steps their turns. A step has a task only while its node is running."""

import asyncio
import contextvars
import logging
from collections.abc import Mapping
from typing import cast

from sayso.storage.requests import Decided
from sayso.storage.tasks import end_tasks
from sayso.storage.transaction import Ready, Tx
from sayso.workflows.approvals.kinds import Kinds
from sayso.workflows.approvals.transactions import Transactions
from sayso.workflows.base.errors import describe_error
from sayso.workflows.engine.calls import Calls
from sayso.workflows.engine.catalog import Catalog
from sayso.workflows.engine.progress import record
from sayso.workflows.graph.node import CURRENT, Turn
from sayso.workflows.graph.turn_ends import Failed, Stop, Stuck, TurnEnd

log = logging.getLogger(__name__)

# How long a shutdown waits for an effect, such as a mail that is being handed over.
GRACE_SECONDS = 20


class Worker:
    def __init__(
        self, transactions: Transactions, catalog: Catalog, kinds: Kinds, services: Mapping[type, object]
    ) -> None:
        self._transactions, self._catalog, self._kinds, self._services = transactions, catalog, kinds, services
        self._context = contextvars.copy_context()
        self.turns: dict[str, tuple[Turn, asyncio.Task[None]]] = {}

    def load(self, tx: Tx, step_id: str) -> Turn:
        run, step, reply = ready = tx.ready.get(step_id) or _read(tx, step_id)
        decided: Decided | None
        if reply and reply.voters:
            decided = Decided(reply.id, reply.voters, reply.decided_at or 0)
        else:
            decided = tx.requests.decided(step.memo.get("decision") or run.decision_id)
        return Turn(ready, decided, self._catalog.path(run.workflow, run.version, step.node), self._services)

    def begin(self, turn: Turn) -> asyncio.Task[None]:
        # In a context of its own, and not in that of whoever made the step due.
        task = asyncio.create_task(self._take_turn(turn), context=self._context.copy())
        self.turns[turn.step.id] = (turn, task)
        return task

    async def stop(self) -> None:
        """Let effects finish. Any other turn is dropped, and taken again at the next start."""
        tasks = [task for _, task in self.turns.values()]
        for turn, task in self.turns.values():
            if not turn.effects_under_way:
                task.cancel()
        if tasks:
            await asyncio.wait(tasks, timeout=GRACE_SECONDS)
        await end_tasks(*tasks)
        self.turns.clear()

    async def _take_turn(self, turn: Turn) -> None:
        try:
            end = await self._run_node(turn)
            if turn.effects_under_way:
                await cast(Calls, self._services[Calls]).wait_for_all(turn)
            try:
                await self._transactions.insist(lambda scope: record(scope, self._kinds, turn, end))
            except Exception as error:
                failed = self._failure(turn, error)
                await self._transactions.insist(lambda scope: record(scope, self._kinds, turn, failed))
        finally:
            self.turns.pop(turn.step.id, None)

    async def _run_node(self, turn: Turn) -> TurnEnd:
        if not turn.nodes:
            return Stuck()
        CURRENT.set(turn)
        try:
            return await turn.nodes[-1]._run(turn)
        except Stop as stop:
            return stop.end
        except (KeyboardInterrupt, GeneratorExit):
            raise
        # Whatever else escaped would leave the step in the queue, to be run again and again.
        except BaseException as error:
            if isinstance(error, asyncio.CancelledError) and _is_being_cancelled():
                raise
            return turn.stopped or self._failure(turn, error)

    def _failure(self, turn: Turn, error: BaseException) -> Failed:
        about = {"action": "step_failed", "run": turn.run.id, "step": turn.step.label}
        log.error("A step failed", extra=about, exc_info=error)
        return Failed(describe_error(error))


def _read(tx: Tx, step_id: str) -> Ready:
    step = tx.steps[step_id]
    return Ready(tx.runs[step.run_id], step, tx.requests[step.request_id] if step.request_id else None)


def _is_being_cancelled() -> bool:
    task = asyncio.current_task()
    return task is not None and task.cancelling() > 0
