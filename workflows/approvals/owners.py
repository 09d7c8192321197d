"""Whom a waiting request calls on: its case's owner if that is enough, and else all who are asked and here."""

from sayso.storage.requests import RequestRow, RequestStatus
from sayso.workflows.approvals.absences import who_is_away
from sayso.workflows.approvals.roster import ADMINS
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.approvals.votes import standing_votes


def awaited(scope: Scope, request: RequestRow) -> list[str]:
    """The people and groups that its card names."""
    owner = _answering_owner(scope, request)
    return [owner] if owner and request.quorum == 1 and request.rung == 0 else _everyone(scope, request)


def reminded(scope: Scope, request: RequestRow) -> list[str]:
    """The people and groups that a reminder mentions."""
    owner = _answering_owner(scope, request)
    return [owner] if owner else _everyone(scope, request)


def _everyone(scope: Scope, request: RequestRow) -> list[str]:
    return scope.roster.awaited(request, _voters(scope, request), who_is_away(scope))


def _answering_owner(scope: Scope, request: RequestRow) -> str | None:
    """The owner, unless they may not decide this request, have voted on it, or it is for a second policy."""
    owner = scope.tx.cases[request.case_number].owner if request.case_number and request.policy != ADMINS else None
    if owner is None or scope.roster.refusal(request, owner, scope.now) or owner in _voters(scope, request):
        return None
    approved = (each for each in scope.tx.requests.of_run(str(request.run_id)) if each.status == RequestStatus.APPROVED)
    return None if any(each.policy not in (request.policy, ADMINS) for each in approved) else owner


def _voters(scope: Scope, request: RequestRow) -> list[str]:
    return [vote.voter for vote in standing_votes(scope, request)]
