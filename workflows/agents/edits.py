"""Judging a person's edit of an agent's call, by the tool's own signature and its gate."""

from dataclasses import replace
from typing import Any

from sayso.storage.requests import RequestRow, RequestStatus
from sayso.workflows.agents.facts import are_same, facts_of, look_up, with_facts
from sayso.workflows.agents.tools import Tool, agent_call_details, gates_on
from sayso.workflows.approvals.verdicts import Verdict, invalid
from sayso.workflows.base.credentials import MASK
from sayso.workflows.base.errors import SaysoError, describe_error
from sayso.workflows.base.schemas import Problem
from sayso.workflows.base.values import same
from sayso.workflows.engine.catalog import Catalog
from sayso.workflows.tools.calls import APPROVE, real_args
from sayso.workflows.tools.edits import TYPE_AGAIN, edit_of, edited_args


def judge_agents_edit(catalog: Catalog, request: RequestRow, given: dict[str, Any]) -> Verdict | list[Problem]:
    details = agent_call_details(request)
    nodes = catalog.path(*details["node"])
    gates = gates_on(nodes) if nodes else []
    if details["gate"] >= len(gates) or not isinstance(tool := nodes[-1], Tool):
        return invalid("The tool or its gate is no longer served, so an edit cannot be checked.")

    if isinstance(args := edited_args(request, given), list):
        return args
    arguments = tool.signature.read(args, strict=True)
    if isinstance(arguments, list):
        return arguments
    if MASK in arguments.secrets:
        masked = [name for name in tool.signature.secret if MASK in str(arguments.plain[name])]
        return invalid(TYPE_AGAIN, *masked[:1])
    if same(arguments.plain, real_args(request)):
        return Verdict(RequestStatus.APPROVED, APPROVE)
    try:
        policy = gates[details["gate"]]._policy_for(arguments.values)
    except Exception as error:
        return invalid(f"No policy could be chosen for these values. {describe_error(error)}")
    try:
        facts, seen = look_up(gates, arguments), facts_of(request)
    except SaysoError as error:
        return invalid(str(error))
    edit = edit_of(request, arguments.plain, arguments.shown, policy)
    payload, changed = with_facts(edit.payload, edit.details, facts, seen)
    edit = replace(edit, payload=payload, details=changed, carries_vote=facts is None or are_same(facts, seen))
    return Verdict(RequestStatus.APPROVED, APPROVE, edit=edit)
