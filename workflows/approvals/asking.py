"""Making a request, and putting its card before people."""

from typing import Any

from sayso.storage.posts import PostKind
from sayso.storage.requests import RequestKind, RequestRow, RequestStatus
from sayso.storage.runs import RunRow
from sayso.storage.seals import SEAL, seal_question
from sayso.storage.steps import StepRow
from sayso.workflows.approvals.absences import present_admins
from sayso.workflows.approvals.deadlines import deadline_of, escalate_past_away, expiry_of, keep_escalated
from sayso.workflows.approvals.policies import DAY, Policy
from sayso.workflows.approvals.roster import ADMINS, DEFAULT
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.approvals.snoozes import end_snooze
from sayso.workflows.base.errors import SaysoError
from sayso.workflows.base.ids import new_id
from sayso.workflows.base.text import scrub
from sayso.workflows.graph.turn_ends import Question


def make_request(scope: Scope, question: Question, **owner: Any) -> RequestRow:
    """Store the request and log it. `owner` holds its run, step, case and submitter."""
    return store_request(scope, request_for(scope, question, **owner))


def request_for(scope: Scope, question: Question, **owner: Any) -> RequestRow:
    roster = scope.roster
    name, policy = question.policy, roster.policy(question.policy)
    if roster.policies:
        name = name or DEFAULT
        if policy is None:
            raise SaysoError(f"No policy is named {name!r}. Choose from: {', '.join(roster.policies)}.")
    elif name == ADMINS and policy is None:
        name = None

    fields = {**vars(question), "policy": name, "interrupt_id": question.interrupt_id and scrub(question.interrupt_id)}
    request = RequestRow(id=new_id("req"), created_at=scope.now, **fields, **owner)
    return request.copied(**_terms(scope, request, name, policy, request.rung)) if policy else request


def store_request(scope: Scope, request: RequestRow, **seals: str) -> RequestRow:
    if request.case_number and request.policy != ADMINS:
        # A snooze was meant for what waited then.
        end_snooze(scope, scope.tx.cases[request.case_number], "new_request")
    scope.tx.requests.add(request)
    # Its case may have been closed until now, or have had another recipient.
    scope.tx.cases.refresh_others(request.case_number, scope.now)
    terms = {"policy": request.policy, "quorum": request.quorum if request.quorum > 1 else None}
    asked = {"kind": request.kind, **terms, "replaces": request.replaces, SEAL: seal_question(request)}
    scope.log("request", request, detail=asked | seals)
    return request


def ask_in_step(scope: Scope, question: Question, run: RunRow, step: StepRow) -> RequestRow:
    owner: dict[str, Any] = {"run_id": run.id, "step_id": step.id, "visit": step.visit}
    owner |= {"case_number": run.case_number, "submitter": run.submitter}
    rung = _rung_of_reviser(scope, question, run)
    request = make_request(scope, question, rung=rung, **owner)
    post_card(scope, request)
    keep_escalated(scope, request, "revised")
    return request


def _rung_of_reviser(scope: Scope, question: Question, run: RunRow) -> int:
    """Whoever asked for a new round gets to decide it, so it starts on the first rung where they are asked."""
    policy = scope.roster.policy(question.policy)
    if not (policy and run.decision_id):
        return 0
    last = scope.tx.requests.latest(run.id, question.kind, question.policy or DEFAULT)
    if not (last and last.status == RequestStatus.REVISED):
        return 0
    ladder = [policy.approvers, *([id] for id in policy.escalate_to), scope.roster.admins][: last.rung + 1]
    return next((rung for rung, ids in enumerate(ladder) if scope.roster.includes(ids, last.voters[0], scope.now)), 0)


def post_card(scope: Scope, request: RequestRow) -> None:
    about = {"run_id": request.run_id, "request_id": request.id}
    if request.policy == ADMINS:
        for admin in present_admins(scope):
            # An outage fails many steps at once, so those may be folded into a digest like any escalation.
            details = {"reason": None, "at": scope.now} if request.kind == RequestKind.FAILURE else {}
            scope.post(PostKind.ESCALATION, admin, details=details, **about)
    elif request.channel:
        scope.post(PostKind.CARD, request.channel, **about)


def adopt_requests(scope: Scope) -> None:
    """Bring the requests that a bare Runner left open under the policies, and give them the cards that they lack."""
    for request in scope.tx.requests.without_cards():
        name = request.policy or (ADMINS if request.kind == RequestKind.EFFECT else DEFAULT)
        policy = scope.roster.policy(name)
        # One that has a deadline was made under its policy, and only a card starts its deadlines again.
        if policy and (scope.roster.channel or request.due_at is None):
            terms = _terms(scope, request, name, policy) | {"quorum": max(request.quorum, policy.quorum)}
            scope.tx.requests.update(request, policy=name, reminders=0, **terms)
            post_card(scope, request)
            escalate_past_away(scope, request)


def recount_votes(scope: Scope) -> None:
    """The settings may have changed whose votes count, so the cards that show some are drawn again."""
    for request_id in scope.tx.votes.open_requests():
        scope.tx.posts.refresh(request_id, scope.now)


def readdress_cards(scope: Scope) -> None:
    """Send the cards that could not be posted to wherever the settings now say."""
    for post in scope.tx.posts.failing():
        if post.kind == PostKind.CARD and not post.ts and not post.part:
            request = scope.tx.requests[post.request_id]
            policy = scope.roster.policy(request.policy)
            if policy and (channel := policy.channel or scope.roster.channel) and channel != post.address:
                scope.tx.requests.update(request, channel=channel)
                scope.tx.posts.update(post, address=channel, due_at=scope.now, tried_at=None)


def _terms(scope: Scope, request: RequestRow, name: str | None, policy: Policy, rung: int = 0) -> dict[str, Any]:
    """What a policy fixes for a request. Where there are cards, the deadlines wait for their delivery."""
    channel = scope.roster.channel and (policy.channel or scope.roster.channel)
    deadline = deadline_of(request)
    terms = {"quorum": policy.quorum, "channel": channel, "rung": rung, "due_at": None, "expires_at": deadline}
    if name == ADMINS:
        return terms | {"rung": 1, "due_at": scope.now + DAY.total_seconds()}
    if channel:
        return terms
    expires_at = policy.after(scope.now, policy.expire_after) if policy.expire_after else None
    return terms | {
        "due_at": policy.after(scope.now, policy.remind_every),
        "expires_at": expiry_of(request, expires_at),
    }
