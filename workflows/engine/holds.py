"""The admins' hold. While it is on, no effect starts: no mail, no gated tool. Decisions are still recorded."""

from sayso.storage.audit import Outcome
from sayso.storage.holds import HoldRow
from sayso.storage.posts import PostKind
from sayso.storage.steps import StepStatus
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.engine.runs import queue_step, save_run


def set_hold(scope: Scope, by: str, *, on: bool) -> Outcome:
    tx = scope.tx
    hold = tx.holds.current()
    if by not in scope.roster.admins:
        outcome = Outcome.NOT_ALLOWED
    elif on == (hold is not None):
        outcome = Outcome.ALREADY_DECIDED
    else:
        outcome = Outcome.ACCEPTED
        if hold:
            tx.holds.delete(hold)
            _release(scope)
        else:
            tx.holds.add(HoldRow(actor=by, at=scope.now))
        for admin in scope.roster.admins:
            if admin != by:
                scope.post(PostKind.HOLD, admin, details={"by": by, "paused": on})
    tx.audit.append("pause" if on else "resume", at=scope.now, actor=by, outcome=outcome)
    return outcome


def _release(scope: Scope) -> None:
    for step in scope.tx.steps.with_status(StepStatus.HELD):
        run = scope.tx.runs[step.run_id]
        queue_step(scope, run, step)
        save_run(scope, run)
