"""A call that is made again finds its request, since hosts give up long before people answer."""

from sayso.storage.external import SubmissionRow
from sayso.storage.requests import RequestRow, RequestStatus
from sayso.storage.transaction import Tx
from sayso.storage.uses import UseRow, UseStatus
from sayso.workflows.approvals.deadlines import deadline_of
from sayso.workflows.approvals.policies import DAY
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.external.outcomes import earliest, latest
from sayso.workflows.external.uses import Code, obstacle_to_use

_TURNED_DOWN = (RequestStatus.REJECTED, RequestStatus.ANSWERED)
# In place of an idempotency key's digest.
_NO_KEY = ""


def rejoin(scope: Scope, call_digest: str, key_digest: str | None) -> SubmissionRow | None:
    """The call's earlier submission, if that has something left to give. The others are let go for good.

    One that was used is kept for a day, so that the card of a repeat can warn of it.
    """
    submissions = scope.tx.submissions
    for earlier in submissions.with_call(call_digest):
        request = latest(scope.tx, earlier.id)
        if (use := scope.tx.uses.get(request.id)) and use.used_at and scope.now < use.used_at + DAY.total_seconds():
            continue
        if scope.now < (deadline_of(request) or 0):
            obstacle = obstacle_to_use(scope, request)
            if request.status == RequestStatus.PENDING or obstacle is None or obstacle.code is Code.HELD:
                return earlier
            # The reply that told it may have been lost, so a retry hears it too.
            if request.status in _TURNED_DOWN and earlier.heard_by in (None, key_digest):
                submissions.update(earlier, heard_by=key_digest or _NO_KEY)
                return earlier
        submissions.update(earlier, call_digest=None)
    return None


def earlier_use(tx: Tx, request: RequestRow) -> UseRow | None:
    """The last time that the same call may have taken effect. Its host may have timed out, and never have heard."""
    if not (call_digest := _call_digest(tx, request)):
        return None
    uses = (tx.uses.get(latest(tx, each.id).id) for each in tx.submissions.with_call(call_digest))
    found = [use for use in uses if use and use.used_at and use.status != UseStatus.FAILED]
    return max(found, key=lambda use: use.used_at or 0, default=None)


def is_unheard(tx: Tx, id: str, request: RequestRow) -> bool:
    """Whether it was turned down, and the same call would be told so instead of asking again."""
    if request.status not in _TURNED_DOWN:
        return False
    submission = tx.submissions[id]
    return submission.call_digest is not None and submission.heard_by is None


def mark_heard(tx: Tx, id: str) -> None:
    if (submission := tx.submissions[id]).heard_by is None:
        tx.submissions.update(submission, heard_by=_NO_KEY)


def can_be_rejoined(tx: Tx, request: RequestRow) -> bool:
    return _call_digest(tx, request) is not None


def _call_digest(tx: Tx, request: RequestRow) -> str | None:
    submission = tx.submissions.get(earliest(tx, request).id)
    return submission.call_digest if submission else None
