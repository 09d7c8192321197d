"""Our replies in the sent folder: knowing one that is there, and which are yet to be put there."""

from sayso.storage.effects import EffectKind
from sayso.storage.mails import MailRow
from sayso.storage.requests import Receipt
from sayso.storage.runs import RunStatus
from sayso.storage.transaction import Tx
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.base.ids import digest_of
from sayso.workflows.complaints.intake.incoming import SentMail
from sayso.workflows.complaints.review.drafts import body_of
from sayso.workflows.complaints.setup import mailbox_in

# How long a provider is given to file a reply by itself.
PROVIDER_SECONDS = 60


def replies_like(tx: Tx, mail: SentMail) -> list[MailRow]:
    """The replies of which it may be a copy, going by its headers."""
    if mail.message_id and (named := [row for row in tx.mails.named([mail.message_id]) if row.request_id]):
        return named
    replies = (row for address in mail.to for row in tx.mails.replies_to(address))
    return [row for row in replies if tuple(row.ancestors[-1:]) == mail.ancestors[-1:] and _has_left(tx, row)]


def is_too_soon_to_tell(tx: Tx, mail: SentMail) -> bool:
    """Whether it has the words of a reply that is being handed over. If that is refused, a colleague sent them."""
    return any(_is_leaving(tx, row) for row in _same_replies(tx, mail))


def note_copy(scope: Scope, mail: SentMail) -> bool:
    """Returns whether it is a reply of ours. A provider may have filed it under another Message-ID."""
    tx = scope.tx
    # A template can go to one customer twice.
    if not (reply := min(_same_replies(tx, mail), key=lambda row: tx.mails.was_seen(_filed(row)), default=None)):
        return False
    if tx.mails.see(_filed(reply)) and mail.message_id and reply.id not in _named_by(tx, mail):
        tx.mails.update(reply, server_id=mail.message_id)
    return True


def next_to_file(scope: Scope, mailbox: str, looked_at: float) -> MailRow | None:
    """The oldest sent reply that the folder, as it was at that time, should have held. Those before it are settled."""
    tx = scope.tx
    for row in unfiled(tx, mailbox):
        request = tx.requests[row.request_id]
        if request.receipt not in (Receipt.SENT, Receipt.BOUNCED):
            if request.receipt == Receipt.REFUSED or tx.runs[request.run_id].ended_at is not None:
                tx.mails.update(row, pending=False)
        elif tx.mails.was_seen(_filed(row)):
            tx.mails.update(row, pending=False)
        elif row.at + PROVIDER_SECONDS <= looked_at:
            return row
    return None


def unfiled(tx: Tx, mailbox: str | None = None) -> list[MailRow]:
    """Those that left through this mailbox, or through any."""
    replies = (row for row in tx.mails.pending() if row.request_id)
    return [row for row in replies if mailbox in (None, mailbox_in(tx.requests[row.request_id]))]


def note_filed(scope: Scope, row: MailRow) -> None:
    scope.tx.mails.see(_filed(row))


def _filed(row: MailRow) -> str:
    return digest_of(("filed", row.message_id))


def _named_by(tx: Tx, mail: SentMail) -> set[int | None]:
    return {row.id for row in tx.mails.named(filter(None, [mail.message_id]))}


def _same_replies(tx: Tx, mail: SentMail) -> list[MailRow]:
    named, words = _named_by(tx, mail), "".join(mail.text.split())
    return [row for row in replies_like(tx, mail) if row.id in named or words.startswith(_words(tx, row))]


def _words(tx: Tx, row: MailRow) -> str:
    return "".join(body_of(tx.requests[row.request_id].payload).split())


def _has_left(tx: Tx, row: MailRow) -> bool:
    """Or may have. If it has not, the same words in the folder were sent by a colleague."""
    request = tx.requests[row.request_id]
    was_tried = any(effect.kind == EffectKind.REPLY for effect in tx.effects.of_run(request.run_id or ""))
    return was_tried and request.receipt != Receipt.REFUSED


def _is_leaving(tx: Tx, row: MailRow) -> bool:
    run = tx.runs[tx.requests[row.request_id].run_id]
    is_open = any(effect.kind == EffectKind.REPLY and not effect.done for effect in tx.effects.of_run(run.id))
    return is_open and run.status == RunStatus.RUNNING
