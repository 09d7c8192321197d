"""The nodes that end a case: send the reply, or drop it, and say so."""

from collections.abc import Sequence
from functools import partial

from sayso.storage.effects import EffectKind
from sayso.storage.mails import MailRow
from sayso.storage.requests import Receipt, RequestKind, RequestRow, RequestStatus
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.approvals.transactions import Transactions
from sayso.workflows.base.diff import Changed
from sayso.workflows.base.errors import SaysoError
from sayso.workflows.complaints.addresses import is_no_reply
from sayso.workflows.complaints.conversation import mail_to_answer
from sayso.workflows.complaints.endings import approvers_of
from sayso.workflows.complaints.first_drafts import changed_by_review
from sayso.workflows.complaints.intake.colleagues import void_answered
from sayso.workflows.complaints.intake.follow_ups import give_way, note
from sayso.workflows.complaints.mail import Accepted, MailRefused, OutgoingMail, why_no_mail
from sayso.workflows.complaints.review.drafts import NOT_SENT, body_of, draft_details
from sayso.workflows.complaints.review.thresholds import approval_lacking
from sayso.workflows.complaints.setup import ComplaintSetup, mailbox_in
from sayso.workflows.complaints.timing import note_reply
from sayso.workflows.graph.calling import call
from sayso.workflows.graph.events import Event
from sayso.workflows.graph.node import Turn
from sayso.workflows.graph.services import GIVEN, Once, with_services
from sayso.workflows.graph.turn_ends import Failed, Stop

# A mail server that says "later" is tried for about an hour. Then the reviewer hears of it.
WAITS = (1, 2, 5, 15, 30, 60, 120, 300, 600, 900, 1800)


@with_services
async def send_reply(
    approval: str,
    *,
    turn: Turn = GIVEN,
    setup: ComplaintSetup = GIVEN,
    transactions: Transactions = GIVEN,
    once: Once = GIVEN,
) -> Event:
    """Send exactly what `review_reply` had approved, then take the route `done`, or `refused`."""
    request = await transactions.insist_on_reading(lambda tx: tx.requests.get(approval))
    if not request or (request.kind, request.status, request.run_id) != (
        RequestKind.DRAFT,
        RequestStatus.APPROVED,
        turn.run.id,
    ):
        raise SaysoError("No reply is approved. Reach send_reply only by the route 'approve' of review_reply.")
    details, to, body = draft_details(request), request.payload["to"], body_of(request.payload)
    cc, mailbox = tuple(request.payload.get("cc", ())), setup.mailbox(mailbox_in(request))
    lacking = await call(approval_lacking, await setup.queue_of(turn, transactions), request)
    changed = await changed_by_review(transactions, request)

    if not (to and mailbox.mailer and details["can_mail"]):
        if lacking:
            return _refused(turn, approval, lacking)
        turn.receipt = (approval, Receipt.NOT_SENT)
        await transactions.insist(
            partial(note_reply, request=request, approvers=approvers_of(request), changed=changed)
        )
        why = why_no_mail(mailbox.name) if to else "it has no address"
        whom = _with_copies(to or "the customer", cc)
        told = f"The reply is approved but NOT SENT, because {why}. Please pass it on to {whom}:"
        return Event(route="done", output=f"{told}\n\n{body}")

    message_id = mailbox.mailer.message_id(turn.idempotency_key())
    thread = await transactions.insist(lambda scope: _enter_thread(scope, request, message_id, mailbox.files_replies))
    mail = OutgoingMail(to, request.payload["subject"], body, thread[-1] if thread else None, thread, cc)
    mailer = mailbox.mailer

    async def send(key: str) -> str:
        # Checked in here, so that a mail that has left is never asked about again.
        if lacking:
            raise MailRefused(lacking, temporary=False)
        if details["redirect_to"] != mailbox.redirect_to:
            raise MailRefused("Its card named another recipient: redirect_to has changed since.", temporary=False)
        if details.get("sender") not in (None, mailbox.sender):
            raise MailRefused("Its card named another sender: the settings have changed since.", temporary=False)
        if robot := next(filter(is_no_reply, (to, *cc)), None):
            raise MailRefused(f"{robot} is a no-reply address.", temporary=False)
        sent = await mailer.send(mail, key)
        if isinstance(sent, Accepted) and (sent.server_id or sent.refused or mailbox.files_replies):
            await transactions.insist(partial(_note_accepted, request=request, accepted=sent))
        return str(sent)

    about = {"to": to, **({"cc": ", ".join(cc)} if cc else {}), "subject": mail.subject}
    turn.receipt = (approval, Receipt.UNKNOWN)
    try:
        await once(turn, None, send, kind=EffectKind.REPLY, about=about)
    except Stop as stop:
        # The run was cancelled before anything left.
        if isinstance(stop.end, Failed):
            turn.receipt = None
        raise
    except MailRefused as refusal:
        if refusal.temporary:
            turn.receipt = (approval, Receipt.RETRYING)
            turn.retry_later(WAITS)
        return _refused(turn, approval, str(refusal))
    turn.receipt = (approval, Receipt.SENT)
    await transactions.insist(partial(_note_sent, request=request, changed=changed))
    trial = f"{mailbox.redirect_to}, as a trial, instead of " if mailbox.redirect_to else ""
    row = await transactions.insist_on_reading(lambda tx: tx.mails.reply(request)) if cc else None
    copied = [address for address in cc if row and address.lower() in row.cc]
    return Event(route="done", output=f"The reply was approved and sent to {trial}{_with_copies(to, copied)}.")


