"""Making a request, and putting its card before people."""

import secrets
from typing import Any

from sayso.storage.requests import RequestRow
from sayso.workflows.approvals.roster import ADMINS, DEFAULT
from sayso.workflows.errors import SaysoError
from sayso.workflows.graph.outcomes import Question
from sayso.workflows.policies import DAY
from sayso.workflows.scope import Scope
from sayso.workflows.text import scrub


def make_request(scope: Scope, question: Question, **owner: Any) -> RequestRow:
    """Store the request and log it. `owner` holds its run, step, case and requester."""
    roster = scope.roster
    name, policy = question.policy, roster.policy(question.policy)
    if roster.policies:
        name = name or DEFAULT
        if policy is None:
            raise SaysoError(f"No policy is named {name!r}. Choose from: {', '.join(roster.policies)}.")
    elif name == ADMINS:
        name = None

    fields = {**vars(question), "policy": name, "interrupt_id": question.interrupt_id and scrub(question.interrupt_id)}
    request = RequestRow(id=f"req_{secrets.token_hex(8)}", created_at=scope.now, **fields, **owner)
    if policy:
        request.quorum = policy.quorum
        request.channel = roster.channel and (policy.channel or roster.channel)
        if name == ADMINS:
            request.rung, request.due_at = 1, scope.now + DAY.total_seconds()
        elif not roster.channel:
            request.due_at = policy.after(scope.now, policy.remind_every)
            request.expires_at = policy.after(scope.now, policy.expire_after) if policy.expire_after else None
    scope.tx.requests.add(request)
    asked = {"kind": request.kind, "policy": name, "message": request.message, "payload": request.payload}
    scope.log("request", request, detail={**asked, "replaces": request.replaces})
    return request


def post_card(scope: Scope, request: RequestRow) -> None:
    about = {"run_id": request.run_id, "request_id": request.id}
    if request.policy == ADMINS:
        for admin in scope.roster.admins:
            scope.post("escalation", admin, **about)
    elif request.channel:
        scope.post("card", request.channel, **about)


def adopt_requests(scope: Scope) -> None:
    """Give a card to each request that a bare Runner left open. Its deadlines start again with that card."""
    for request in scope.tx.requests.without_cards():
        name = request.policy or (ADMINS if request.kind == "effect" else DEFAULT)
        if policy := scope.roster.policy(name):
            for_admins = name == ADMINS
            scope.tx.requests.update(
                request,
                policy=name,
                quorum=max(request.quorum, policy.quorum),
                channel=policy.channel or scope.roster.channel,
                due_at=scope.now + DAY.total_seconds() if for_admins else None,
                expires_at=None,
                reminders=0,
                rung=int(for_admins),
            )
            post_card(scope, request)
