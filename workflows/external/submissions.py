"""What each token has submitted. It is theirs alone to read, and a repeated call makes nothing twice."""

import hmac
from collections.abc import Callable

from sayso.storage.external import SubmissionRow
from sayso.storage.requests import RequestRow, RequestStatus
from sayso.storage.runs import RunRow
from sayso.storage.transaction import Tx
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.external.rejoining import rejoin
from sayso.workflows.external.tokens import secret_digest


def submit(
    scope: Scope,
    token: str,
    make: Callable[[], RequestRow | RunRow],
    *,
    key: str | None,
    body: str,
    call: str | None = None,
) -> tuple[str, bool] | None:
    """The id of what was made, and whether it is new. None if the idempotency key was used with another body.

    `call` is the text by which a tool call that is made again finds its request.
    """
    submissions = scope.tx.submissions
    key_digest = body_digest = None
    if key:
        key_digest, body_digest = secret_digest(key), hmac.new(ascii(key).encode(), body.encode(), "sha256").hexdigest()
        if earlier := submissions.with_key(token, key_digest):
            return (earlier.id, False) if earlier.body_digest == body_digest else None
    call_digest = call and secret_digest(f"{token} {call}")
    if call_digest and (earlier := rejoin(scope, call_digest, key_digest)):
        scope.log("rejoin", scope.tx.requests[earlier.id], detail={"token": token})
        return earlier.id, False
    made = make()
    # Nobody waits for what a rule decides, and two such calls at once are two calls.
    call_digest = call_digest if made.status == RequestStatus.PENDING else None
    submissions.add(
        SubmissionRow(id=made.id, token=token, key_digest=key_digest, body_digest=body_digest, call_digest=call_digest)
    )
    scope.log("submit", made, detail={"token": token, "requester": made.submitter})
    return made.id, True


def has_submitted(tx: Tx, token: str, id: str) -> bool:
    submission = tx.submissions.get(id)
    return submission is not None and submission.token == token
