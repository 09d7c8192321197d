"""Closing a request, and waking the step or the webhook that waits for it."""

from typing import Any

from sayso.storage.requests import RequestKind, RequestRow, RequestStatus
from sayso.storage.runs import EventKind, RunRow, RunStatus
from sayso.storage.steps import StepRow, StepStatus
from sayso.storage.transaction import Ready
from sayso.workflows.approvals.kinds import next_policy, predecessor_of
from sayso.workflows.approvals.questions import effect_details
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.engine.runs import end_run, queue_step, save_run


def settle(scope: Scope, request: RequestRow, status: RequestStatus, voters: list[str], answer: Any = None) -> None:
    if not scope.tx.requests.settle(request, status, at=scope.now, voters=voters, answer=answer):
        raise AssertionError(f"{request.id} was settled twice in one transaction")
    refresh_cards(scope, request)
    # Another request takes its place.
    if status == RequestStatus.REPLACED or (status == RequestStatus.APPROVED and next_policy(request)):
        return
    if request.step_id is None:
        scope.tx.webhooks.queue(request.id, scope.now)
        return

    run, label = scope.tx.runs[request.run_id], request.step_id.partition("/")[2]
    kind = EventKind.EXPIRE if status == RequestStatus.EXPIRED else EventKind.ANSWER
    scope.tx.events.record(run.id, kind, label, scope.now, request=request.id, by=voters or None, answer=answer)
    if request.kind == RequestKind.EFFECT:
        _after_effect(scope, run, request)
        return
    step = scope.tx.steps[request.step_id]
    if request.kind == RequestKind.FAILURE:
        _after_failure(scope, run, step, retry=answer == "retry")
    else:
        queue_step(scope, run, step)
        scope.tx.ready[step.id] = Ready(run, step, request)
        save_run(scope, run, decision_id=request.id if voters else run.decision_id)


def refresh_cards(scope: Scope, request: RequestRow) -> None:
    if request.channel:
        scope.tx.posts.refresh(request.id, scope.now)
        if earlier := predecessor_of(request):
            scope.tx.posts.refresh(earlier, scope.now)


def _after_effect(scope: Scope, run: RunRow, question: RequestRow) -> None:
    effect = scope.tx.effects[effect_details(question)["effect"]]
    if question.answer == "done":
        scope.tx.effects.update(effect, done=True)
    elif question.answer == "retry" and not effect.done:
        scope.tx.effects.delete(effect)
    # Without that choice it was asked beside a call that is alive, whose step has kept its turn.
    if "retry" in question.decisions:
        queue_step(scope, run, scope.tx.steps[question.step_id])
        save_run(scope, run)


def _after_failure(scope: Scope, run: RunRow, step: StepRow, *, retry: bool) -> None:
    if not retry:
        end_run(scope, run, RunStatus.FAILED, run.error)
        return
    steps = scope.tx.steps.of_run(run.id)
    if not any(other.status == StepStatus.FAILED and other.id != step.id for other in steps):
        scope.tx.runs.update(run, error=None)
    for other in steps:
        if other.id == step.id or (other.status == StepStatus.READY and other.due_at is None):
            queue_step(scope, run, other)
    save_run(scope, run)
