"""Judging a person's edit of an agent's call, by the tool's signature, its gates and, for a server's, the rules."""

from dataclasses import replace
from functools import partial
from typing import Any

from sayso.storage.requests import RequestRow, RequestStatus
from sayso.workflows.agents.facts import are_same, facts_of, look_up, with_facts
from sayso.workflows.agents.function_tools import FunctionTool
from sayso.workflows.agents.gates import Gate, next_hurdle, with_ruling
from sayso.workflows.agents.server_calls import asked_by, server_call_details
from sayso.workflows.agents.server_signature import as_is
from sayso.workflows.agents.signature import Arguments
from sayso.workflows.agents.tools import agent_call_details, gates_on
from sayso.workflows.approvals.verdicts import Verdict, invalid
from sayso.workflows.base.credentials import MASK
from sayso.workflows.base.errors import SaysoError, describe_error
from sayso.workflows.base.schemas import Problem
from sayso.workflows.base.values import same
from sayso.workflows.engine.catalog import Catalog
from sayso.workflows.tools.arguments import changed_between, editable_under, read_edit
from sayso.workflows.tools.calls import APPROVE, real_args
from sayso.workflows.tools.edits import TYPE_AGAIN, edit_of, edited_args
from sayso.workflows.tools.rules import Rules, match_own


def judge_agents_edit(
    catalog: Catalog, rules: Rules, request: RequestRow, given: dict[str, Any]
) -> Verdict | list[Problem]:
    details = agent_call_details(request)
    nodes = catalog.path(*details["node"])
    gates = gates_on(nodes) if nodes else []
    if nodes and "server" in request.payload:
        return _judge_for_server(rules, gates, request, given)
    if details["gate"] >= len(gates) or not isinstance(tool := nodes[-1], FunctionTool):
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
    return _edited(request, gates, arguments, policy, {})


def _judge_for_server(
    rules: Rules, gates: list[Gate], request: RequestRow, given: dict[str, Any]
) -> Verdict | list[Problem]:
    """The step goes through the gates again with the new values, so here it is enough to choose whom to ask first."""
    details, before, args = server_call_details(request), real_args(request), read_edit(request, given)
    if isinstance(args, list):
        return args
    if not (changed := changed_between(before, args)):
        return Verdict(RequestStatus.APPROVED, APPROVE)
    spent = [details["spent_rule"]] if details["spent_rule"] else []
    ruling_on = partial(match_own, rules, request.payload["server"], request.payload["tool"], spent=spent)
    ruling = ruling_on(args)
    editable, refusal = editable_under(request, changed, ruling_on(before), ruling)
    if refusal:
        return refusal
    try:
        hurdle = next_hurdle(with_ruling(gates, ruling, args, details["default_policy"]), args, [], must_ask=False)
    except Exception as error:
        return invalid(f"No policy could be chosen for these values. {describe_error(error)}")
    # Where a rule would allow it, the same people still decide.
    policy = hurdle.policy if hurdle else request.policy
    return _edited(request, gates, as_is(args), policy, {**asked_by(ruling), "editable": editable})


def _edited(
    request: RequestRow, gates: list[Gate], arguments: Arguments, policy: str | None, details: dict[str, object]
) -> Verdict | list[Problem]:
    try:
        facts, seen = look_up(gates, arguments), facts_of(request)
    except SaysoError as error:
        return invalid(str(error))
    edit = edit_of(request, arguments.plain, arguments.shown, policy)
    payload, changed = with_facts(edit.payload, {**edit.details, **details}, facts, seen)
    edit = replace(edit, payload=payload, details=changed, carries_vote=facts is None or are_same(facts, seen))
    return Verdict(RequestStatus.APPROVED, APPROVE, edit=edit)
