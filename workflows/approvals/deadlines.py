"""Silence never approves: a stale request is reminded, then escalated, and may expire.

Each next deadline counts from now, so downtime causes one reminder and no burst.
"""

from datetime import timedelta

from sayso.storage.posts import PostKind, PostRow
from sayso.storage.requests import RequestRow, RequestStatus
from sayso.workflows.approvals.policies import DAY, Policy
from sayso.workflows.approvals.roster import ADMINS
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.approvals.settling import refresh_cards, settle

# Per transaction, so that a click never waits long behind a sweep.
BATCH = 50


def is_anything_due(scope: Scope) -> bool:
    is_due = scope.tx.requests.expired(scope.now, 1) or scope.tx.requests.overdue(scope.now, 1)
    return bool(is_due) and not scope.awaits_resume


def sweep(scope: Scope) -> None:
    for request in scope.tx.requests.expired(scope.now, BATCH):
        # An earlier one in this batch may have closed it.
        if (current := scope.tx.requests[request.id]).status == RequestStatus.PENDING:
            expire(scope, current)
    for request in scope.tx.requests.overdue(scope.now, BATCH):
        policy = _policy(scope, request)
        if request.channel and request.policy != ADMINS and not scope.tx.posts.card(request.id):
            _show_again(scope, request, request.channel)
        elif request.rung == 0 and request.reminders < policy.max_reminders:
            _remind(scope, request, policy)
        else:
            _escalate(scope, request, policy, min(request.rung + 1, policy.top_rung), "silence")


def expire(scope: Scope, request: RequestRow) -> None:
    scope.log("expire", request)
    settle(scope, request, RequestStatus.EXPIRED, [])


def escalate_to_admins(scope: Scope, request: RequestRow, reason: str) -> None:
    policy = _policy(scope, request)
    if request.rung < policy.top_rung:
        _escalate(scope, request, policy, policy.top_rung, reason)


def keep_escalated(scope: Scope, request: RequestRow, reason: str) -> None:
    """A new request that starts on a rung needs its card there too."""
    if request.rung and request.status == RequestStatus.PENDING:
        policy = _policy(scope, request)
        _escalate(scope, request, policy, min(request.rung, policy.top_rung), reason)


def on_delivered(scope: Scope, post: PostRow) -> None:
    """A card's delivery starts the reminders, and an escalation's allows the expiry."""
    request = _pending_request_of(scope, post)
    if request is None:
        return
    policy = _policy(scope, request)
    if post.kind == PostKind.CARD and request.delivered_at is None:
        due_at = request.due_at or policy.after(scope.now, policy.remind_every)
        scope.tx.requests.update(request, delivered_at=scope.now, due_at=due_at)
    elif post.details.get("admins") and policy.expire_after and request.expires_at is None:
        # After downtime the admins still get the time that the policy meant them to have, up to one interval.
        grace = min(policy.expire_after - policy.time_to_admins, policy.remind_every)
        planned = policy.after(request.delivered_at or scope.now, policy.expire_after)
        scope.tx.requests.update(request, expires_at=max(planned, policy.after(scope.now, grace)))


def on_undeliverable(scope: Scope, post: PostRow) -> None:
    if post.kind == PostKind.CARD and (request := _pending_request_of(scope, post)):
        escalate_to_admins(scope, request, "undeliverable")


def _pending_request_of(scope: Scope, post: PostRow) -> RequestRow | None:
    if post.kind not in (PostKind.CARD, PostKind.ESCALATION) or post.part:
        return None
    request = scope.tx.requests[post.request_id]
    return request if request.status == RequestStatus.PENDING else None


def _policy(scope: Scope, request: RequestRow) -> Policy:
    # If its policy is gone nobody can decide it, so the admins should hear soon.
    return scope.roster.policy(request.policy) or Policy(approvers=["nobody"], max_reminders=0)


def _show_again(scope: Scope, request: RequestRow, channel: str) -> None:
    """A restore has let go of its cards."""
    scope.tx.requests.update(request, due_at=None)
    scope.post(PostKind.CARD, channel, run_id=request.run_id, request_id=request.id)
    keep_escalated(scope, request, "silence")


def _remind(scope: Scope, request: RequestRow, policy: Policy) -> None:
    due_at = policy.after(scope.now, policy.remind_every)
    scope.tx.requests.update(request, reminders=request.reminders + 1, due_at=due_at)
    scope.log("remind", request, detail={"number": request.reminders})
    scope.post_in_thread(
        PostKind.REMINDER, scope.tx.posts.card(request.id), run_id=request.run_id, request_id=request.id
    )


def _escalate(scope: Scope, request: RequestRow, policy: Policy, rung: int, reason: str) -> None:
    at_top = rung == policy.top_rung
    people = scope.roster.admins if at_top else scope.roster.people([policy.escalate_to[rung - 1]])
    # The repeat comes a calendar day later, or as soon after that as working hours begin.
    tomorrow = scope.now + DAY.total_seconds()
    due_at = policy.after(tomorrow, timedelta(0)) if at_top else policy.after(scope.now, policy.remind_every)
    scope.tx.requests.update(request, rung=rung, due_at=due_at)
    scope.log("escalate", request, detail={"reason": reason, "to": people})
    refresh_cards(scope, request)
    for person in people:
        details = {"reason": reason, "admins": at_top, "at": scope.now}
        scope.post(PostKind.ESCALATION, person, run_id=request.run_id, request_id=request.id, details=details)
