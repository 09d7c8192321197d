"""Requests that have no run: an external program asks, and collects the decision itself."""

from typing import Any, cast

from sayso.storage.audit import Outcome
from sayso.storage.external import TokenRow, WebhookRow
from sayso.storage.requests import RequestKind, RequestRow, RequestStatus
from sayso.storage.transaction import Tx
from sayso.workflows.approvals.asking import make_request, post_card
from sayso.workflows.approvals.deadlines import escalate_past_away
from sayso.workflows.approvals.kinds import Details
from sayso.workflows.approvals.roster import DEFAULT, Roster
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.approvals.settling import settle
from sayso.workflows.base.errors import InvalidField, InvalidWorkflow
from sayso.workflows.base.schemas import is_confirmation, untrusted
from sayso.workflows.graph.pausing import DECISIONS
from sayso.workflows.graph.turn_ends import Question


class ExternalDetails(Details):
    # The name of the token that asks.
    token: str


def token_of(request: RequestRow) -> str | None:
    return cast(ExternalDetails, request.details).get("token")


def choose_policy(roster: Roster, token: TokenRow, named: str | None, submitter: str | None) -> str:
    name = named if named is not None else token.policies[0] if len(token.policies) == 1 else DEFAULT
    if name not in token.policies:
        raise InvalidField(
            "policy", f"This token may not use the policy {name!r}. Choose from: {', '.join(token.policies)}."
        )
    if name not in roster.policies:
        raise InvalidField("policy", f"The policy {name!r} is not in the server's settings. Ask its operator.")
    if submitter is None and not roster.policies[name].self_approval:
        raise InvalidField(
            "requester", f"The policy {name!r} bars people from approving their own requests. Give their Slack id."
        )
    return name


def check_schema(schema: dict[str, Any]) -> None:
    """May take a second, so call it off the event loop."""
    try:
        untrusted.check(schema)
    except InvalidWorkflow as error:
        raise InvalidField("response_schema", str(error)) from error


def question(token: str, policy: str, message: str | None, payload: Any, schema: dict[str, Any] | None) -> Question:
    kind = RequestKind.CONFIRM if schema is None or is_confirmation(schema) else RequestKind.FORM
    return Question(
        kind=kind,
        decisions=DECISIONS[kind],
        message=message,
        payload=payload,
        response_schema=schema,
        schema_type=None if schema is None else untrusted.UNTRUSTED,
        policy=policy,
        details=ExternalDetails(token=token),
    )


def ask(scope: Scope, question: Question, submitter: str | None, webhook: str | None = None) -> RequestRow:
    request = make_request(scope, question, submitter=submitter)
    post_card(scope, request)
    escalate_past_away(scope, request)
    if webhook is not None:
        scope.tx.webhooks.add(WebhookRow(request_id=request.id, token=str(token_of(request)), url=webhook))
    return request


def latest(tx: Tx, request_id: str) -> RequestRow:
    """The request or, after edits, the one that stands in its place."""
    request = tx.requests[request_id]
    while request.status == RequestStatus.REPLACED and (successor := tx.requests.replacement(request.id)):
        request = successor
    return request


def answer_of(request: RequestRow) -> Any:
    """An approved edit is told as an edit with all its arguments, since the caller still holds the old ones."""
    if request.replaces and request.status == RequestStatus.APPROVED and request.payload:
        return {"type": "edit", "args": request.payload["args"]}
    return request.answer


def cancel(scope: Scope, request_id: str, token: str) -> RequestRow:
    """Cancel it if it is still pending, and return it either way."""
    request = latest(scope.tx, request_id)
    if request.status == RequestStatus.PENDING:
        scope.log("cancel", request, detail={"token": token})
        settle(scope, request, RequestStatus.CANCELLED, [])
    elif request.status != RequestStatus.CANCELLED:
        scope.log("cancel", request, outcome=Outcome.ALREADY_DECIDED, detail={"token": token})
    return request