def _refused(turn: Turn, approval: str, reason: str) -> Event:
    turn.receipt = (approval, Receipt.REFUSED)
    return Event(route="refused", state={"problem": f"{NOT_SENT} {reason}"})


def _with_copies(to: str, cc: Sequence[str]) -> str:
    return f"{to}, with a copy to {', '.join(cc)}" if cc else to


def _enter_thread(scope: Scope, request: RequestRow, message_id: str, to_file: bool) -> tuple[str, ...]:
    """The ids that lead to the customer's latest mail. Ours is stored first, as an answer may beat the result."""
    mails, case = scope.tx.mails, request.case_number
    if case is None:
        return ()
    void_answered(scope, case)
    if give_way(scope, scope.tx.runs[request.run_id]):
        return ()
    latest = mail_to_answer(scope.tx, scope.tx.runs[request.run_id])
    thread = (*latest.ancestors, latest.message_id) if latest and latest.message_id else ()
    if not mails.named([message_id]):
        cc = () if draft_details(request)["redirect_to"] else request.payload.get("cc", ())
        row = MailRow(
            case_number=case,
            at=scope.now,
            request_id=request.id,
            message_id=message_id,
            ancestors=list(thread),
            pending=to_file,
            address=request.payload["to"].lower(),
            cc=[address.lower() for address in cc],
        )
        mails.add(row)
    return thread


def _note_accepted(scope: Scope, request: RequestRow, accepted: Accepted) -> None:
    # The case may have been erased meanwhile.
    if not (row := scope.tx.mails.reply(request)):
        return
    refused = {address.lower() for address in accepted.refused}
    cc = [each for each in row.cc if each not in refused]
    scope.tx.mails.update(row, at=scope.now, server_id=accepted.server_id or row.server_id, cc=cc)
    if refused:
        lines = [f"{address} got no copy. {reason}" for address, reason in accepted.refused.items()]
        note(scope, scope.tx.runs[request.run_id], "\n".join(["The reply went to the customer.", *lines]))


def _note_sent(scope: Scope, request: RequestRow, changed: Changed | None) -> None:
    note_reply(scope, request, approvers_of(request), changed)
    # The customer knows us by this sender now, wherever the case moves.
    if request.case_number and not (case := scope.tx.cases[request.case_number]).mailbox:
        scope.tx.cases.update(case, mailbox=mailbox_in(request))


async def close_case(node_input: str) -> Event:
    """Tell the submitter what `send_reply` did."""
    return Event(message=node_input)


async def drop_reply(reason: str | None) -> Event:
    """Tell the submitter that nothing goes out."""
    return Event(message="The reply was rejected, so nothing was sent." + (f" Reason: {reason}" if reason else ""))
