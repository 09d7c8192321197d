"""A reason that follows a rejection. It changes nothing that was decided."""

from sayso.storage.audit import Outcome
from sayso.storage.posts import PostKind
from sayso.storage.requests import RequestRow, RequestStatus, VoteRow
from sayso.workflows.approvals.deciding import Attempt, AttemptResult, logged
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.approvals.settling import refresh_cards
from sayso.workflows.base.text import is_blank, scrub


def add_reason(scope: Scope, request_id: str, by: str, reason: str) -> AttemptResult:
    """Whoever rejected a request may say why, once. Each attempt is logged."""
    request, reason = scope.tx.requests[request_id], scrub(reason).strip()
    result = AttemptResult(Outcome.ACCEPTED, request)
    if (vote := _rejection(scope, request, by)) is None:
        result = AttemptResult(Outcome.NOT_ALLOWED, request, "Only whoever rejected a request may give the reason.")
    elif request.erased:
        result = AttemptResult(Outcome.ALREADY_DECIDED, request, "This request was erased, so it takes no reason.")
    elif vote.note:
        words = "You have given a reason already, and it stays."
        result = AttemptResult(Outcome.ALREADY_DECIDED, request, words, is_repeat=vote.note == reason)
    elif is_blank(reason):
        result = AttemptResult(Outcome.INVALID, request, "Say why, or close this.")
    else:
        scope.tx.votes.update(vote, note=reason)
        refresh_cards(scope, request)
        _tell_submitter(scope, request)
    return logged(scope, Attempt(by, "explain", reason, written=[("Reason", reason)] if reason else ()), result)


def _tell_submitter(scope: Scope, request: RequestRow) -> None:
    """If the rejection ended its run, they have had that news without the reason."""
    run = scope.tx.runs.get(request.run_id)
    if run and run.submitter and run.ended_at is not None and run.decision_id == request.id:
        scope.post(PostKind.ENDING, run.submitter, run_id=run.id, details={"status": run.status})


def _rejection(scope: Scope, request: RequestRow, by: str) -> VoteRow | None:
    votes = scope.tx.votes.on(request.id) if request.status == RequestStatus.REJECTED else []
    return next((vote for vote in votes if (vote.voter, vote.action) == (by, "reject")), None)
