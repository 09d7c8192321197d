"""Silence never approves: a stale request is reminded, then escalated, and may expire.

Each next deadline counts from now, so downtime causes one reminder and no burst. A caller's own deadline is the
exception: nothing moves it, and it waits for no card or escalation.
"""

from datetime import timedelta
from typing import cast

from sayso.storage.posts import PostKind, PostRow
from sayso.storage.requests import RequestRow, RequestStatus
from sayso.workflows.approvals.absences import is_short_handed, present_admins, who_is_away
from sayso.workflows.approvals.kinds import Details
from sayso.workflows.approvals.policies import DAY, Policy
from sayso.workflows.approvals.roster import ADMINS
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.approvals.settling import refresh_cards, settle

# Per transaction, so that a click never waits long behind a sweep.
BATCH = 50
# Slack takes 50 redraws a minute. One person's leaving may escalate thousands, whose cards must not use those up.
MOST_REDRAWS = 10


def is_anything_due(scope: Scope) -> bool:
    is_due = scope.tx.requests.expired(scope.now, 1) or scope.tx.requests.overdue(scope.now, 1)
    return bool(is_due) and not scope.awaits_resume


def sweep(scope: Scope) -> None:
    for request in scope.tx.requests.expired(scope.now, BATCH):
        # An earlier one in this batch may have closed it.
        expire_if_due(scope, scope.tx.requests[request.id])
    away = who_is_away(scope)
    for request in scope.tx.requests.overdue(scope.now, BATCH):
        policy = _policy(scope, request)
        if request.channel and request.policy != ADMINS and not scope.tx.posts.card(request.id):
            _show_again(scope, request, request.channel)
        elif _is_snoozed(scope, request):
            scope.tx.requests.update(request, due_at=None)
        elif is_short_handed(scope, request, away):
            escalate_past_away(scope, request)
        elif request.rung == 0 and request.reminders < policy.max_reminders:
            _remind(scope, request, policy)
        else:
            _escalate(scope, request, policy, min(request.rung + 1, policy.top_rung), "silence")


def expire_if_due(scope: Scope, request: RequestRow) -> None:
    """Also for a click or a cancellation, since the time may have run out after the last sweep."""
    is_due = request.expires_at is not None and request.expires_at <= scope.now
    if is_due and request.status == RequestStatus.PENDING and not scope.awaits_resume:
        scope.log("expire", request)
        settle(scope, request, RequestStatus.EXPIRED, [])


def escalate_to_admins(scope: Scope, request: RequestRow, reason: str) -> None:
    policy = _policy(scope, request)
    if request.rung < policy.top_rung:
        _escalate(scope, request, policy, policy.top_rung, reason)


def keep_escalated(scope: Scope, request: RequestRow, reason: str) -> None:
    """A new request that starts on a rung needs its card there too, and one that is short-handed goes higher."""
    if request.status != RequestStatus.PENDING:
        return
    if request.rung and request.policy != ADMINS:
        policy = _policy(scope, request)
        _escalate(scope, request, policy, min(request.rung, policy.top_rung), reason)
    escalate_past_away(scope, request)


def escalate_past_away(scope: Scope, request: RequestRow) -> None:
    """Go up the ladder until enough of those who are asked are here."""
    away = who_is_away(scope)
    while is_short_handed(scope, request, away):
        _escalate(scope, request, _policy(scope, request), request.rung + 1, "away")


def restart_deadlines(scope: Scope, request: RequestRow) -> None:
    """After a snooze. A request whose card is yet to be shown gets its deadlines from that."""
    if scope.tx.posts.card(request.id) and (request.delivered_at is not None or request.rung):
        policy = _policy(scope, request)
        scope.tx.requests.update(request, due_at=policy.after(scope.now, policy.remind_every))
        escalate_past_away(scope, request)


def restart_after_restore(scope: Scope, taken_at: float) -> None:
    """What was open gets a new card, and its policy's deadlines start again with that."""
    for id in scope.tx.restoring.ask_again(taken_at, scope.now):
        request = scope.tx.requests[id]
        scope.tx.requests.update(request, expires_at=deadline_of(request))


def deadline_of(request: RequestRow) -> float | None:
    return cast(Details, request.details).get("deadline")


def expiry_of(request: RequestRow, by_policy: float | None) -> float | None:
    """Whichever comes first, the policy's expiry or the caller's deadline."""
    return min(filter(None, (by_policy, deadline_of(request))), default=None)


