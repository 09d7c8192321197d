"""A run's life: starting it, adding steps to it, keeping its status true, and ending it."""

from collections.abc import Sequence
from typing import Any

from sayso.storage.audit import SYSTEM
from sayso.storage.runs import RunRow
from sayso.storage.steps import StepRow
from sayso.storage.transaction import Ready
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.base.errors import SaysoError
from sayso.workflows.base.ids import new_id
from sayso.workflows.graph.edges import START
from sayso.workflows.graph.turn_ends import Child
from sayso.workflows.graph.workflow import Workflow

# Receipts that would be untrue on the card of a run that has ended.
STILL_TO_COME = ("retrying", "braked")


def new_run_id() -> str:
    return new_id("run")


def start_run(
    scope: Scope,
    workflow: Workflow,
    input: Any,
    *,
    submitter: str | None = None,
    case_number: int | None = None,
    id: str = "",
) -> RunRow:
    run = RunRow(
        id=id or new_run_id(),
        workflow=workflow.name,
        version=workflow.version,
        case_number=case_number,
        submitter=submitter,
        created_at=scope.now,
        input=input,
    )
    children = [Child(node.name, input) for node in workflow._after(START, None)]
    for step in new_steps(scope, run, None, children, {}):
        add_step(scope, run, step)
    scope.tx.runs.add(run)
    scope.tx.events.record(run.id, "start", None, scope.now)
    scope.log("start", run, actor=submitter or SYSTEM, detail={"workflow": run.workflow, "version": run.version})
    return run


def new_steps(
    scope: Scope, run: RunRow, parent: StepRow | None, children: list[Child], branch: dict[str, list[int]]
) -> list[StepRow]:
    """Number the visits, and give each of several steps its own branch. The caller stores them and `run.visits`."""
    steps: list[StepRow] = []
    for child in children:
        path = f"{parent.node}/{child.name}" if parent else child.name
        run.visits[path] = run.visits.get(path, 0) + 1
        step = StepRow(
            id=f"{parent.id if parent else run.id}/{child.name}@{run.visits[path]}",
            run_id=run.id,
            parent_id=parent.id if parent else None,
            node=path,
            due_at=_due(scope, run),
            position=sum(run.visits.values()),
            slot=child.slot,
            input=child.input,
            branch=branch,
        )
        steps.append(step)
    if len(steps) > 1:
        for index, step in enumerate(steps):
            step.branch = {**branch, steps[0].label: [index]}
    return steps


def check_step_limit(run: RunRow, workflow: Workflow) -> None:
    if sum(run.visits.values()) > workflow.max_steps:
        raise SaysoError(
            f"The run would pass its limit of {workflow.max_steps:,} steps. End the loop sooner, "
            "or raise the workflow's max_steps."
        )


def add_step(scope: Scope, run: RunRow, step: StepRow) -> None:
    scope.tx.steps.add(step)
    scope.tx.ready[step.id] = Ready(run, step)


def queue_step(scope: Scope, run: RunRow, step: StepRow, **changes: Any) -> None:
    scope.tx.steps.queue(step, _due(scope, run), **changes)
    scope.tx.ready.pop(step.id, None)


def _due(scope: Scope, run: RunRow) -> float | None:
    # While one step has failed, nothing new starts.
    return None if run.error else scope.now


def save_run(scope: Scope, run: RunRow, **changes: Any) -> None:
    """Store the changes, with the status that the run's steps add up to."""
    status = _status(scope, run)
    # Writing the same status again would rewrite its index.
    if status != run.status or status != "running":
        changes["status"] = status
    if changes:
        scope.tx.runs.update(run, **changes)


def _status(scope: Scope, run: RunRow) -> str:
    # A step that this write has queued answers it without a query.
    if any(ready.run is run and ready.step.due_at for ready in scope.tx.ready.values()):
        return "running"
    steps = scope.tx.steps.statuses(run.id)
    return "running" if "ready" in steps else next((s for s in ("failed", "stuck") if s in steps), "waiting")


def end_run(
    scope: Scope, run: RunRow, status: str, error: str | None = None, *, by: Sequence[str] = (), **changes: Any
) -> None:
    """End it for good: no step is left, and no request open."""
    if status != "done":
        for step in scope.tx.steps.of_run(run.id):
            scope.tx.steps.delete(step)
        for request in scope.tx.requests.pending(run.id):
            scope.tx.requests.settle(request, "cancelled", at=scope.now, voters=list(by))
        for request in scope.tx.requests.of_run(run.id):
            if request.receipt in STILL_TO_COME:
                scope.tx.requests.update(request, receipt=None)
            scope.tx.posts.refresh(request.id, scope.now)
    scope.tx.runs.update(run, status=status, error=error, ended_at=scope.now, **changes)
    scope.tx.events.record(run.id, "end", None, scope.now, status=status, message=error)


def cancel_run(scope: Scope, run: RunRow, reason: str, *, by: str = SYSTEM, action: str = "cancel") -> None:
    if unsure := [effect.name for effect in scope.tx.effects.of_run(run.id) if not effect.done]:
        reason += f" The effect {unsure[0]!r} had begun, and may have happened."
    scope.log(action, run, actor=by, detail={"reason": reason})
    end_run(scope, run, "cancelled", reason, by=[] if by == SYSTEM else [by])
    if by != run.submitter:
        tell_ending(scope, run, by=by)


def tell_ending(scope: Scope, run: RunRow, status: str | None = None, *, by: str = SYSTEM) -> None:
    if run.submitter:
        scope.post("outcome", run.submitter, run_id=run.id, details={"status": status or run.status, "by": by})
