"""Judging a person's edit of an agent's call, by the tool's own signature and its gate."""

from typing import Any

from sayso.storage.requests import RequestRow, RequestStatus
from sayso.workflows.agents.tools import Tool, agent_call_details, approved_args, gates_on
from sayso.workflows.approvals.verdicts import Edit, Verdict, invalid
from sayso.workflows.base.errors import describe_error
from sayso.workflows.base.schemas import Problem
from sayso.workflows.base.values import same
from sayso.workflows.engine.catalog import Catalog
from sayso.workflows.tools.calls import APPROVE
from sayso.workflows.tools.secrets import MASK, masked_in


def judge_agents_edit(catalog: Catalog, request: RequestRow, given: dict[str, Any]) -> Verdict | list[Problem]:
    details = agent_call_details(request)
    nodes = catalog.path(*details["node"])
    gates = gates_on(nodes) if nodes else []
    if details["gate"] >= len(gates) or not isinstance(tool := nodes[-1], Tool):
        return invalid("The tool or its gate is no longer served, so an edit cannot be checked.")

    before = approved_args(request)
    args = {**before, **_unmask(given, request.payload["args"], before)}
    for name in given:
        if name in before and name not in details["editable"] and not same(args[name], before[name]):
            return invalid("This may not be edited.", name)
    arguments = tool.signature.read(args, strict=True)
    if isinstance(arguments, list):
        return arguments
    if MASK in arguments.secrets:
        masked = [name for name in tool.signature.secret if MASK in str(arguments.plain[name])]
        return invalid("Type each secret in this again, in place of its mask.", *masked[:1])
    if same(arguments.plain, before):
        return Verdict(RequestStatus.APPROVED, APPROVE)
    try:
        policy = gates[details["gate"]]._policy_for(arguments.values)
    except Exception as error:
        return invalid(f"No policy could be chosen for these values. {describe_error(error)}")
    details = details.copy()
    details.setdefault("original", request.payload["args"])
    details["changed_secrets"] = [
        name
        for name in tool.signature.secret
        if name in details.get("changed_secrets", ())
        or masked_in(request.payload["args"].get(name), before.get(name))
        != masked_in(arguments.shown.get(name), arguments.plain.get(name))
    ]
    details["unmasked"] = None if same(arguments.plain, arguments.shown) else arguments.plain
    edit = Edit({**request.payload, "args": arguments.shown}, policy, details)
    return Verdict(RequestStatus.APPROVED, APPROVE, edit=edit)


def _unmask(given: Any, shown: Any, real: Any) -> Any:
    """What comes back as it was shown keeps its secrets. In a changed list, nobody can tell which mask is which."""
    if same(given, shown):
        return real
    if isinstance(given, dict) and isinstance(shown, dict):
        return {key: _unmask(item, shown[key], real[key]) if key in shown else item for key, item in given.items()}
    return given
