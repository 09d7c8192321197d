"""The one gate. Every door ends here, and is asked in this order: who may, still pending, valid, enough votes."""

from dataclasses import dataclass, field, fields, replace
from typing import Any

from sayso.storage.audit import RULE, Outcome
from sayso.storage.requests import Receipt, RequestRow, RequestStatus, VoteRow
from sayso.storage.runs import EventKind
from sayso.storage.seals import EDITORS_SEAL, OUTCOME_SEAL, SEAL, seal_outcome, seal_vote
from sayso.workflows.approvals.asking import post_card, request_for, store_request
from sayso.workflows.approvals.deadlines import escalate_past_away, escalate_to_admins, expire_if_due, keep_escalated
from sayso.workflows.approvals.kinds import Details, next_policy
from sayso.workflows.approvals.returning import WRITTEN, Written, send_back
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.approvals.settling import refresh_cards, settle
from sayso.workflows.approvals.verdicts import Edit, Verdict, invalid
from sayso.workflows.approvals.votes import standing_votes, tally
from sayso.workflows.base.ids import new_id
from sayso.workflows.base.schemas import Problem
from sayso.workflows.base.values import same
from sayso.workflows.graph.turn_ends import Question

RESTORED = (
    "Sayso was restored from a backup, and takes no decision until an admin types /sayso resume. "
    "What is open then gets a new card."
)
RETIRED = "This card is from before Sayso was restored from a backup. Use the request's new card, or the Home tab."


@dataclass(frozen=True)
class Attempt:
    by: str
    action: str
    # As it was given, for the log.
    value: Any = None
    # If it is invalid, that does not count towards `max_invalid_answers`.
    is_slip: bool = False
    # The timestamp of the message whose button was clicked, if it was one.
    card: str | None = None
    # What they typed, if it was a form, without any secret. They get it back if the attempt is refused.
    written: Written = ()


@dataclass(frozen=True)
class AttemptResult:
    outcome: Outcome
    request: RequestRow
    reason: str = ""
    problems: list[Problem] = field(default_factory=list)
    # Refused only because this person's same choice has counted already, as after a double click.
    is_repeat: bool = False
    # Accepted while the admins' hold is on, so that no effect follows yet.
    is_held: bool = False

    @property
    def is_turned_away(self) -> bool:
        """Whether it did not count, and correcting it would not help."""
        return self.outcome not in (Outcome.ACCEPTED, Outcome.INVALID) and not self.is_repeat


def why_not(scope: Scope, request: RequestRow, attempt: Attempt) -> str | None:
    """Why this person may not decide the request here and now, if they may not."""
    if scope.awaits_resume:
        return RESTORED
    if (
        request.status == RequestStatus.PENDING
        and attempt.card
        and scope.tx.restoring.is_retired(request.id, attempt.card)
    ):
        return RETIRED
    return scope.roster.refusal(request, attempt.by, scope.now)


def refusal_for(
    scope: Scope, request: RequestRow, attempt: Attempt, verdict: Verdict | list[Problem] | None = None
) -> AttemptResult | None:
    """Refuse and log an attempt by someone who may not, or on a request that is closed."""
    if reason := why_not(scope, request, attempt):
        return logged(scope, attempt, AttemptResult(Outcome.NOT_ALLOWED, request, reason))
    expire_if_due(scope, request)
    if request.status != RequestStatus.PENDING:
        is_repeat = attempt.by in request.voters and _has_said(scope, request, attempt, verdict)
        return logged(scope, attempt, AttemptResult(Outcome.ALREADY_DECIDED, request, is_repeat=is_repeat))
    return None


