"""A colleague has a further message drafted, in a case whose last round has ended."""

from sayso.storage.audit import Outcome
from sayso.workflows.complaints.conversation import conversation_of, last_reply
from sayso.workflows.complaints.desk.attempts import CaseAttempt, CaseResult
from sayso.workflows.complaints.desk.closing import WROTE_AGAIN, has_follow_up
from sayso.workflows.complaints.desk.notes import problem_with
from sayso.workflows.complaints.inputs import FURTHER, Further
from sayso.workflows.complaints.intake.spam import unblock_case
from sayso.workflows.complaints.intake.starting import Starter
from sayso.workflows.complaints.masking import mask_card_numbers
from sayso.workflows.complaints.timing import stop_waiting


def write_further(attempt: CaseAttempt, starter: Starter, words: str) -> CaseResult:
    if refusal := attempt.refusal(must_be_open=False):
        return refusal
    scope, number, last = attempt.scope, attempt.number, attempt.run
    if last.ended_at is None:
        advice = "Use Edit or Revise on its card, or write once that reply has gone out."
        return attempt.refuse(Outcome.INVALID, f"Case {number} still has a reply under way. {advice}")
    if has_follow_up(scope, number):
        return attempt.refuse(Outcome.INVALID, WROTE_AGAIN.format(number))
    if problem := problem_with(words, "message"):
        return attempt.refuse(Outcome.INVALID, problem)

    further = Further(asked_by=attempt.by, instruction=mask_card_numbers(words.strip()))
    input = last.input | {"earlier": conversation_of(scope.tx, number, without_latest=True)}
    if reply := last_reply(scope.tx, number):
        further["subject"] = reply.payload["subject"]
    # A reviewer may have chosen another recipient.
    if (recipient := scope.tx.cases.recipient(number)) and recipient != (input["email"] or "").lower():
        input["email"] = reply.payload["to"] if reply and reply.recipient == recipient else recipient
    unblock_case(scope, number, attempt.by)
    stop_waiting(scope, attempt.case)
    run = starter.start_after(scope, last, input | {FURTHER: further})
    scope.log(attempt.action, run, actor=attempt.by, detail={"text": further["instruction"], "after": last.id})
    return CaseResult(Outcome.ACCEPTED, f"A further message in case {number} will come up for review.")
