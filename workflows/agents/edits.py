"""Judging what a person says to a gated call."""

from typing import Any

from sayso.storage.requests import RequestRow, RequestStatus
from sayso.workflows.agents.tools import Tool, approved_args, gates_on
from sayso.workflows.approvals.verdicts import Edit, Verdict, invalid, not_offered
from sayso.workflows.base.errors import describe_error
from sayso.workflows.base.schemas import Problem
from sayso.workflows.base.values import same
from sayso.workflows.engine.catalog import Catalog
from sayso.workflows.external.requests import judge_external_edit
from sayso.workflows.tools.secrets import MASK

_FIELDS = {"approve": (), "skip": (), "edit": ("args",), "reject": ("message",), "respond": ("message",)}
_APPROVED = Verdict(RequestStatus.APPROVED, {"type": "approve"})


def judge_tool_call(catalog: Catalog, request: RequestRow, action: str, value: Any) -> Verdict | list[Problem]:
    if action == "answer":
        return invalid(
            f'Answer like {{"type": "{request.decisions[0]}"}}, with one of: {", ".join(request.decisions)}.'
        )
    if action not in request.decisions:
        return not_offered(request, action)
    value = value or {}
    # An approval that carries "args" must not run with the old ones.
    if extra := sorted(set(value) - {"type", *_FIELDS[action]}):
        return invalid(f"This does not go with {action!r}.", extra[0])
    message = value.get("message")
    if not isinstance(message, str | None) or (action == "respond" and not message):
        return invalid("Write the message as text.", "message")
    if action == "approve":
        return _APPROVED
    if action == "edit":
        return _judge_edit(catalog, request, value.get("args"))
    answer = {"type": action, **({"message": message} if message else {})}
    return Verdict(
        RequestStatus.ANSWERED if action == "respond" else RequestStatus.REJECTED, answer, note=message, alone=True
    )


def _judge_edit(catalog: Catalog, request: RequestRow, given: Any) -> Verdict | list[Problem]:
    if not isinstance(given, dict):
        return invalid("Give the changed arguments as an object.", "args")
    if request.run_id is None:
        return judge_external_edit(request, given)
    nodes = catalog.path(*request.details["node"])
    gates = gates_on(nodes) if nodes else []
    if request.details["gate"] >= len(gates) or not isinstance(tool := nodes[-1], Tool):
        return invalid("The tool or its gate is no longer served, so an edit cannot be checked.")

    before = approved_args(request)
    args = {**before, **_unmask(given, request.payload["args"], before)}
    for name in given:
        if name in before and name not in request.details["editable"] and not same(args[name], before[name]):
            return invalid("This may not be edited.", name)
    arguments = tool.signature.read(args, strict=True)
    if isinstance(arguments, list):
        return arguments
    if MASK in arguments.secrets:
        masked = [name for name in tool.signature.secret if MASK in str(arguments.plain[name])]
        return invalid("Type each secret in this again, in place of its mask.", *masked[:1])
    if same(arguments.plain, before):
        return _APPROVED
    try:
        policy = gates[request.details["gate"]]._policy_for(arguments.values)
    except Exception as error:
        return invalid(f"No policy could be chosen for these values. {describe_error(error)}")
    details = {
        "original": request.details.get("original", request.payload["args"]),
        "unmasked": None if same(arguments.plain, arguments.shown) else arguments.plain,
    }
    edit = Edit({**request.payload, "args": arguments.shown}, policy, details)
    return Verdict(RequestStatus.APPROVED, _APPROVED.answer, edit=edit)


def _unmask(given: Any, shown: Any, real: Any) -> Any:
    """What comes back as it was shown keeps its secrets. In a changed list, nobody can tell which mask is which."""
    if same(given, shown):
        return real
    if isinstance(given, dict) and isinstance(shown, dict):
        return {key: _unmask(item, shown[key], real[key]) if key in shown else item for key, item in given.items()}
    return given


def without_secrets(request: RequestRow, value: Any) -> Any:
    """An answer as the log may keep it. A secret may be misplaced, so only what cannot be one is left unmasked."""
    secret = request.details.get("secret")
    if not secret or value is None:
        return value
    kept = _mask_all_but({"type", "message"}, value)
    if isinstance(value, dict) and "args" in value:
        kept["args"] = _mask_all_but(set(request.payload["args"]) - set(secret), value["args"])
    return kept


def _mask_all_but(names: set[str], value: Any) -> Any:
    return {name: item if name in names else MASK for name, item in value.items()} if isinstance(value, dict) else MASK
