"""Requests that have no run: an external program asks, and collects the decision itself."""

from dataclasses import replace
from typing import Any, cast

from sayso.storage.requests import RequestKind, RequestRow
from sayso.storage.transaction import Tx
from sayso.workflows.approvals.asking import make_request, post_card
from sayso.workflows.approvals.deadlines import escalate_past_away
from sayso.workflows.approvals.kinds import Details
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.base.errors import InvalidField, InvalidWorkflow
from sayso.workflows.base.schemas import is_confirmation, untrusted
from sayso.workflows.external.askers import Asker, choose_policy
from sayso.workflows.external.outcomes import earliest
from sayso.workflows.graph.pausing import DECISIONS
from sayso.workflows.graph.turn_ends import Question
from sayso.workflows.tools.calls import masked


class ExternalDetails(Details):
    # The name of the token that asks.
    token: str


def token_of(request: RequestRow) -> str | None:
    return cast(ExternalDetails, request.details).get("token")


def rounds_of(tx: Tx, request: RequestRow) -> list[RequestRow]:
    """The request that its program made, and each that took its place after an edit or for a further policy."""
    rounds = [earliest(tx, request)]
    while successor := tx.requests.replacement(rounds[-1].id):
        rounds.append(successor)
    return rounds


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


def ask_question(
    scope: Scope, asker: Asker, message: str | None, payload: Any, schema: dict[str, Any] | None
) -> RequestRow:
    asked = question(asker.token.name, choose_policy(scope.roster, asker), message, payload, schema)
    return ask(scope, asked, asker.submitter, asker.deadline)


def ask(scope: Scope, question: Question, submitter: str | None, deadline: float | None = None) -> RequestRow:
    if deadline is not None:
        question = replace(question, details={**question.details, **Details(deadline=deadline)})
    request = make_request(scope, masked(question), submitter=submitter)
    post_card(scope, request)
    escalate_past_away(scope, request)
    return request
