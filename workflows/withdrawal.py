"""Taking back a case or a run, before what was approved in it has happened."""

from sayso.storage.runs import RunRow
from sayso.workflows.complaints.mail import SEND_REPLY
from sayso.workflows.engine.runs import cancel_run
from sayso.workflows.scope import Scope


def withdraw(scope: Scope, which: int | str, by: str) -> str | None:
    """Cancel the open work of the case with this number, or the run with this id. Returns the reason for a refusal."""
    run = _find(scope, which)
    name = f"case {which}" if isinstance(which, int) else which
    if run is None:
        return f"There is no {name}."
    if by not in (run.starter, *scope.roster.admins):
        outcome, reason = "not_allowed", f"Only whoever submitted {name}, or an admin, may withdraw it."
    elif run.ended_at is not None:
        outcome, reason = "already_decided", f"{title(which)} is closed already."
    elif any(not effect.done or effect.name == SEND_REPLY for effect in scope.tx.effects.of_run(run.id)):
        outcome, reason = "already_decided", f"It is too late: what was approved in {name} is under way."
    else:
        cancel_run(scope, run, "It was withdrawn.", by=by, action="withdraw")
        return None
    scope.log("withdraw", run, actor=by, outcome=outcome, detail={"reason": reason})
    return reason


def title(which: int | str) -> str:
    return f"Case {which}" if isinstance(which, int) else which


def _find(scope: Scope, which: int | str) -> RunRow | None:
    if isinstance(which, str):
        return scope.tx.runs.get(which)
    return next(reversed(scope.tx.runs.of_case(which)), None)
