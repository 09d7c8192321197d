"""The arguments of an external program's tool call: which of them may be edited, and whether an edit fits."""

from typing import Any

from sayso.storage.requests import RequestRow
from sayso.workflows.approvals.verdicts import invalid
from sayso.workflows.base.schemas import Problem, problems, resolve, untrusted
from sayso.workflows.base.schemas.problem import UNEXPECTED
from sayso.workflows.base.values import same
from sayso.workflows.tools.calls import real_args, tool_details, without_credentials
from sayso.workflows.tools.edits import edited_args

_JSON_TYPES = {bool: "boolean", int: "number", float: "number", str: "string", list: "array", dict: "object"}


def schema_for_edits(
    args: dict[str, Any], schema: dict[str, Any] | None, *, is_the_tools_own: bool
) -> tuple[dict[str, Any], list[str]]:
    """What an edit must fit, and the names that it may change.

    An argument that `schema` leaves out keeps its JSON type, and a `readOnly` one its value. Only the tool's own schema
    shows that the tool takes an argument which the call left out.
    """
    root: dict[str, Any] = resolve(schema, schema) if schema else {"required": list(args)}
    described = root.get("properties", {})
    fields = {name: _field(described.get(name), value) for name, value in args.items()}
    if is_the_tools_own:
        fields |= {name: field for name, field in described.items() if name not in args and isinstance(field, dict)}
    editable = [name for name, field in fields.items() if resolve(field, root).get("readOnly") is not True]
    return {**root, "type": "object", "properties": {**described, **fields}}, editable


def _field(described: Any, value: Any) -> dict[str, Any]:
    if isinstance(described, dict):
        return described
    return {} if value is None else {"type": _JSON_TYPES[type(value)]}


def read_edit(request: RequestRow, given: dict[str, Any]) -> dict[str, Any] | list[Problem]:
    """All the real arguments after the edit. An optional one that was emptied, and cannot be null, is left out."""
    details, before = tool_details(request), real_args(request)
    if stray := [name for name in given if name not in before and name not in details["editable"]]:
        return invalid(UNEXPECTED, stray[0])
    args = edited_args(request, given)
    if isinstance(args, list) or same(args, before):
        return args
    schema = details["schema"] or {}
    found = problems(args, schema, untrusted.UNTRUSTED)
    faulty = {problem.path for problem in found}
    if emptied := [name for name in given if (name,) in faulty and args[name] is None and name in details["editable"]]:
        args = {name: value for name, value in args.items() if name not in emptied}
        found = problems(args, schema, untrusted.UNTRUSTED)
    messages = without_credentials([problem.message for problem in found], args)
    return [Problem(each.path, said) for each, said in zip(found, messages, strict=True)] or args
