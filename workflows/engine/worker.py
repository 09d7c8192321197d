"""Works the queue of steps. A step has a task only while its node is running."""

from __future__ import annotations

import asyncio
import logging
from functools import partial
from typing import TYPE_CHECKING

from sayso.storage.steps import STEPS_DUE
from sayso.workflows.engine.progress import record
from sayso.workflows.errors import describe_error
from sayso.workflows.graph.outcomes import Failed, Outcome, Stop, Stuck
from sayso.workflows.graph.visit import CURRENT, Visit
from sayso.workflows.scope import Scope

if TYPE_CHECKING:
    from sayso.workflows.engine.engine import Engine

log = logging.getLogger(__name__)

# How long a shutdown waits for an effect, such as a mail that is being handed over.
GRACE_SECONDS = 20


class Worker:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._turns: dict[str, tuple[Visit, asyncio.Task[None]]] = {}

    def start(self) -> None:
        self._dispatcher = asyncio.create_task(self._dispatch())

    async def stop(self) -> None:
        """Let effects finish. Any other turn is dropped, and taken again at the next start."""
        self._dispatcher.cancel()
        tasks = [task for _, task in self._turns.values()]
        for visit, task in self._turns.values():
            if not visit.effects_under_way:
                task.cancel()
        if tasks:
            await asyncio.wait(tasks, timeout=GRACE_SECONDS)
        for task in tasks:
            task.cancel()
        await asyncio.gather(self._dispatcher, *tasks, return_exceptions=True)

    async def _dispatch(self) -> None:
        with self._engine.store.listen(STEPS_DUE) as wake:
            while True:
                wake.clear()
                try:
                    # Only this loop starts turns, so a step that has none now is not stale in the snapshot.
                    visits = await self._engine.read(partial(self._load, busy=set(self._turns)))
                except Exception:
                    log.exception("Cannot read the queue of steps", extra={"action": "queue_unreadable"})
                    visits = []
                for visit in visits:
                    self._turns[visit.step.id] = (visit, asyncio.create_task(self._take_turn(visit)))
                await wake.wait()

    def _load(self, scope: Scope, busy: set[str]) -> list[Visit]:
        tx, visits = scope.tx, []
        for step in (tx.steps[id] for id in tx.steps.due(scope.now) if id not in busy):
            run = tx.runs[step.run_id]
            reply = tx.requests[step.request_id] if step.request_id else None
            decision = reply if reply and reply.voters else None
            if not decision and (earlier := step.memo.get("decision") or run.decision_id):
                decision = tx.requests[earlier]
            visits.append(Visit(self._engine, run, step, reply, decision))
        return visits

    async def _take_turn(self, visit: Visit) -> None:
        try:
            outcome = await self._outcome(visit)
            try:
                await self._engine.insist(lambda scope: record(scope, visit, outcome))
            except Exception as error:
                failed = self._failure(visit, error)
                await self._engine.insist(lambda scope: record(scope, visit, failed))
        finally:
            del self._turns[visit.step.id]
        # The same step may be due again already.
        self._engine.store.signal(STEPS_DUE)

    async def _outcome(self, visit: Visit) -> Outcome:
        if not visit.nodes:
            return Stuck()
        CURRENT.set(visit)
        try:
            return await visit.nodes[-1]._run(visit)
        except Stop as stop:
            return stop.outcome
        except (KeyboardInterrupt, GeneratorExit):
            raise
        # Whatever else escaped would leave the step in the queue, to be run again and again.
        except BaseException as error:
            if isinstance(error, asyncio.CancelledError) and _is_being_cancelled():
                raise
            return visit.stopped or self._failure(visit, error)

    def _failure(self, visit: Visit, error: BaseException) -> Failed:
        about = {"action": "step_failed", "run": visit.run.id, "step": visit.step.label}
        log.error("A step failed", extra=about, exc_info=error)
        return Failed(describe_error(error))


def _is_being_cancelled() -> bool:
    task = asyncio.current_task()
    return task is not None and task.cancelling() > 0
