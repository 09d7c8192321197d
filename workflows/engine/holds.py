"""The admins' hold. While it is on, no effect starts: no mail, no gated tool. Decisions are still recorded."""

from sayso.storage.audit import Outcome
from sayso.storage.holds import HoldRow
from sayso.storage.marks import Mark
from sayso.storage.posts import PostKind
from sayso.storage.steps import StepStatus
from sayso.storage.transaction import Tx
from sayso.workflows.approvals.deadlines import restart_after_restore
from sayso.workflows.approvals.policies import DAY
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
            _release(scope, hold)
        else:
            tx.holds.add(HoldRow(actor=by, at=scope.now))
            tx.marks.set(Mark.HOLD_TOLD, scope.now)
        for admin in scope.roster.admins:
            if admin != by:
                scope.post(PostKind.HOLD, admin, details={"by": by, "paused": on})
    tx.audit.append("pause" if on else "resume", at=scope.now, actor=by, outcome=outcome)
    return outcome


def may_be_a_repeat(tx: Tx, began_at: float) -> bool:
    """Work that began before the admins resumed a restored backup may be, even a mail that was read again."""
    if not tx.marks.get(Mark.BACKUP):
        return False
    resumed = tx.marks.get(Mark.RESUMED)
    return not resumed or began_at <= resumed.at


def is_reminder_due(scope: Scope) -> bool:
    """The admins hear of a hold every day, and at once of one that came with a backup."""
    if not scope.tx.holds.current():
        return False
    told = scope.tx.marks.get(Mark.HOLD_TOLD)
    return told is None or abs(scope.now - told.at) >= DAY.total_seconds()


def remind(scope: Scope) -> None:
    if is_reminder_due(scope) and (hold := scope.tx.holds.current()):
        scope.tx.marks.set(Mark.HOLD_TOLD, scope.now)
        for admin in scope.roster.admins:
            scope.post(PostKind.HOLD, admin, details={"by": hold.actor, "paused": True, "at": hold.at})


def _release(scope: Scope, hold: HoldRow) -> None:
    if hold.is_restore:
        scope.tx.marks.set(Mark.RESUMED, scope.now)
        restart_after_restore(scope, hold.at)
    for step in scope.tx.steps.with_status(StepStatus.HELD):
        run = scope.tx.runs[step.run_id]
        queue_step(scope, run, step)
        save_run(scope, run)
