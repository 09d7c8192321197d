"""Requests that have no run: an external program asks, and collects the decision itself."""

from collections.abc import Sequence
from typing import Any

from sayso.storage.audit import Outcome
from sayso.storage.external import TokenRow
from sayso.storage.requests import RequestKind, RequestRow, RequestStatus
from sayso.storage.transaction import Tx
from sayso.workflows.approvals.asking import make_request, post_card
from sayso.workflows.approvals.roster import DEFAULT, Roster
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.approvals.settling import settle
from sayso.workflows.approvals.verdicts import Edit, Verdict, invalid
from sayso.workflows.base.errors import InvalidWorkflow, SaysoError
from sayso.workflows.base.schemas import Problem, is_confirmation, problems, resolve, untrusted
from sayso.workflows.base.schemas.problem import UNEXPECTED
from sayso.workflows.base.values import same
from sayso.workflows.graph.pausing import DECISIONS
from sayso.workflows.graph.turn_ends import Question

_JSON_TYPES = {bool: "boolean", int: "number", float: "number", str: "string", list: "array", dict: "object"}


class InvalidField(SaysoError):
    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field = field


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
        details={"token": token},
    )


def tool_call(
    token: str,
    policy: str,
    message: str | None,
    *,
    tool: str,
    args: dict[str, Any],
    decisions: Sequence[str],
    schema: dict[str, Any] | None,
) -> Question:
    """`schema` describes the arguments. One that it leaves out keeps its JSON type, and a `readOnly` one its value."""
    root: dict[str, Any] = resolve(schema, schema) if schema else {"required": list(args)}
    described = root.get("properties", {})
    fields = {name: _field(described.get(name), value) for name, value in args.items()}
    editable = [name for name, field in fields.items() if field.get("readOnly") is not True]
    offered = [decision for decision in dict.fromkeys(decisions) if editable or decision != "edit"]
    if not offered:
        raise InvalidField("decisions", "No argument can be edited, so offer something besides 'edit'.")
    for_edits = {**root, "type": "object", "properties": {**described, **fields}} if "edit" in offered else None
    return Question(
        kind=RequestKind.TOOL,
        decisions=offered,
        message=message,
        payload={"agent": token, "tool": tool, "args": args},
        policy=policy,
        details={"token": token, "editable": editable, "schema": for_edits},
    )


def _field(described: Any, value: Any) -> dict[str, Any]:
    if isinstance(described, dict):
        return described
    return {} if value is None else {"type": _JSON_TYPES[type(value)]}


def ask(scope: Scope, question: Question, submitter: str | None) -> RequestRow:
    request = make_request(scope, question, submitter=submitter)
    post_card(scope, request)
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


def judge_external_edit(request: RequestRow, given: dict[str, Any]) -> Verdict | list[Problem]:
    before = request.payload["args"]
    for name, value in given.items():
        if name not in before:
            return invalid(UNEXPECTED, name)
        if name not in request.details["editable"] and not same(value, before[name]):
            return invalid("This may not be edited.", name)
    args = {**before, **given}
    if same(args, before):
        return Verdict(RequestStatus.APPROVED, {"type": "approve"})
    edit = Edit(
        {**request.payload, "args": args}, request.policy, {"original": request.details.get("original", before)}
    )
    found = problems(args, request.details["schema"], untrusted.UNTRUSTED)
    return found or Verdict(RequestStatus.APPROVED, {"type": "approve"}, edit=edit)
