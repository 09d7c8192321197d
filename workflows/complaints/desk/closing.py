"""Ending a case that needs no reply. Its requests are cancelled, so nothing counts it as a rejection."""

from sayso.storage.audit import Outcome
from sayso.storage.runs import RunRow
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.base.text import visible
from sayso.workflows.complaints.addresses import Team
from sayso.workflows.complaints.desk.attempts import CaseAttempt, CaseResult
from sayso.workflows.complaints.intake.follow_ups import is_mid_effect
from sayso.workflows.complaints.intake.spam import block_sender
from sayso.workflows.engine.runs import cancel_run

CLOSED = "It was closed, as needing no reply."
WROTE_AGAIN = "The customer has written again in case {}. Read that first: its card is on the way."


def close(attempt: CaseAttempt) -> CaseResult:
    if refusal := _end(attempt, CLOSED):
        return refusal
    number = attempt.number
    return CaseResult(
        Outcome.ACCEPTED, f"Case {number} is closed, and nothing more is sent. `/sayso reopen {number}` undoes that."
    )


def mark_as_spam(attempt: CaseAttempt, team: Team) -> CaseResult:
    if refusal := _end(attempt, "It was closed as spam."):
        return refusal
    scope, number = attempt.scope, attempt.number
    scope.tx.sources.remove(scope.tx.precedents.of_case(number))
    if sender := block_sender(scope, attempt.queues, team, number, attempt.run.input, attempt.by):
        scope.log("block", attempt.run, actor=attempt.by, detail={"sender": sender})
        then = f"Later mail from {visible(sender)} goes to `/sayso skipped`, where you can undo that."
    else:
        then = "Nobody is blocked: it has no sender, or came from a forwarder, one of our addresses or a shared one."
    return CaseResult(Outcome.ACCEPTED, f"Case {number} is closed as spam. {then}")


def why_not_close(scope: Scope, run: RunRow) -> str | None:
    assert run.case_number
    if is_mid_effect(scope, run):
        return f"Case {run.case_number} cannot be closed until it is known what came of what was approved in it."
    return WROTE_AGAIN.format(run.case_number) if has_follow_up(scope, run.case_number) else None


def has_follow_up(scope: Scope, number: int) -> bool:
    """Whether a mail of the case waits for a run, and so is on no card yet."""
    return any(mail.case_number == number for mail in scope.tx.mails.waiting())


def _has_unread_follow_up(scope: Scope, number: int) -> bool:
    """Whether the customer has written since the case last asked anything. Whoever closes it means that older card."""
    runs = scope.tx.runs.of_case(number)
    asking = [run for run in runs if scope.tx.requests.of_run(run.id)]
    if not asking or asking[-1] is runs[-1]:
        return False
    received = (mail for mail in scope.tx.mails.of_case(number) if not (mail.request_id or mail.by_colleague))
    return any(mail.at > asking[-1].created_at for mail in received)


def _end(attempt: CaseAttempt, reason: str) -> CaseResult | None:
    """Returns the refusal, if there is one."""
    if refusal := attempt.refusal():
        return refusal
    if obstacle := why_not_close(attempt.scope, attempt.run):
        return attempt.refuse(Outcome.INVALID, obstacle)
    if _has_unread_follow_up(attempt.scope, attempt.number):
        return attempt.refuse(Outcome.INVALID, WROTE_AGAIN.format(attempt.number))
    cancel_run(attempt.scope, attempt.run, reason, by=attempt.by, action=attempt.action)
    return None
