"""Whom a waiting request calls on: its case's owner if that is enough, and else all who are asked and here."""

from sayso.storage.requests import RequestRow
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
    """The owner, unless they may not decide this request, or have voted on it."""
    roster = scope.roster
    owner = scope.tx.cases[request.case_number].owner if request.case_number and request.policy != ADMINS else None
    if owner is None or roster.refusal(request, owner, scope.now) or owner in _voters(scope, request):
        return None
    # An admin may decide anything, but a second policy is there so that its own people look.
    is_asked = roster.includes(roster.asked(request), owner, scope.now)
    return owner if is_asked or not request.details.get("for_amount") else None


def _voters(scope: Scope, request: RequestRow) -> list[str]:
    return [vote.voter for vote in standing_votes(scope, request)]