def on_delivered(scope: Scope, post: PostRow) -> None:
    """A card's delivery starts the reminders, and an escalation's allows the expiry."""
    request = _pending_request_of(scope, post)
    if request is None:
        return
    policy = _policy(scope, request)
    if post.kind == PostKind.CARD and request.delivered_at is None:
        due_at = request.due_at or policy.after(scope.now, policy.remind_every)
        scope.tx.requests.update(request, delivered_at=scope.now, due_at=due_at)
    elif post.details.get("admins") and policy.expire_after and request.expires_at == deadline_of(request):
        if _is_snoozed(scope, request):
            return
        # After downtime the admins still get the time that the policy meant them to have, up to one interval.
        grace = min(policy.expire_after - policy.time_to_admins, policy.remind_every)
        snoozed_for = scope.tx.cases[request.case_number].snoozed_for if request.case_number else 0
        planned = policy.after((request.delivered_at or scope.now) + snoozed_for, policy.expire_after)
        scope.tx.requests.update(request, expires_at=expiry_of(request, max(planned, policy.after(scope.now, grace))))


def on_undeliverable(scope: Scope, post: PostRow) -> None:
    if post.kind == PostKind.CARD and (request := _pending_request_of(scope, post)):
        escalate_to_admins(scope, request, "undeliverable")


def _pending_request_of(scope: Scope, post: PostRow) -> RequestRow | None:
    if post.kind not in (PostKind.CARD, PostKind.ESCALATION) or post.part:
        return None
    request = scope.tx.requests[post.request_id]
    return request if request.status == RequestStatus.PENDING else None


def _is_snoozed(scope: Scope, request: RequestRow) -> bool:
    case = scope.tx.cases[request.case_number] if request.case_number and request.policy != ADMINS else None
    return case is not None and case.snoozed_until is not None


def _policy(scope: Scope, request: RequestRow) -> Policy:
    # If its policy is gone nobody can decide it, so the admins should hear soon.
    return scope.roster.policy(request.policy) or Policy(approvers=["nobody"], max_reminders=0)


def _show_again(scope: Scope, request: RequestRow, channel: str) -> None:
    """A restore has let go of its cards."""
    scope.tx.requests.update(request, due_at=None)
    scope.post(PostKind.CARD, channel, run_id=request.run_id, request_id=request.id)
    if not _is_snoozed(scope, request):
        keep_escalated(scope, request, "silence")


def _remind(scope: Scope, request: RequestRow, policy: Policy) -> None:
    due_at = policy.after(scope.now, policy.remind_every)
    scope.tx.requests.update(request, reminders=request.reminders + 1, due_at=due_at)
    scope.log("remind", request, detail={"number": request.reminders})
    scope.post_in_thread(
        PostKind.REMINDER, scope.tx.posts.card(request.id), run_id=request.run_id, request_id=request.id
    )


def _escalate(scope: Scope, request: RequestRow, policy: Policy, rung: int, reason: str) -> None:
    rung, people = _first_rung_here(scope, policy, rung)
    at_top = rung == policy.top_rung
    # The repeat comes a calendar day later, or as soon after that as working hours begin.
    tomorrow = scope.now + DAY.total_seconds()
    due_at = policy.after(tomorrow, timedelta(0)) if at_top else policy.after(scope.now, policy.remind_every)
    scope.tx.requests.update(request, rung=rung, due_at=due_at)
    scope.log("escalate", request, detail={"reason": reason, "to": people})
    if reason != "away" or scope.tx.timing.updates_due(scope.now) < MOST_REDRAWS:
        refresh_cards(scope, request)
    for person in people:
        details = {"reason": reason, "admins": at_top, "at": scope.now}
        scope.post(PostKind.ESCALATION, person, run_id=request.run_id, request_id=request.id, details=details)


def _first_rung_here(scope: Scope, policy: Policy, lowest: int) -> tuple[int, list[str]]:
    """The first rung from this one whose people are not all away, and those of them who are here."""
    away = who_is_away(scope)
    for rung in range(lowest, policy.top_rung):
        people = scope.roster.people([policy.escalate_to[rung - 1]])
        if (here := [person for person in people if person not in away]) or not people:
            return rung, here
    return policy.top_rung, present_admins(scope)
