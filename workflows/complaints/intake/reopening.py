"""Undoing a mistaken end: a new round of a case whose last run sent nothing."""

from sayso.storage.audit import Outcome
from sayso.storage.runs import RunRow
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.complaints.endings import may_have_replied
from sayso.workflows.complaints.intake.starting import Starter


def reopen_case(scope: Scope, starter: Starter, number: int, by: str) -> str | None:
    """Start a new run with the last one's input. Returns the reason if that is refused. Either is logged."""
    runs = scope.tx.runs.of_case(number)
    queue = starter.queues.of_case(scope.tx, number if runs else None)
    if not scope.roster.oversees(queue.policy, by, scope.now):
        outcome, reason = Outcome.NOT_ALLOWED, "Only approvers of complaints, and admins, may reopen a case."
    elif not runs:
        outcome, reason = Outcome.INVALID, f"There is no case {number}."
    elif obstacle := why_not_reopen(scope, runs[-1]):
        outcome, reason = Outcome.ALREADY_DECIDED, obstacle
    else:
        run = starter.start_again(scope, runs[-1])
        scope.log("reopen", run, actor=by, detail={"after": runs[-1].id})
        return None

    if runs:
        scope.log("reopen", runs[-1], actor=by, outcome=outcome, detail={"reason": reason})
    else:
        scope.tx.audit.append(
            "reopen", at=scope.now, actor=by, outcome=outcome, detail={"value": number, "reason": reason}
        )
    return reason


def why_not_reopen(scope: Scope, last: RunRow) -> str | None:
    case = f"Case {last.case_number}"
    if last.ended_at is None:
        return f"{case} is still open."
    if last.input is None:
        return f"{case} was erased, so there is no complaint to answer."
    if may_have_replied(scope.tx, last):
        return f"{case} has a reply that went out, or may have. To write again, open a new case with /complaint."
    return None
