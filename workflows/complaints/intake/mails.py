"""What a mail does: it opens a case, joins one, reports a bounce or is skipped, and only ever once."""

from dataclasses import dataclass
from typing import Literal

from sayso.storage.mails import MailRow
from sayso.storage.posts import PostKind
from sayso.storage.requests import Receipt
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.complaints.intake.complaint import Complaint, open_case
from sayso.workflows.complaints.intake.follow_ups import follow_up, note
from sayso.workflows.graph.workflow import Workflow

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


@dataclass(frozen=True)
class Taken:
    fate: Literal["opened", "joined", "repeat", "skipped"]
    case: int | None = None
    reason: str | None = None


def take_mail(
    scope: Scope,
    workflow: Workflow,
    mail: CustomerMail | MachineMail,
    *,
    uid: int | None = None,
    imported: bool = False,
) -> Taken:
    mails = scope.tx.mails
    if not mails.see(mail.digest):
        return Taken("repeat")
    if isinstance(mail, MachineMail):
        _note_bounce(scope, mail)
        return _skip(scope, mail.reason, uid)
    if mail.message_id and any(row.request_id for row in mails.named([mail.message_id])):
        return _skip(scope, OUR_OWN, uid)

    complaint = mail.complaint
    sender, address = (text and text.lower() for text in (complaint.sender or complaint.email, complaint.email))
    joined = _case_answered(scope, mail, sender) if sender else None
    case = joined or open_case(scope, workflow, complaint, imported=imported)[0].number
    row = MailRow(
        case_number=case,
        at=scope.now,
        message_id=mail.message_id,
        ancestors=list(mail.ancestors),
        sender=sender,
        address=address,
        waiting=complaint.as_input(case) if joined else None,
        original=mail.original,
    )
    mails.add(row)
    if joined:
        follow_up(scope, workflow, row, imported=imported)
    return Taken("joined" if joined else "opened", case)


def _case_answered(scope: Scope, mail: CustomerMail, sender: str) -> int | None:
    """Anyone who was copied in knows the ids, so the sender must be the case's customer too."""
    mails = scope.tx.mails
    for case in dict.fromkeys(row.case_number for row in mails.named(reversed(mail.ancestors))):
        if any(sender in (row.sender, row.address) for row in mails.of_case(case)):
            return case
    return None


def _skip(scope: Scope, reason: str, uid: int | None) -> Taken:
    scope.tx.audit.append("skip_mail", at=scope.now, detail={"reason": reason, "uid": uid})
    return Taken("skipped", reason=reason)


def _note_bounce(scope: Scope, mail: MachineMail) -> None:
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
