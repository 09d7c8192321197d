"""An external program's tool call: asking about it, and judging an edit by its JSON Schema."""

from collections.abc import Sequence
from typing import Any

from sayso.storage.requests import RequestKind, RequestRow, RequestStatus
from sayso.workflows.approvals.verdicts import Edit, Verdict, invalid
from sayso.workflows.base.errors import InvalidField
from sayso.workflows.base.schemas import Problem, problems, resolve, untrusted
from sayso.workflows.base.schemas.problem import UNEXPECTED
from sayso.workflows.base.values import same
from sayso.workflows.external.requests import ExternalDetails
from sayso.workflows.graph.turn_ends import Question
from sayso.workflows.tools.calls import APPROVE, ToolDetails, tool_details

_JSON_TYPES = {bool: "boolean", int: "number", float: "number", str: "string", list: "array", dict: "object"}


class ExternalCallDetails(ToolDetails, ExternalDetails):
    """Those of a tool call, and of whatever a program asks."""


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
        details=ExternalCallDetails(token=token, editable=editable, schema=for_edits),
    )


def _field(described: Any, value: Any) -> dict[str, Any]:
    if isinstance(described, dict):
        return described
    return {} if value is None else {"type": _JSON_TYPES[type(value)]}


def judge_external_edit(request: RequestRow, given: dict[str, Any]) -> Verdict | list[Problem]:
    details, before = tool_details(request).copy(), request.payload["args"]
    for name, value in given.items():
        if name not in before:
            return invalid(UNEXPECTED, name)
        if name not in details["editable"] and not same(value, before[name]):
            return invalid("This may not be edited.", name)
    args = {**before, **given}
    if same(args, before):
        return Verdict(RequestStatus.APPROVED, APPROVE)
    details.setdefault("original", before)
    edit = Edit({**request.payload, "args": args}, request.policy, details)
    found = problems(args, details["schema"] or {}, untrusted.UNTRUSTED)
    return found or Verdict(RequestStatus.APPROVED, APPROVE, edit=edit)
