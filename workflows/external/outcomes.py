"""What came of an external program's request, under the id that the program was given."""

from typing import Any

from sayso.storage.requests import RequestRow, RequestStatus
from sayso.storage.transaction import Tx
from sayso.workflows.approvals.kinds import editor_of
from sayso.workflows.tools.calls import real_args

_PASSING = (RequestStatus.REPLACED, RequestStatus.APPROVED)


def earliest(tx: Tx, request: RequestRow) -> RequestRow:
    """The request as its program made it, before any edit or further policy."""
    while request.replaces:
        request = tx.requests[request.replaces]
    return request


def latest(tx: Tx, request_id: str) -> RequestRow:
    """The request or, after edits and further policies, the one that stands in its place."""
    request = tx.requests[request_id]
    while request.status in _PASSING and (successor := tx.requests.replacement(request.id)):
        request = successor
    return request


def answer_of(request: RequestRow) -> Any:
    """An approved edit is told as an edit with all its arguments, since the caller still holds the old ones."""
    if editor_of(request) and request.status == RequestStatus.APPROVED and request.payload:
        return {"type": "edit", "args": real_args(request)}
    return request.answer


def voters_of(tx: Tx, request: RequestRow) -> list[str]:
    """Those who decided. Behind an approval by a second policy stand the first one's voters too."""
    first = tx.requests.get(request.replaces) if request.status == RequestStatus.APPROVED else None
    earlier = first.voters if first and first.status == RequestStatus.APPROVED else []
    return [*(voter for voter in earlier if voter not in request.voters), *request.voters]