def decide(scope: Scope, request_id: str, attempt: Attempt, verdict: Verdict | list[Problem]) -> AttemptResult:
    """Record the attempt, and all that follows from it, in the caller's transaction."""
    request = scope.tx.requests[request_id]
    if refused := refusal_for(scope, request, attempt, verdict):
        return refused
    if not isinstance(verdict, Verdict):
        return _refuse_as_invalid(scope, request, attempt, verdict)
    if verdict.edit:
        result = _replace(scope, request, attempt, verdict, verdict.edit)
    elif verdict.status == RequestStatus.APPROVED and (name := next_policy(request)) and not scope.roster.policy(name):
        problems = invalid(f"This needs the policy {name!r} too, which is no longer defined. Ask an admin.")
        return _refuse_as_invalid(scope, request, attempt, problems)
    else:
        result = _count(scope, request, attempt, verdict)
    if scope.roster.admins and result.outcome is Outcome.ACCEPTED and scope.tx.holds.current():
        return replace(result, is_held=True)
    return result


def decide_by_rule(scope: Scope, question: Question, submitter: str | None, rule: str, verdict: Verdict) -> RequestRow:
    """Make a request that an operator's rule settles at once. It has no policy and no card, and the rule's one vote."""
    request = RequestRow(id=new_id("req"), created_at=scope.now, submitter=submitter, **vars(question))
    store_request(scope, request)
    action = "approve" if verdict.status == RequestStatus.APPROVED else "reject"
    value = None if action == "approve" else verdict.answer
    return _count(scope, request, Attempt(RULE + rule, action, value), verdict).request


def _has_said(scope: Scope, request: RequestRow, attempt: Attempt, verdict: Verdict | list[Problem] | None) -> bool:
    """Whether this person made the same choice before. Without a verdict, they have only clicked its button."""
    if isinstance(verdict, list):
        return False
    if attempt.action == "edit":
        new = scope.tx.requests.replacement(request.id)
        return new is not None and (not (verdict and verdict.edit) or same(new.payload, verdict.edit.payload))
    return any(
        (vote.voter, vote.action) == (attempt.by, attempt.action) and (not verdict or same(vote.answer, verdict.answer))
        for vote in scope.tx.votes.on(request.id)
    )


def _count(scope: Scope, request: RequestRow, attempt: Attempt, verdict: Verdict) -> AttemptResult:
    vote = _vote_for(scope, request, attempt, verdict)
    votes = standing_votes(scope, request) if request.quorum > 1 else []
    others = [other for other in votes if other.voter != attempt.by]
    voters, answer = tally(request, [vote] if verdict.alone else [*others, vote])
    is_enough = verdict.alone or len(voters) >= request.quorum
    if own := next((own for own in votes if own.voter == attempt.by), None):
        # The same vote again can be enough, if another one has come back into force.
        if not is_enough and own.action == vote.action and same(own.answer, vote.answer):
            reason = "Your vote is counted already. It now needs someone else's."
            return logged(scope, attempt, AttemptResult(Outcome.ALREADY_DECIDED, request, reason, is_repeat=True))
        scope.tx.votes.delete(own)
    scope.tx.votes.insert(vote)
    seals = {SEAL: seal_vote(vote.answer, vote.note)}
    seals |= {OUTCOME_SEAL: seal_outcome(verdict.status, voters, answer)} if is_enough else {}
    result = logged(scope, attempt, AttemptResult(Outcome.ACCEPTED, request), **seals)
    if is_enough:
        _conclude(scope, request, verdict.status, voters, answer)
    else:
        refresh_cards(scope, request)
    return result


def _conclude(scope: Scope, request: RequestRow, status: RequestStatus, voters: list[str], answer: Any) -> None:
    """Settle it. If that is an approval and another policy must give one too, ask that policy in its place."""
    settle(scope, request, status, voters, answer)
    if status == RequestStatus.APPROVED and (policy := next_policy(request)):
        scope.tx.requests.update(request, receipt=Receipt.PASSED_ON)
        details = {**request.details, **Details(follows=request.id)}
        following = store_request(scope, _in_place_of(scope, request, policy=policy, details=details))
        post_card(scope, following)
        escalate_past_away(scope, following)


