"""Mail that opens no case is kept for a while, since a person may have written it after all."""

from dataclasses import asdict, replace
from datetime import timedelta
from functools import cache
from itertools import accumulate
from typing import Any

from pydantic import TypeAdapter

from sayso.storage.cases import DEFAULT_QUEUE
from sayso.storage.skipped import SkippedRow
from sayso.storage.transaction import Tx
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.approvals.transactions import Transactions
from sayso.workflows.complaints.erasure import BATCH, BATCH_BYTES
from sayso.workflows.complaints.intake import attachments
from sayso.workflows.complaints.intake.complaint import MAX_CHARACTERS
from sayso.workflows.complaints.intake.incoming import OUR_OWN, CustomerMail, MachineMail

LONGEST_KEPT = timedelta(days=30)
CUT = "\n\n[The rest was not kept when this mail was skipped. Open the mail itself.]"


def skip(
    scope: Scope,
    mail: CustomerMail | MachineMail,
    reason: str,
    *,
    uid: int | None,
    keeps_attachments: bool,
    case: int | None = None,
    mailbox: str = DEFAULT_QUEUE,
    queue: str = DEFAULT_QUEUE,
) -> None:
    """Log the mail, and list it. It is erased with `case`, by default the one whose mail it returns or answers.

    `queue` is the one that it would have gone to.
    """
    tx, detail = scope.tx, {"reason": reason, "uid": uid} | ({"queue": queue} if queue != DEFAULT_QUEUE else {})
    is_copy = _is_copy(tx, mail)
    tx.audit.append("skip_mail", at=scope.now, detail=detail | {"copy": True} if is_copy else detail)
    if is_copy:
        return
    written, bounced = (mail.mail, mail.bounced) if isinstance(mail, MachineMail) else (mail, ())
    if written is None:
        tx.skipped.add(SkippedRow(at=scope.now, reason=reason, mailbox=mailbox, queue=queue))
        return
    ids = filter(None, (*bounced, written.message_id, *reversed(written.ancestors)))
    address = written.complaint.email or written.author
    row = SkippedRow(
        at=scope.now,
        reason=reason,
        sender=address and address.lower(),
        subject=written.complaint.subject,
        mail=_stored(written),
        case_number=case or next((known.case_number for known in tx.mails.named(ids)), None),
        mailbox=mailbox,
        queue=queue,
    )
    tx.skipped.add(row)
    if keeps_attachments:
        attachments.keep(scope, written.attachments, skipped_id=row.id)


def mail_of(tx: Tx, row: SkippedRow) -> CustomerMail:
    """The mail as its door handed it in."""
    return replace(without_files(row), attachments=attachments.of_skipped(tx, row.id))


def without_files(row: SkippedRow) -> CustomerMail:
    return _adapter().validate_python(row.mail)


def kept_for(retention: timedelta | None) -> timedelta:
    return LONGEST_KEPT if retention is None else min(retention, LONGEST_KEPT)


async def erase_old_skipped(transactions: Transactions, retention: timedelta | None) -> bool:
    """Returns whether there was anything."""

    def old(scope: Scope) -> list[int]:
        ids = scope.tx.skipped.older(scope.now - kept_for(retention).total_seconds(), BATCH)
        before = accumulate(map(scope.tx.attachments.bytes_of_skipped, ids), initial=0)
        return [id for id, size in zip(ids, before, strict=False) if size < BATCH_BYTES]

    erased = False
    while await transactions.read(old):
        await transactions.insist(lambda scope: scope.tx.skipped.erase(old(scope)))
        erased = True
    return erased


def _is_copy(tx: Tx, mail: CustomerMail | MachineMail) -> bool:
    """Whether it is a reply that its case shows already. The id is not enough: whoever got the reply can reuse it."""
    if not (isinstance(mail, MachineMail) and mail.reason == OUR_OWN and mail.mail and mail.mail.message_id):
        return False
    return any(row.request_id for row in tx.mails.named([mail.mail.message_id]))


def _stored(mail: CustomerMail) -> dict[str, Any]:
    """Without its files, and with no text longer than a complaint may be. Attached mails share that much."""
    share = MAX_CHARACTERS // max(1, len(mail.attached_mails))
    bounded = replace(
        mail,
        original=_cut(mail.original, MAX_CHARACTERS),
        own_text=mail.own_text and _cut(mail.own_text, MAX_CHARACTERS),
        attached_mails=tuple(replace(each, text=_cut(each.text, share)) for each in mail.attached_mails),
        attachments=(),
    )
    return asdict(bounded)


def _cut(text: str, most: int) -> str:
    return text if len(text) <= most else text[: max(0, most - len(CUT))] + CUT


@cache
def _adapter() -> TypeAdapter[CustomerMail]:
    return TypeAdapter(CustomerMail)
