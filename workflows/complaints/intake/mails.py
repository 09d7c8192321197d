"""A mail that came in, and which case it is about."""

from dataclasses import dataclass

from sayso.storage.posts import PostKind
from sayso.storage.requests import Receipt
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.complaints.intake.complaint import Complaint
from sayso.workflows.complaints.intake.follow_ups import note

OUR_OWN = "our own mail"


@dataclass(frozen=True, kw_only=True)
class CustomerMail:
    """A mail from a person. Its texts are masked already."""

    # The same for the same mail, wherever it is read from.
    digest: str
    complaint: Complaint
    original: str
    message_id: str | None
    # The ids that its reply headers name, oldest first.
    ancestors: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class MachineMail:
    digest: str
    # Our own words, such as "a bounce". They are logged outside any case, so nothing personal goes here.
    reason: str
    # For a bounce: the ids that it mentions, and what the mail server said.
    bounced: tuple[str, ...] = ()
    diagnosis: str = ""


def case_answered(scope: Scope, mail: CustomerMail, sender: str) -> int | None:
    """Anyone who was copied in knows the ids, so the sender must be the case's customer too."""
    mails = scope.tx.mails
    for case in dict.fromkeys(row.case_number for row in mails.named(reversed(mail.ancestors))):
        if any(sender in (row.sender, row.address) for row in mails.of_case(case)):
            return case
    return None


def note_bounce(scope: Scope, mail: MachineMail) -> None:
    reply = next((row for row in scope.tx.mails.named(mail.bounced) if row.request_id), None)
    if reply is None:
        return
    request = scope.tx.requests[reply.request_id]
    run = scope.tx.runs[request.run_id]
    scope.tx.requests.update(request, receipt=Receipt.BOUNCED)
    scope.tx.posts.refresh(request.id, scope.now)
    scope.log("bounce", request, detail={"diagnosis": mail.diagnosis})
    text = f"The reply to {reply.address} bounced, so the customer has not received it. {mail.diagnosis}"
    event_id = note(scope, run, text.strip())
    # They were told that it was sent.
    if run.submitter:
        scope.post(PostKind.MESSAGE, run.submitter, run_id=run.id, event_id=event_id)
