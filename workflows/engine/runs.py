"""A run's life: starting it, adding steps to it, keeping its status true, and ending it."""

from collections.abc import Sequence
from typing import Any

from sayso.storage.audit import SYSTEM
from sayso.storage.posts import PostKind
from sayso.storage.requests import RequestKind, RequestRow, RequestStatus
from sayso.storage.runs import EventKind, RunRow, RunStatus
from sayso.storage.steps import StepRow, StepStatus
from sayso.storage.transaction import Ready
from sayso.workflows.approvals.roster import Roster
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.base.errors import NotAllowed, SaysoError
from sayso.workflows.base.ids import new_id
from sayso.workflows.base.values import check_limits
from sayso.workflows.graph.edges import START
from sayso.workflows.graph.turn_ends import Child
from sayso.workflows.graph.workflow import Workflow

CANCELLED = "It was cancelled."
# The first of these that one of its steps has gives a run its status.
_ADDS_UP_TO = (
    (StepStatus.READY, RunStatus.RUNNING),
    (StepStatus.FAILED, RunStatus.FAILED),
    (StepStatus.STUCK, RunStatus.STUCK),
)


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
    scope.tx.events.record(run.id, EventKind.START, None, scope.now)
    scope.log("start", run, actor=submitter or SYSTEM, detail={"workflow": run.workflow, "version": run.version})
    return run


def start_run_for(scope: Scope, workflow: Workflow, input: Any, person: str) -> RunRow:
    """Start a run with what a person entered, if they may."""
    check_starter(scope.roster, workflow, person, scope.now)
    check_limits(input, "The input")
    return start_run(scope, workflow, input, submitter=person)


def check_starter(roster: Roster, workflow: Workflow, person: str, now: float) -> None:
    if workflow.starters is not None and not roster.includes(workflow.starters, person, now):
        raise NotAllowed(f"You are not among those who may start {workflow.name}.")


def new_steps(
    scope: Scope, run: RunRow, parent: StepRow | None, children: list[Child], branch: dict[str, list[int]]
) -> list[StepRow]:
    """Number the visits, and give each of several steps its own branch. The caller stores them and `run.visits`."""
    steps: list[StepRow] = []
    for position, child in enumerate(children, sum(run.visits.values()) + 1):
        path = f"{parent.node}/{child.name}" if parent else child.name
        run.visits[path] = run.visits.get(path, 0) + 1
        step = StepRow(
            id=f"{parent.id if parent else run.id}/{child.name}@{run.visits[path]}",
            run_id=run.id,
            parent_id=parent.id if parent else None,
            node=path,
            due_at=_due(scope, run),
            position=position,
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
    if status != run.status or status != RunStatus.RUNNING:
        changes["status"] = status
    if changes:
        scope.tx.runs.update(run, **changes)


def _status(scope: Scope, run: RunRow) -> RunStatus:
    # A step that this write has queued answers it without a query.
    if any(ready.run is run and ready.step.due_at for ready in scope.tx.ready.values()):
        return RunStatus.RUNNING
    steps = scope.tx.steps.statuses(run.id)
    return next((status for step, status in _ADDS_UP_TO if step in steps), RunStatus.WAITING)


def end_run(
    scope: Scope,
    run: RunRow,
    status: RunStatus,
    error: str | None = None,
    *,
    by: Sequence[str] = (),
    tell: bool = True,
    **changes: Any,
) -> None:
    """End it for good: no step is left, and no request open. For a run that is done, the caller tells the submitter."""
    if run.waits_its_turn:
        scope.tx.admissions.leave(run.id)
    elif status != RunStatus.DONE:
        for step in scope.tx.steps.of_run(run.id):
            scope.tx.steps.delete(step)
        for request in scope.tx.requests.pending(run.id):
            scope.tx.requests.settle(request, RequestStatus.CANCELLED, at=scope.now, voters=list(by))
        for request in scope.tx.requests.of_run(run.id):
            if request.receipt and request.receipt.is_provisional:
                scope.tx.requests.update(request, receipt=None)
            scope.tx.posts.refresh(request.id, scope.now)
    elif scope.roster.channel:
        _refresh_last_card(scope, run)
    scope.tx.runs.update(run, status=status, error=error, ended_at=scope.now, **changes)
    scope.tx.cases.refresh_others(run.case_number, scope.now)
    scope.tx.events.record(run.id, EventKind.END, None, scope.now, status=status, message=error)
    if tell and status != RunStatus.DONE:
        tell_ending(scope, run)


def _refresh_last_card(scope: Scope, run: RunRow) -> None:
    last = last_asked(scope.tx.requests.of_run(run.id))
    # The receipt of what the run was for has said it all, and has had the card drawn again.
    if last and not (last.receipt and any(effect.kind.is_final for effect in scope.tx.effects.of_run(run.id))):
        scope.tx.posts.refresh(last.id, scope.now)


def last_asked(requests: list[RequestRow]) -> RequestRow | None:
    """Of an ended run's requests, the one that was settled last, leaving out the admins' questions about faults."""
    faults = (RequestKind.EFFECT, RequestKind.FAILURE)
    asked = [each for each in requests if each.kind not in faults and each.status != RequestStatus.REPLACED]
    return max(reversed(asked), key=lambda each: each.decided_at or 0, default=None)


def cancel_run(
    scope: Scope,
    run: RunRow,
    reason: str,
    *,
    by: str = SYSTEM,
    action: str = "cancel",
    tell: bool = True,
    token: str | None = None,
) -> None:
    """`token` names the external program that cancels it, for the log."""
    if unsure := [effect.name for effect in scope.tx.effects.of_run(run.id) if not effect.done]:
        reason += f" The effect {unsure[0]!r} had begun, and may have happened."
    scope.log(action, run, actor=by, detail={"reason": reason, "token": token})
    end_run(scope, run, RunStatus.CANCELLED, reason, by=[] if by == SYSTEM else [by], tell=tell)


def tell_ending(scope: Scope, run: RunRow, status: RunStatus | None = None) -> None:
    if run.submitter:
        scope.post(PostKind.ENDING, run.submitter, run_id=run.id, details={"status": status or run.status})