def _in_place_of(scope: Scope, old: RequestRow, rung: int = 0, **changes: Any) -> RequestRow:
    asked = {field.name: getattr(old, field.name) for field in fields(Question)}
    owner = {name: getattr(old, name) for name in ("run_id", "step_id", "visit", "case_number", "submitter")}
    return request_for(scope, Question(**asked | changes), replaces=old.id, rung=rung, **owner)


def _vote_for(scope: Scope, request: RequestRow, attempt: Attempt, verdict: Verdict) -> VoteRow:
    said = {"action": attempt.action, "answer": verdict.answer, "note": verdict.note or None}
    return VoteRow(request_id=request.id, voter=attempt.by, at=scope.now, **said)


def _replace(scope: Scope, old: RequestRow, attempt: Attempt, verdict: Verdict, edit: Edit) -> AttemptResult:
    """An edit makes a new request, which carries only the editor's vote."""
    if scope.roster.policies and scope.roster.policy(edit.policy) is None:
        problems = invalid(f"These values call for the policy {edit.policy!r}, which is not defined.")
        return _refuse_as_invalid(scope, old, attempt, problems)
    logged(scope, attempt, AttemptResult(Outcome.ACCEPTED, old))
    settle(scope, old, RequestStatus.REPLACED, [attempt.by])

    asked = {"payload": edit.payload, "policy": edit.policy, "recipient": edit.recipient}
    asked |= {"decisions": edit.decisions or old.decisions}
    asked |= {"details": {**edit.details, **Details(edited_by=attempt.by)}}
    # Whoever the ladder had brought in may still decide, as long as it is the same ladder.
    rung = old.rung if scope.roster.policy(edit.policy) is scope.roster.policy(old.policy) else 0
    new = _in_place_of(scope, old, rung, **asked)
    may_vote = edit.carries_vote and scope.roster.refusal(new, attempt.by, scope.now) is None
    is_enough = may_vote and new.quorum == 1
    vote = _vote_for(scope, new, Attempt(attempt.by, "approve"), verdict)
    seals = {EDITORS_SEAL: seal_vote(vote.answer, vote.note)} if may_vote else {}
    seals |= {OUTCOME_SEAL: seal_outcome(verdict.status, [attempt.by], verdict.answer)} if is_enough else {}
    store_request(scope, new, **seals)
    if new.step_id:
        step = scope.tx.steps[new.step_id]
        scope.tx.steps.update(step, request_id=new.id)
        scope.tx.events.record(
            step.run_id, EventKind.EDIT, step.label, scope.now, request=new.id, by=[attempt.by], payload=new.payload
        )

    if may_vote:
        scope.tx.votes.insert(vote)
    if is_enough:
        scope.tx.posts.move(old.id, to=new.id, now=scope.now)
        _conclude(scope, new, verdict.status, [attempt.by], verdict.answer)
    else:
        post_card(scope, new)
    keep_escalated(scope, new, "edited")
    return AttemptResult(Outcome.ACCEPTED, new)


def _refuse_as_invalid(scope: Scope, request: RequestRow, attempt: Attempt, problems: list[Problem]) -> AttemptResult:
    result = logged(
        scope, attempt, AttemptResult(Outcome.INVALID, request, " ".join(map(str, problems[:10])), problems)
    )
    if attempt.is_slip:
        return result
    scope.tx.requests.update(request, invalid_answers=request.invalid_answers + 1)
    policy = scope.roster.policy(request.policy)
    if policy and request.invalid_answers >= policy.max_invalid_answers:
        escalate_to_admins(scope, request, "invalid")
    return result


def logged(scope: Scope, attempt: Attempt, result: AttemptResult, **seals: str) -> AttemptResult:
    if result.request.erased:
        # Nothing would erase it a second time.
        attempt = replace(attempt, value=None, written=())
    written = attempt.written if attempt.written and result.is_turned_away else None
    detail = {"value": attempt.value, "reason": result.reason or None, WRITTEN: written, **seals}
    scope.log(attempt.action, result.request, actor=attempt.by, outcome=result.outcome, detail=detail)
    if written:
        send_back(scope, result.request, attempt.by)
    return result
