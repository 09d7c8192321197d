"""Parking a case for a while, and waking it."""

from sayso.storage.audit import SYSTEM, Outcome
from sayso.storage.cases import CaseRow
from sayso.storage.posts import PostKind
from sayso.workflows.approvals.owners import reminded
from sayso.workflows.approvals.policies import DAY
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.approvals.snoozes import end_snooze, open_requests, snoozed_so_far, start_snooze
from sayso.workflows.base.errors import SaysoError
from sayso.workflows.base.moments import moment_for_log, moment_in_words, read_moment
from sayso.workflows.complaints.desk.attempts import CaseAttempt, CaseResult

# In all, until the customer writes again.
LONGEST = 7 * DAY.total_seconds()
BATCH = 50


def snooze(attempt: CaseAttempt, words: str) -> CaseResult:
    if refusal := attempt.refusal():
        return refusal
    if why := why_not_snooze(attempt):
        return attempt.refuse(Outcome.NOT_ALLOWED, why)
    scope, case, name = attempt.scope, attempt.case, f"Case {attempt.number}"
    zone, morning = scope.roster.working_day(attempt.queue.policy)
    try:
        until = read_moment(words, scope.now, zone, morning)
    except SaysoError as error:
        return attempt.refuse(Outcome.INVALID, str(error), value=words)
    so_far = snoozed_so_far(case, scope.now)
    latest = scope.now + LONGEST - so_far
    if round(until - latest) > 0:
        why = "A case can be snoozed for a week at most" + (", and its earlier snoozes count." if so_far else ".")
        why += f" The latest is {moment_in_words(latest, zone)}." if latest - scope.now >= 60 else " It has had that."
        return attempt.refuse(Outcome.INVALID, why, value=words)
    start_snooze(scope, case, until)
    done = f"{name} is snoozed until {moment_in_words(until, zone)}, or until the customer writes."
    return attempt.accept(done, until=moment_for_log(until))


def why_not_snooze(attempt: CaseAttempt) -> str | None:
    if attempt.case.urgent or attempt.queue.urgent:
        return f"Case {attempt.number} is urgent, so it cannot be snoozed."
    if not open_requests(attempt.scope, attempt.case):
        return f"Case {attempt.number} is not waiting for a decision just now. It can be snoozed once it has a card."
    return None


def wake_early(attempt: CaseAttempt) -> CaseResult:
    if refusal := attempt.refusal():
        return refusal
    if attempt.case.snoozed_until is None:
        return attempt.refuse(Outcome.ALREADY_DECIDED, f"Case {attempt.number} is not snoozed.")
    _wake_and_tell(attempt.scope, attempt.case, "early", attempt.by)
    return CaseResult(Outcome.ACCEPTED, f"Case {attempt.number} is no longer snoozed.")


def is_any_over(scope: Scope) -> bool:
    return bool(scope.tx.absences.due_to_wake(scope.now, 1)) and not scope.awaits_resume


def wake_some(scope: Scope) -> None:
    for number in scope.tx.absences.due_to_wake(scope.now, BATCH):
        _wake_and_tell(scope, scope.tx.cases[number], "time", SYSTEM)


def _wake_and_tell(scope: Scope, case: CaseRow, reason: str, by: str) -> None:
    end_snooze(scope, case, reason, by)
    for request in open_requests(scope, case):
        if reminded(scope, request) != [by]:
            card = scope.tx.posts.card(request.id)
            scope.post_in_thread(PostKind.WOKEN, card, run_id=request.run_id, request_id=request.id)
