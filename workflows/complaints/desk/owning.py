"""Giving a case an owner. That changes who is called on, and never who may decide."""

from sayso.storage.audit import Outcome
from sayso.storage.posts import PostKind
from sayso.workflows.approvals.absences import who_is_away
from sayso.workflows.approvals.settling import refresh_cards
from sayso.workflows.approvals.snoozes import open_requests
from sayso.workflows.complaints.desk.attempts import CaseAttempt, CaseResult
from sayso.workflows.complaints.rights import may_decide


def assign(attempt: CaseAttempt, person: str) -> CaseResult:
    """To take a case is to assign it to oneself."""
    if refusal := attempt.refusal():
        return refusal
    scope, name, is_self = attempt.scope, f"Case {attempt.number}", person == attempt.by
    if not may_decide(scope, attempt.queues, attempt.case, person):
        why = f"That person may not decide {name.lower()}, so it cannot be theirs."
        return attempt.refuse(Outcome.INVALID, why, to=person)
    if person in who_is_away(scope):
        why = "You are marked as away. Type /sayso back first." if is_self else "That person is away."
        return attempt.refuse(Outcome.INVALID, why, to=person)
    if attempt.case.owner == person:
        why = f"{name} is {'yours' if is_self else 'theirs'} already."
        return attempt.refuse(Outcome.ALREADY_DECIDED, why, to=person)
    return _hand_over(attempt, person, f"{name} is yours." if is_self else f"{name} is assigned. Its owner is told.")


def unassign(attempt: CaseAttempt) -> CaseResult:
    # A closed case keeps its owner for follow-ups, so it too can be handed back.
    if refusal := attempt.refusal(must_be_open=False):
        return refusal
    if attempt.case.owner is None:
        return attempt.refuse(Outcome.ALREADY_DECIDED, f"Case {attempt.number} has no owner.")
    return _hand_over(attempt, None, f"Case {attempt.number} is back in its queue.")


def _hand_over(attempt: CaseAttempt, owner: str | None, words: str) -> CaseResult:
    scope, case, former = attempt.scope, attempt.case, attempt.case.owner
    scope.tx.cases.update(case, owner=owner)
    for request in open_requests(scope, case):
        refresh_cards(scope, request)
    for person in (owner, former):
        if person and person != attempt.by:
            scope.post(PostKind.HANDOVER, person, run_id=attempt.run.id, details={"by": attempt.by, "owner": owner})
    if former and former != attempt.by:
        words += " It was a colleague's, who is told."
    return attempt.accept(words, to=owner, **{"from": former})
