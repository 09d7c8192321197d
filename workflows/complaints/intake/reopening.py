"""Undoing a mistaken end: a new round of a case whose last run sent nothing."""

from sayso.storage.audit import Outcome
from sayso.storage.runs import RunRow
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.complaints.endings import may_have_replied
from sayso.workflows.complaints.intake.spam import unblock_case
from sayso.workflows.complaints.intake.starting import Starter
from sayso.workflows.complaints.rights import among_visible, queues_of


def reopen_case(scope: Scope, starter: Starter, number: int, by: str) -> str | None:
    """Start a new run with the last one's input. Returns the reason if that is refused. Either is logged."""
    runs, queues = scope.tx.runs.of_case(number), starter.queues
    theirs, missing = queues_of(scope, queues, by), f"There is no case {number}{among_visible(scope, queues, by)}."
    if not theirs:
        outcome, reason = Outcome.NOT_ALLOWED, "Only approvers of complaints, and admins, may reopen a case."
    elif not runs:
        outcome, reason = Outcome.INVALID, missing
    elif queues.of_case(scope.tx, number).name not in theirs:
        outcome, reason = Outcome.NOT_ALLOWED, missing
    elif obstacle := why_not_reopen(scope, runs[-1]):
        outcome, reason = Outcome.ALREADY_DECIDED, obstacle
    else:
        run = starter.start_again(scope, runs[-1])
        scope.log("reopen", run, actor=by, detail={"after": runs[-1].id})
        unblock_case(scope, number, by)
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
        advice = f"To write again, type `/sayso write {last.case_number}` and what to say."
        return f"{case} has a reply that went out, or may have. {advice}"
    return None
