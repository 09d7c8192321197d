"""Taking back a run that an external program has started."""

from sayso.storage.audit import Outcome
from sayso.storage.runs import RunRow, RunStatus
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.engine.runs import CANCELLED, cancel_run
from sayso.workflows.engine.withdrawal import already_done, is_under_way


def take_back(scope: Scope, run: RunRow, token: str) -> str | None:
    """Cancel it, or say why it is too late. One that is cancelled already stays as it is."""
    effects = scope.tx.effects.of_run(run.id)
    if run.status == RunStatus.CANCELLED:
        return None
    if run.ended_at is not None:
        reason = "The run has ended already, so it was not cancelled. Read its outcome."
    elif is_under_way(effects):
        reason = "What was approved in this run is under way, so it was not cancelled. Wait for its outcome."
    else:
        cancel_run(scope, run, f"{CANCELLED} {already_done(effects)}".strip(), token=token)
        return None
    scope.log("cancel", run, outcome=Outcome.ALREADY_DECIDED, detail={"token": token, "reason": reason})
    return reason
