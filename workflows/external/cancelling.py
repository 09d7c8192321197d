"""Taking back what an external program has submitted."""

from sayso.storage.audit import Outcome
from sayso.storage.requests import RequestRow, RequestStatus
from sayso.storage.uses import UseRow, UseStatus
from sayso.workflows.approvals.deadlines import expire_if_due
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.approvals.settling import refresh_cards, settle
from sayso.workflows.engine.withdrawal import Withdrawal
from sayso.workflows.external.outcomes import latest

_WAS_APPROVED = "Its approval cannot be used any more, but a program that only reads the outcome may still act on it."


def cancel(scope: Scope, request_id: str, token: str) -> RequestRow:
    """Cancel it if it is still pending, and return it either way."""
    request = latest(scope.tx, request_id)
    expire_if_due(scope, request)
    if request.status == RequestStatus.PENDING:
        scope.log("cancel", request, detail={"token": token})
        settle(scope, request, RequestStatus.CANCELLED, [])
    elif request.status != RequestStatus.CANCELLED:
        scope.log("cancel", request, outcome=Outcome.ALREADY_DECIDED, detail={"token": token})
    return request


def withdraw_request(scope: Scope, request_id: str, by: str) -> Withdrawal:
    """A person takes back a request that is pending, or an approval that is not used yet."""
    if (asked := scope.tx.requests.get(request_id)) is None:
        return Withdrawal(f"There is no {request_id}.")
    if asked.run_id:
        return Withdrawal(f"{request_id} belongs to a run. Withdraw that, with `/sayso withdraw {asked.run_id}`.")
    request = latest(scope.tx, request_id)
    expire_if_due(scope, request)
    use = scope.tx.uses.get(request.id)
    if by not in (request.submitter, *scope.roster.admins):
        outcome, reason = Outcome.NOT_ALLOWED, f"Only whoever {request_id} was asked for, or an admin, may withdraw it."
    elif request.status == RequestStatus.PENDING:
        scope.log("withdraw", request, actor=by)
        settle(scope, request, RequestStatus.CANCELLED, [])
        return Withdrawal()
    elif request.status == RequestStatus.APPROVED and use is None:
        scope.log("withdraw", request, actor=by)
        scope.tx.uses.add(UseRow(request_id=request.id, status=UseStatus.WITHDRAWN))
        refresh_cards(scope, request)
        return Withdrawal(already_done=_WAS_APPROVED)
    elif use and use.status != UseStatus.WITHDRAWN:
        outcome, reason = Outcome.ALREADY_DECIDED, f"It is too late: the approval of {request_id} counts as used."
    else:
        outcome, reason = Outcome.ALREADY_DECIDED, f"{request_id} is closed already."
    scope.log("withdraw", request, actor=by, outcome=outcome, detail={"reason": reason})
    return Withdrawal(reason)
