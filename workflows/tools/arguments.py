"""The arguments of a call that has a JSON Schema: which of them may be edited, and whether an edit fits."""

from collections.abc import Sequence
from typing import Any

from sayso.storage.requests import RequestRow
from sayso.workflows.approvals.verdicts import invalid
from sayso.workflows.base.schemas import Problem, problems, resolve, untrusted
from sayso.workflows.base.schemas.problem import UNEXPECTED
from sayso.workflows.base.values import same
from sayso.workflows.tools.calls import real_args, tool_details, without_credentials
from sayso.workflows.tools.edits import edited_args
from sayso.workflows.tools.rules import Ruling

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


def changed_between(before: dict[str, Any], after: dict[str, Any]) -> list[str]:
    both = before.keys() & after.keys()
    return [name for name in before | after if name not in both or not same(before[name], after[name])]


def narrowed(editable: list[str], to: Sequence[str] | None) -> list[str]:
    return [name for name in editable if to is None or name in to]


def editable_under(
    request: RequestRow, changed: list[str], old: Ruling, new: Ruling
) -> tuple[list[str], list[Problem]]:
    """What may still be edited after this edit, and why the rules refuse it, if they do."""
    details, args = tool_details(request), request.payload["args"]
    editable = details["editable"]
    if new.why:
        return editable, invalid(new.why, changed[0])
    # Earlier edits count too, or two of them could do what the rule forbids to one.
    so_far = [*changed, *changed_between(details.get("original", args), args), *details.get("changed_secrets", ())]
    # The rule for the old values counts again, since it may have been written after they were asked about.
    for ruling, names in ((old, changed), (new, so_far)):
        editable = narrowed(editable, ruling.editable)
        if fixed := [name for name in names if name not in editable]:
            why = f"This call falls under the rule “{ruling.rule}”, where this may not be edited."
            return editable, invalid(why, fixed[0])
    return editable, []
