"""While a case is snoozed, its requests are not reminded of or escalated, and do not expire."""

from sayso.storage.audit import SYSTEM
from sayso.storage.cases import CaseRow
from sayso.storage.requests import RequestRow
from sayso.workflows.approvals.deadlines import restart_deadlines
from sayso.workflows.approvals.roster import ADMINS
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.approvals.settling import refresh_cards


def open_requests(scope: Scope, case: CaseRow) -> list[RequestRow]:
    """What its approvers are asked. A question for the admins is about a fault, which no owner or snooze affects."""
    waiting = scope.tx.requests.pending(scope.tx.runs.of_case(case.number)[-1].id)
    return [request for request in waiting if request.policy != ADMINS]


def snoozed_so_far(case: CaseRow, now: float) -> float:
    """In seconds. What is left of a snooze does not count."""
    return max(0, case.snoozed_for - max(0, (case.snoozed_until or now) - now))


def start_snooze(scope: Scope, case: CaseRow, until: float) -> None:
    scope.tx.cases.update(case, snoozed_for=snoozed_so_far(case, scope.now) + until - scope.now, snoozed_until=until)
    for request in open_requests(scope, case):
        # Its next deadline is dropped when it falls due. A click may come upon the expiry first.
        scope.tx.requests.update(request, expires_at=None)
        refresh_cards(scope, request)


def end_snooze(scope: Scope, case: CaseRow, reason: str, by: str = SYSTEM) -> None:
    if case.snoozed_until is None:
        return
    scope.tx.cases.update(case, snoozed_for=snoozed_so_far(case, scope.now), snoozed_until=None)
    scope.log("wake", scope.tx.runs.of_case(case.number)[-1], actor=by, detail={"reason": reason})
    for request in open_requests(scope, case):
        restart_deadlines(scope, request)
        refresh_cards(scope, request)


def wake_for_follow_up(scope: Scope, case: CaseRow) -> None:
    """The card of the new draft tells people so."""
    end_snooze(scope, case, "follow_up")
    if case.snoozed_for:
        scope.tx.cases.update(case, snoozed_for=0)
