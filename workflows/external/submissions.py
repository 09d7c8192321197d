"""What each token has submitted. It is theirs alone to read, and a repeated call makes nothing twice."""

import hmac
from collections.abc import Callable

from sayso.storage.external import SubmissionRow
from sayso.storage.requests import RequestRow
from sayso.storage.runs import RunRow
from sayso.storage.transaction import Tx
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.external.tokens import secret_digest


def submit(
    scope: Scope, token: str, make: Callable[[], RequestRow | RunRow], *, key: str | None, body: str
) -> tuple[str, bool] | None:
    """The id of what was made, and whether it is new. None if the idempotency key was used with another body."""
    submissions = scope.tx.submissions
    key_digest = body_digest = None
    if key:
        key_digest, body_digest = secret_digest(key), hmac.new(ascii(key).encode(), body.encode(), "sha256").hexdigest()
        if earlier := submissions.with_key(token, key_digest):
            return (earlier.id, False) if earlier.body_digest == body_digest else None
    made = make()
    submissions.add(SubmissionRow(id=made.id, token=token, key_digest=key_digest, body_digest=body_digest))
    scope.log("submit", made, detail={"token": token, "requester": made.submitter})
    return made.id, True


def has_submitted(tx: Tx, token: str, id: str) -> bool:
    submission = tx.submissions.get(id)
    return submission is not None and submission.token == token
