"""A reply, or a colleague's own answer, that came back."""

from sayso.storage.mails import MailRow
from sayso.storage.posts import PostKind
from sayso.storage.requests import Receipt
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.complaints.intake.follow_ups import note
from sayso.workflows.complaints.intake.incoming import MachineMail
from sayso.workflows.complaints.other_cases import refresh_other_cases
from sayso.workflows.complaints.timing import take_back_reply


def note_bounce(scope: Scope, mail: MachineMail) -> None:
    reply = next((row for row in scope.tx.mails.named(mail.bounced) if row.request_id or row.by_colleague), None)
    if reply is None:
        return
    is_the_customers = not reply.cc or reply.address in mail.failed
    if is_the_customers:
        take_back_reply(scope, reply)
        scope.tx.sources.remove(scope.tx.precedents.of_reply(reply.case_number, reply.request_id or str(reply.id)))
        scope.tx.precedents.rewind()
    if reply.by_colleague:
        text = f"A colleague's answer bounced{_for(mail.failed)}. {mail.diagnosis}"
        note(scope, scope.tx.runs.of_case(reply.case_number)[-1], text.strip())
        return
    request = scope.tx.requests[reply.request_id]
    run = scope.tx.runs[request.run_id]
    if not is_the_customers:
        scope.log("copy_bounce", request, detail={"diagnosis": mail.diagnosis})
        note(scope, run, f"{_about_copies(reply, mail.failed)} {mail.diagnosis}".strip())
        return
    scope.tx.requests.update(request, receipt=Receipt.BOUNCED)
    scope.tx.posts.refresh(request.id, scope.now)
    refresh_other_cases(scope, reply.case_number)
    scope.log("bounce", request, detail={"diagnosis": mail.diagnosis})
    text = f"The reply to {reply.address} bounced, so the customer has not received it. {mail.diagnosis}"
    event_id = note(scope, run, text.strip())
    # They were told that it was sent.
    if run.submitter:
        scope.post(PostKind.MESSAGE, run.submitter, run_id=run.id, event_id=event_id)


def _about_copies(reply: MailRow, failed: tuple[str, ...]) -> str:
    if failed and set(failed) <= set(reply.cc):
        return f"The copy to {', '.join(failed)} bounced. The reply to the customer did not."
    # Mail may have been passed on to another address before it failed.
    return f"The reply bounced{_for(failed)}. That may be the customer, {reply.address}, or someone in Cc."


def _for(failed: tuple[str, ...]) -> str:
    return f" for {', '.join(failed)}" if failed else ""
