"""The admins' brake. While it is on, no effect starts: no mail, no gated tool. Decisions are still recorded."""

from sayso.storage.holds import PAUSED, SwitchRow
from sayso.workflows.approvals.deciding import Outcome
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.engine.runs import queue_step, save_run


def set_paused(scope: Scope, by: str, *, paused: bool) -> Outcome:
    tx = scope.tx
    switch = tx.switches.get(PAUSED)
    if by not in scope.roster.admins:
        outcome = Outcome.NOT_ALLOWED
    elif paused == (switch is not None):
        outcome = Outcome.ALREADY_DECIDED
    else:
        outcome = Outcome.ACCEPTED
        if switch:
            tx.switches.delete(switch)
            _release(scope)
        else:
            tx.switches.add(SwitchRow(name=PAUSED, actor=by, at=scope.now))
        for admin in scope.roster.admins:
            if admin != by:
                scope.post("brake", admin, details={"by": by, "paused": paused})
    tx.audit.append("pause" if paused else "resume", at=scope.now, actor=by, outcome=outcome.value)
    return outcome


def _release(scope: Scope) -> None:
    for step in scope.tx.steps.braked():
        run = scope.tx.runs[step.run_id]
        queue_step(scope, run, step)
        save_run(scope, run)
