"""Running workflows in a script or a test, with no Slack."""

import asyncio
from collections.abc import AsyncIterator, Iterable, Mapping
from functools import partial
from typing import Any, Self

from pydantic import ValidationError

from sayso.storage.audit import Outcome
from sayso.storage.requests import RequestStatus
from sayso.storage.runs import Recorded, RunStatus, at_rest
from sayso.storage.tasks import end_tasks
from sayso.storage.transaction import Tx
from sayso.workflows.agents.models import Models
from sayso.workflows.approvals.deciding import AttemptResult
from sayso.workflows.approvals.policies import Policy
from sayso.workflows.approvals.roster import Roster
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.base.errors import AlreadyDecided, InvalidAnswer, InvalidWorkflow, NotAllowed, SaysoError
from sayso.workflows.base.schemas import Problem
from sayso.workflows.base.values import NotJson, to_json
from sayso.workflows.engine.engine import SWEEP_SECONDS, Engine
from sayso.workflows.engine.runs import CANCELLED, cancel_run, new_run_id, start_run
from sayso.workflows.engine.snapshots import Run, RunEvent, event_from, find_run, snapshot
from sayso.workflows.graph.workflow import Workflow
from sayso.workflows.wiring import build_engine


class Runner:
    """Open it with `async with`, which also continues the runs that were interrupted."""

    def __init__(
        self,
        workflows: Iterable[Workflow],
        *,
        database: str = "sqlite:///sayso.db",
        model: Any = None,
        policies: Mapping[str, Mapping[str, Any]] | None = None,
    ) -> None:
        roster = Roster({name: _policy(name, settings) for name, settings in (policies or {}).items()})
        self._engine = build_engine(workflows, database=database, roster=roster, models=Models(model))
        self._sweeper: asyncio.Task[None] | None = None

    async def __aenter__(self) -> Self:
        await self._engine.__aenter__()
        await self._engine.sweep()
        self._sweeper = asyncio.create_task(self._keep_sweeping())
        return self

    async def __aexit__(self, *_: object) -> None:
        sweeper, self._sweeper = self._sweeper, None
        if sweeper:
            await end_tasks(sweeper)
        await self._engine.__aexit__()
        # Whoever still waits on a run learns that the Runner is closed.
        self._engine.store.signal_all()

    async def start(self, name: str, input: Any = None, *, by: str | None = None) -> Run:
        """Start a run, and return it once it needs a person or has ended. `by` matters to `self_approval`."""
        workflow, input = self._open.catalog.find(name), to_json(input)
        submitter = None if by is None else _person(by)
        with self._open.store.listen(at_rest(id := new_run_id())) as resting:
            await self._open.write(lambda scope: start_run(scope, workflow, input, submitter=submitter, id=id))
            return await self._once_at_rest(id, resting)

    async def resume(self, request_id: str, answer: Any, *, by: str) -> Run:
        """Answer a request, and return its run once that needs a person again or has ended.

        Raises `UnknownRequest`, `NotAllowed`, `AlreadyDecided` or `InvalidAnswer`.
        """
        approvals = self._open.approvals
        request = await approvals.find(request_id)
        if request.run_id is None:
            raise NotAllowed(f"{request_id} belongs to no run. Decide it in Slack.")
        unreadable = None
        try:
            action, value = approvals.kinds[request.kind].choice_in(request, to_json(answer))
        except NotJson as error:
            action, value, unreadable = "answer", None, [Problem((), str(error))]
        with self._open.store.listen(at_rest(request.run_id)) as resting:
            result = await approvals.decide(request, _person(by), action, value, unreadable)
            _raise_unless_accepted(result)
            # A vote short of the quorum sets nothing running.
            if result.request.status == RequestStatus.PENDING:
                resting.set()
            return await self._once_at_rest(request.run_id, resting)

    async def wait(self, run_id: str) -> Run:
        """Return the run once nothing in it is running."""
        with self._open.store.listen(at_rest(run_id)) as resting:
            run = await self.get(run_id)
            return await self._once_at_rest(run_id, resting) if run.status == RunStatus.RUNNING else run

    async def get(self, run_id: str) -> Run:
        # A read may not yield, and someone who polls in a loop must not starve the run.
        await asyncio.sleep(0)
        return await self._open.store.read(lambda tx: snapshot(tx, find_run(tx, run_id)))

    async def cancel(self, run_id: str) -> Run:
        """End the run and close its requests. A run that has ended stays as it is."""

        def cancel(scope: Scope) -> Run:
            if (run := find_run(scope.tx, run_id)).ended_at is None:
                cancel_run(scope, run, CANCELLED)
            return snapshot(scope.tx, run)

        return await self._open.write(cancel)

    async def watch(self, run_id: str) -> AsyncIterator[RunEvent]:
        """Every event of the run from its start, then each new one, until it is done, failed or cancelled."""

        def news(tx: Tx, after: int) -> tuple[str, list[Recorded]]:
            return find_run(tx, run_id).status, tx.events.of_run(run_id, after=after)

        last = 0
        with self._open.store.listen(run_id) as changed:
            while True:
                status, rows = await self._open.store.read(partial(news, after=last))
                for row in rows:
                    last = row.id
                    yield event_from(row)
                if status in (RunStatus.DONE, RunStatus.FAILED, RunStatus.CANCELLED):
                    return
                await changed.wait()
                changed.clear()

    @property
    def _open(self) -> Engine:
        if self._sweeper is None:
            raise SaysoError("This Runner is not open. Use it inside `async with Runner(…) as runner:`.")
        return self._engine

    async def _once_at_rest(self, run_id: str, resting: asyncio.Event) -> Run:
        def look(tx: Tx) -> Run | None:
            run = find_run(tx, run_id)
            return None if run.status == RunStatus.RUNNING else snapshot(tx, run)

        while True:
            await resting.wait()
            resting.clear()
            if run := await self._open.store.read(look):
                return run

    async def _keep_sweeping(self) -> None:
        while True:
            await asyncio.sleep(SWEEP_SECONDS)
            await self._engine.sweep()


def _policy(name: str, settings: Mapping[str, Any]) -> Policy:
    try:
        return Policy.model_validate(settings)
    except ValidationError as error:
        first = error.errors()[0]
        raise InvalidWorkflow(f"In the policy {name!r}, {'.'.join(map(str, first['loc']))}: {first['msg']}.") from None


def _person(by: str) -> str:
    if not isinstance(by, str) or not by.strip() or not by.isprintable() or len(by) > 255:
        raise NotAllowed(f"`by` must name a person, and {by!r} does not.")
    return by


def _raise_unless_accepted(result: AttemptResult) -> None:
    request = result.request
    match result.outcome:
        case Outcome.NOT_ALLOWED:
            raise NotAllowed(result.reason)
        case Outcome.INVALID:
            raise InvalidAnswer(result.reason)
        case Outcome.ALREADY_DECIDED:
            by = f" by {' and '.join(request.voters)}" if request.voters else ""
            raise AlreadyDecided(result.reason or f"{request.id} is closed: {request.status}{by}.")
