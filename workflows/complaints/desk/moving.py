"""A person moves a case: its run ends, and a new one answers the same message under the other queue."""

from sayso.storage.audit import Outcome
from sayso.storage.requests import Receipt, RequestKind, RequestRow, RequestStatus
from sayso.workflows.approvals.roster import DEFAULT
from sayso.workflows.approvals.snoozes import open_requests
from sayso.workflows.base.errors import InvalidField
from sayso.workflows.complaints.desk.attempts import CaseAttempt, CaseResult
from sayso.workflows.complaints.endings import may_have_replied
from sayso.workflows.complaints.intake.follow_ups import is_mid_effect
from sayso.workflows.complaints.intake.starting import Starter
from sayso.workflows.complaints.moves import change_queue, edit_under_review
from sayso.workflows.complaints.queues import Queue
from sayso.workflows.complaints.review.thresholds import second_policy
from sayso.workflows.complaints.rights import decides_under
from sayso.workflows.engine.runs import cancel_run


def move(attempt: CaseAttempt, starter: Starter, name: str) -> CaseResult:
    if refusal := attempt.refusal():
        return refusal
    scope, case, last, title = attempt.scope, attempt.case, attempt.run, f"Case {attempt.number}"
    try:
        to = attempt.queues.named(name)
    except InvalidField as error:
        words = str(error) if name else f"Name the queue. Choose from: {', '.join(attempt.queues.names)}."
        return attempt.refuse(Outcome.INVALID, words, value=name)
    if to.name == case.queue:
        return attempt.refuse(Outcome.ALREADY_DECIDED, f"{title} is in {to.name} already.", value=name)
    if to not in destinations(attempt):
        words = (
            f"Only an admin, or someone who could approve case {attempt.number} alone, can move it down to {to.name}."
        )
        return attempt.refuse(Outcome.NOT_ALLOWED, words, value=name)
    if obstacle := _obstacle(attempt):
        return attempt.refuse(Outcome.ALREADY_DECIDED, f"{title} cannot be moved now. {obstacle}", value=name)

    kept = " The edited reply is kept as an internal note." if edit_under_review(scope.tx, case.number) else ""
    cancel_run(scope, last, f"It was moved to {to.name}.", by=attempt.by, action="move")
    change_queue(scope, attempt.queues, case, to, {"by": "person", "match": attempt.by})
    scope.tx.runs.update(starter.start_again(scope, last), replaces=last.id)
    return CaseResult(Outcome.ACCEPTED, f"{title} is now in {to.name}, where a new draft will come up.{kept}")


def destinations(attempt: CaseAttempt) -> list[Queue]:
    """Where someone who may decide the case can move it."""
    queues, may_lower = attempt.queues, _could_approve_alone(attempt)
    others = (queue for queue in queues if queue.name != attempt.case.queue)
    return [queue for queue in others if may_lower or not queues.is_above(attempt.queue, queue)]


def _could_approve_alone(attempt: CaseAttempt) -> bool:
    """Else a laxer queue would be a way round a quorum or a second policy. Other people's votes do not count."""
    scope, roster, by = attempt.scope, attempt.scope.roster, attempt.by
    if by in roster.admins:
        return True
    waiting = open_requests(scope, attempt.case)
    if any(each.quorum > 1 or roster.refusal(each, by, scope.now) for each in waiting):
        return False
    # An escalation may have brought the person in, so a policy that is asking is judged by its request.
    for name in _policies_needed(attempt) - {each.policy for each in waiting}:
        policy = roster.policy(name)
        if not (policy and policy.quorum == 1 and decides_under(scope, name, attempt.case, by)):
            return False
    return True


def _policies_needed(attempt: CaseAttempt) -> set[str]:
    for_amounts = (second_policy(attempt.queue, latest) for latest in _drafts(attempt)[-1:])
    return {attempt.queue.policy or DEFAULT, *filter(None, for_amounts)}


def _obstacle(attempt: CaseAttempt) -> str | None:
    scope, run = attempt.scope, attempt.run
    latest = _drafts(attempt)[-1:]
    is_approved = any(each.status == RequestStatus.APPROVED and each.receipt != Receipt.REFUSED for each in latest)
    if may_have_replied(scope.tx, run) or (is_approved and not open_requests(scope, attempt.case)):
        return "Its reply is approved, and is on its way or has gone out."
    if is_mid_effect(scope, run):
        return "Something that was begun in it has no known outcome yet. Try again once it has."
    return None


def _drafts(attempt: CaseAttempt) -> list[RequestRow]:
    return [each for each in attempt.scope.tx.requests.of_run(attempt.run.id) if each.kind == RequestKind.DRAFT]
