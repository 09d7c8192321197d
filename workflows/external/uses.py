"""An approval is used once. Reading it is free, and using it is what lets a program act."""

from enum import StrEnum
from typing import NamedTuple

from sayso.storage.audit import Outcome
from sayso.storage.requests import RequestRow, RequestStatus
from sayso.storage.transaction import Tx
from sayso.storage.uses import UseRow, UseStatus
from sayso.workflows.approvals.policies import DAY
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.approvals.settling import refresh_cards
from sayso.workflows.external.tokens import secret_digest


class Code(StrEnum):
    """Why a use or a report is refused. Programs compare these."""

    NOT_APPROVED = "not_approved"
    USED = "used"
    LAPSED = "lapsed"
    HELD = "held"
    NOT_USED = "not_used"
    REPORTED = "reported"


class Obstacle(NamedTuple):
    code: Code
    # Plain text, with the remedy.
    words: str


def use(
    scope: Scope, request: RequestRow, token: str, *, key: str | None, report_within: float | None
) -> Obstacle | None:
    """Take the approval, or say why not. Every attempt is logged, and one that is refused uses nothing up."""
    key_digest, earlier = key and secret_digest(key), scope.tx.uses.get(request.id)
    if earlier and key_digest and earlier.key_digest == key_digest:
        scope.log("repeat_use", request, detail={"token": token})
        return None
    if obstacle := obstacle_to_use(scope, request):
        # The card tells of the first refusal only, since a caller tries again and again during a hold.
        if obstacle.code in (Code.HELD, Code.LAPSED) and not earlier and refused_at(scope.tx, request) is None:
            refresh_cards(scope, request)
        outcome = Outcome.ALREADY_DECIDED if obstacle.code is Code.USED else Outcome.NOT_ALLOWED
        scope.log("use", request, outcome=outcome, detail={"token": token, "reason": obstacle.words})
        return obstacle
    report_by = None if report_within is None else scope.now + report_within
    scope.tx.uses.add(
        UseRow(request_id=request.id, token=token, used_at=scope.now, key_digest=key_digest, report_by=report_by)
    )
    scope.log("use", request, detail={"token": token, "report_within": report_within})
    refresh_cards(scope, request)
    return None


def refused_at(tx: Tx, request: RequestRow) -> float | None:
    return tx.uses.first_refusal(request.id, request.decided_at or 0)


def lapses_at(request: RequestRow) -> float:
    return (request.decided_at or 0) + DAY.total_seconds()


def obstacle_to_use(scope: Scope, request: RequestRow) -> Obstacle | None:
    """A hold comes last, since it is the only one that is worth waiting out."""
    if request.status != RequestStatus.APPROVED:
        return Obstacle(Code.NOT_APPROVED, f"The request is {request.status}, and only an approval can be used.")
    if earlier := scope.tx.uses.get(request.id):
        if earlier.status == UseStatus.WITHDRAWN:
            return Obstacle(Code.LAPSED, "This approval was withdrawn. Ask again.")
        if earlier.status == UseStatus.PRESUMED:
            return Obstacle(
                Code.USED, "This approval is from before an upgrade or a restore, so it counts as used. Ask again."
            )
        return Obstacle(Code.USED, "This approval was used already. Ask again.")
    if request.erased:
        return Obstacle(Code.LAPSED, "What was approved has been erased, so the approval has lapsed. Ask again.")
    if scope.now >= lapses_at(request):
        return Obstacle(Code.LAPSED, "This approval was not used within a day, so it has lapsed. Ask again.")
    if scope.tx.holds.current():
        return Obstacle(Code.HELD, "Effects are held until an admin types /sayso resume. Try again then.")
    return None
