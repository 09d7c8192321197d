"""An external program's tool call: putting it to the rules, asking about it, and judging an edit."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NotRequired, cast

from sayso.storage.requests import RequestKind, RequestRow, RequestStatus
from sayso.workflows.approvals.deciding import decide_by_rule
from sayso.workflows.approvals.kinds import policies_of
from sayso.workflows.approvals.roster import Roster
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.approvals.verdicts import Verdict, invalid
from sayso.workflows.base.credentials import mask
from sayso.workflows.base.errors import InvalidField
from sayso.workflows.base.schemas import Problem
from sayso.workflows.external.askers import Asker, check_policy, default_policy, own_policy
from sayso.workflows.external.requests import ExternalDetails, ask
from sayso.workflows.graph.turn_ends import Question
from sayso.workflows.tools.arguments import changed_between, editable_under, narrowed, read_edit, schema_for_edits
from sayso.workflows.tools.calls import APPROVE, ToolDetails, masked, real_args
from sayso.workflows.tools.edits import edit_of
from sayso.workflows.tools.rules import Rules, Ruling, match


class ExternalCallDetails(ToolDetails, ExternalDetails):
    """Those of a tool call, and of whatever a program asks. A request from before the rules has none of these."""

    # The rule that decided or asked, and the policy that it calls for.
    rule: NotRequired[str | None]
    rule_policy: NotRequired[str | None]
    # What the caller named, and what its token gets without that.
    named_policy: NotRequired[str | None]
    default_policy: NotRequired[str | None]


def call_details(request: RequestRow) -> ExternalCallDetails:
    return cast(ExternalCallDetails, request.details)


@dataclass(frozen=True)
class Call:
    tool: str
    args: dict[str, Any]
    decisions: Sequence[str]
    message: str | None = None
    # Of the arguments.
    schema: dict[str, Any] | None = None
    # What the caller calls the MCP server that has the tool.
    server: str | None = None


def ask_about_call(scope: Scope, rules: Rules, asker: Asker, call: Call) -> RequestRow:
    """The request is settled already if a rule allows or denies the call."""
    token = asker.token.name
    named = None if asker.policy is None else own_policy(asker)
    ruling = match(rules, token, call.server, call.tool, call.args, must_ask=named is not None)
    question = tool_call(token, call, ruling.editable)
    details = {**question.details, "rule": ruling.rule, "rule_policy": ruling.policy}
    details |= {"named_policy": named, "default_policy": default_policy(asker.token)}
    if ruling.rule and ruling.action != "ask":
        # Nobody will edit it, and the schema may be larger than all the rest.
        question = masked(replace(question, details=details | {"schema": None}))
        return decide_by_rule(scope, question, asker.submitter, ruling.rule, _verdict_of(ruling))
    policies = policies_for(scope.roster, asker, ruling)
    question = replace(question, policy=policies[0], details=details | {"policies": policies})
    return ask(scope, question, asker.submitter, asker.deadline)


def policies_for(roster: Roster, asker: Asker, ruling: Ruling) -> list[str]:
    """Those that are asked about a call, in order. Raises `InvalidField` if one of them cannot be."""
    named = None if asker.policy is None else own_policy(asker)
    return [check_policy(roster, name, asker.submitter) for name in _called_for(named, ruling) or [own_policy(asker)]]


def _verdict_of(ruling: Ruling) -> Verdict:
    if ruling.action == "allow":
        return Verdict(RequestStatus.APPROVED, APPROVE)
    return Verdict(RequestStatus.REJECTED, {"type": "reject", "message": ruling.why})


def _called_for(named: str | None, ruling: Ruling) -> list[str]:
    return list(dict.fromkeys(name for name in (named, ruling.policy) if name))


def tool_call(token: str, call: Call, narrowed_to: Sequence[str] | None = None) -> Question:
    schema, editable = schema_for_edits(call.args, call.schema, is_the_tools_own=call.server is not None)
    editable = narrowed(editable, narrowed_to)
    offered = [decision for decision in dict.fromkeys(call.decisions) if editable or decision != "edit"]
    if not offered:
        raise InvalidField("decisions", "No argument can be edited, so offer something besides 'edit'.")
    server = {"server": call.server} if call.server else {}
    return Question(
        kind=RequestKind.TOOL,
        decisions=offered,
        message=call.message,
        payload={"agent": token, **server, "tool": call.tool, "args": call.args},
        details=ExternalCallDetails(token=token, editable=editable, schema=schema if "edit" in offered else None),
    )


def judge_external_edit(
    rules: Rules, roster: Roster, request: RequestRow, given: dict[str, Any]
) -> Verdict | list[Problem]:
    """An edit must fit the call's JSON Schema, and is put to the rules again."""
    details, before, args = call_details(request), real_args(request), read_edit(request, given)
    if isinstance(args, list):
        return args
    if not (changed := changed_between(before, args)):
        return Verdict(RequestStatus.APPROVED, APPROVE)
    ruling_on = partial(match, rules, details["token"], request.payload.get("server"), request.payload["tool"])
    ruling = ruling_on(args)
    editable, refusal = editable_under(request, changed, ruling_on(before), ruling)
    if refusal:
        return refusal
    # Of a request from before the rules, nobody knows whether its policy was named.
    named = details.get("named_policy", request.policy)
    policies = _policies_after_edit(request, named, ruling)
    for name in policies:
        if request.submitter is None and (policy := roster.policy(name)) and not policy.self_approval:
            why = f"These values call for the policy {name!r}, which must know who asks. The program did not say."
            return invalid(why, changed[0])

    edit = edit_of(request, args, mask(args), policies[0])
    # An approval that the old values have had is void.
    kept = {key: value for key, value in edit.details.items() if key != "follows"}
    kept |= {"editable": editable, "named_policy": named, "policies": policies}
    if ruling.action == "ask":
        kept |= {"rule": ruling.rule, "rule_policy": ruling.policy}
    return Verdict(RequestStatus.APPROVED, APPROVE, edit=replace(edit, details=kept))


def _policies_after_edit(request: RequestRow, named: str | None, ruling: Ruling) -> list[str]:
    """The editor's own comes first, so that their vote counts. Where a rule would allow it, they stay as they were."""
    default = call_details(request).get("default_policy")
    needed = _called_for(named, ruling) or ([default] if default else [])
    if ruling.action == "allow" or not needed:
        needed = policies_of(request)
    return sorted(needed, key=lambda name: name != request.policy)
