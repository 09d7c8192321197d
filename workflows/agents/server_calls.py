"""One call of a server's tool, as a step beneath the drafter or an agent. The rules are one more gate on it.

Its input also has the tool's `schema`, as it was offered. The drafter is no node, so it gives its name as `agent`.
"""

import json
from dataclasses import replace
from functools import partial
from typing import Any, cast

from sayso.storage.audit import RULE
from sayso.storage.requests import Receipt, RequestRow
from sayso.storage.runs import EventKind
from sayso.workflows.agents.facts import CallFacts
from sayso.workflows.agents.gates import Gate, Hurdle, with_ruling
from sayso.workflows.agents.past_calls import PastCall, is_turned_down, past_calls, same_among, spent_rules
from sayso.workflows.agents.server_results import NoResult, result_of
from sayso.workflows.agents.server_signature import ServerSignature, digest_of
from sayso.workflows.agents.servers import Result, Standing, ToolServers
from sayso.workflows.agents.signature import Arguments
from sayso.workflows.agents.tools import TURNED_DOWN, AgentCallDetails, Tool
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.approvals.transactions import Transactions
from sayso.workflows.base.errors import NotPerformed
from sayso.workflows.base.values import same
from sayso.workflows.engine.holds import may_be_a_repeat
from sayso.workflows.graph.calling import call
from sayso.workflows.graph.node import Node, Turn
from sayso.workflows.graph.services import GIVEN, with_services
from sayso.workflows.graph.turn_ends import Finished, Held, Later, Question, TurnEnd
from sayso.workflows.tools.arguments import schema_for_edits
from sayso.workflows.tools.rules import Ruling, match_own

_CHANGED = "The settings of its server have changed since the call was made."
_UNSURE = "This very call was begun earlier, and nobody knows yet whether it happened. Do not repeat it."


class ServerCallDetails(AgentCallDetails):
    # The arguments that Sayso has set.
    fixed: list[str]
    # The rule that asks, the policy that it calls for, and who is asked where nothing says.
    rule: str | None
    rule_policy: str | None
    default_policy: str | None
    # The rule that would have allowed it, had the case not used that already.
    spent_rule: str | None


def server_call_details(request: RequestRow) -> ServerCallDetails:
    return cast(ServerCallDetails, request.details)


def server_tool(name: str) -> Node | None:
    """Only a server knows its tools, so any name such as "shop.refund" is a node."""
    return ServerTool(name) if "." in name else None


class ServerTool(Node):
    # A server cannot raise `NotPerformed`. It refuses with an error, which running it again would only repeat.
    _may_skip_effects = True

    @with_services
    async def _run(self, turn: Turn, *, servers: ToolServers = GIVEN, transactions: Transactions = GIVEN) -> TurnEnd:
        # Until its effect is on record nothing was sent, and today's rules still count.
        if not await transactions.insist_on_reading(lambda tx: tx.effects.get(turn.idempotency_key())):
            turn.memo.pop("started", None)
        return await _Call(self.name, turn, servers, await servers.standing_of(turn))._run(turn)


class _Call(Tool[ServerSignature]):
    """It lasts for one turn."""

    def __init__(self, name: str, turn: Turn, servers: ToolServers, standing: Standing) -> None:
        self._server, _, self._tool = name.partition(".")
        server = servers.by_name.get(self._server)
        self._fixed = server.fixed_for(standing.customer) if server else None
        super().__init__(name, ServerSignature(turn.step.input["schema"], self._fixed or {}))
        self._setup, self._standing, self._ruling = servers, standing, Ruling()
        self._transactions: Transactions = turn.services[Transactions]

    async def _pass_gates(
        self, turn: Turn, arguments: Arguments, gates: list[Gate], changed: CallFacts | None
    ) -> TurnEnd | None:
        is_switched_off = "agent" in turn.step.input and self._server not in self._standing.drafters_servers
        if is_switched_off or self._fixed is None or not same(arguments.plain | self._fixed, arguments.plain):
            return self._refuse(turn, arguments, _CHANGED)
        read = self._transactions.insist_on_reading
        past = await read(lambda tx: past_calls(tx, turn))
        if earlier := same_among(past, self._digests(arguments.plain)):
            return self._repeat(turn, arguments, earlier)
        ruling_with = partial(call, match_own, self._setup.rules, self._server, self._tool, arguments.plain)
        self._ruling = await ruling_with(spent_rules(past))
        if self._ruling.action == "allow" and await read(lambda tx: may_be_a_repeat(tx, turn.run.created_at)):
            # A backup does not know which rules the case has used since.
            self._ruling = (await ruling_with(self._setup.rules))._replace(spent=None)
        if self._ruling.why:
            await self._transactions.insist(lambda scope: self._log(scope, turn, "reject", arguments))
            return self._refuse(turn, arguments, self._ruling.why)
        schema = self.signature.schema
        digest = digest_of(self.name, arguments.plain, schema)
        if "approval" not in turn.memo and await read(lambda tx: is_turned_down(tx, turn.run, digest, schema)):
            return self._refuse(turn, arguments, TURNED_DOWN)
        gates = await call(with_ruling, gates, self._ruling, arguments.values, self._standing.policy)
        return await self._ask_next(turn, arguments, gates, changed)

    def _repeat(self, turn: Turn, arguments: Arguments, earlier: PastCall) -> Finished:
        if not (earlier.effect and earlier.effect.done):
            return self._refuse(turn, arguments, _UNSURE)
        result = earlier.effect.result or "Done."
        said = f"This was done earlier, with {_json(earlier.args)}, and was not repeated. Its result: {result}"
        _give_receipt(turn, Receipt.NOT_PERFORMED)
        turn.record(EventKind.TOOL_END, result=said, **self._about(arguments))
        return Finished(said)

    def _refuse(self, turn: Turn, arguments: Arguments, why: str) -> Finished:
        _give_receipt(turn, Receipt.NOT_PERFORMED)
        return self._not_run(turn, self._told(arguments), why)

    def _question(self, turn: Turn, arguments: Arguments, hurdle: Hurdle, facts: CallFacts | None) -> Question:
        fixed, ruling = list(self.signature.fixed), self._ruling
        schema, names = schema_for_edits(arguments.plain, self.signature.schema, is_the_tools_own=False)
        editable = [name for name in hurdle.editable if name in names and name not in fixed]
        decisions = [each for each in hurdle.decisions if editable or each != "edit"] or ["reject"]
        question = super()._question(turn, arguments, replace(hurdle, editable=editable, decisions=decisions), facts)
        details = {**question.details, "schema": schema if "edit" in decisions else None, "fixed": fixed}
        details |= {**asked_by(ruling), "default_policy": self._standing.policy, "spent_rule": ruling.spent}
        payload = {**question.payload, "server": self._server, "tool": self._tool}
        return replace(question, payload=payload, details=details)

    def _enter(self, scope: Scope, turn: Turn, arguments: Arguments, gated: bool) -> dict[str, Any] | Later | Held:
        rule = None if "approval" in turn.memo else self._ruling.rule
        turn.memo["gated"] = not (rule and self._setup.rules[rule].read_only)
        start = {**self._about(arguments), "rule": rule, "recipient": self._standing.recipient}
        if turn.memo["gated"]:
            # Before anything is logged, since the rules are asked again after the hold.
            if scope.tx.holds.current():
                _give_receipt(turn, Receipt.HELD)
                return Held()
            past, digests = past_calls(scope.tx, turn), self._digests(arguments.plain)
            # A call beside this one may have started since the gates were passed.
            if same_among(past, digests) or rule in spent_rules(past):
                return Later(0)
            as_written = self._digests(json.loads(turn.step.input["args"]) | self.signature.fixed)
            start |= {"effect": turn.idempotency_key(), "digests": sorted(digests | as_written)}
        if rule:
            self._log(scope, turn, "approve", arguments)
        return start

    def _log(self, scope: Scope, turn: Turn, action: str, arguments: Arguments) -> None:
        detail = {"server": self._server, "tool": self._tool, "args": arguments.shown, "reason": self._ruling.why}
        # The run may have been erased.
        if scope.tx.steps.is_claimed(turn.step):
            scope.log(action, turn.run, actor=f"{RULE}{self._ruling.rule}", detail=detail)

    async def _execute(self, turn: Turn, arguments: Arguments, gates: list[Gate], **_: object) -> TurnEnd:
        if turn.memo["gated"]:
            return await super()._execute(turn, arguments, gates)
        try:
            text, is_error = await self._result(arguments)
        except (NotPerformed, NoResult) as error:
            turn.record(EventKind.TOOL_NOT_RUN, why=str(error), failure="gave no result", **self._about(arguments))
            return Finished(f"No result. {error}")
        turn.record(EventKind.TOOL_END, result=text, looked_up=not is_error, **self._about(arguments))
        return Finished(text)

    async def _call(self, turn: Turn, arguments: Arguments) -> str | None:
        text, is_error = await self._result(arguments)
        if is_error:
            # It may have failed after it acted.
            raise NoResult(text)
        return text or None

    async def _result(self, arguments: Arguments) -> Result:
        server = self._setup.by_name[self._server]
        return await result_of(server, self._tool, arguments.plain, self._setup.without_card_numbers)

    def _not_done(self, turn: Turn, arguments: Arguments, why: str) -> str:
        # Otherwise the call's own card tells the reviewer.
        if "approval" not in turn.memo:
            turn.record(EventKind.TOOL_NOT_RUN, why=why, failure="was not carried out", **self._about(arguments))
        return super()._not_done(turn, arguments, why)

    def _end(self, turn: Turn, arguments: Arguments, result: Any) -> Finished:
        turn.record(EventKind.TOOL_END, result=result, **self._about(arguments))
        if "edit" in turn.memo:
            result = f"A person changed the arguments to {_json(self._told(arguments))}. The result: {result}"
        return Finished(result)

    def _told(self, arguments: Arguments) -> dict[str, Any]:
        return {name: value for name, value in arguments.shown.items() if name not in self.signature.fixed}

    def _about(self, arguments: Arguments) -> dict[str, Any]:
        return {"tool": self.name, "args": self._told(arguments)}

    def _digests(self, args: dict[str, Any]) -> set[str]:
        """With and without what is fixed, since the customer's address or the settings may change within a case."""
        chosen = {name: value for name, value in args.items() if name not in self.signature.fixed}
        return {digest_of(self.name, each, self.signature.schema) for each in (args, chosen)}


def asked_by(ruling: Ruling) -> dict[str, object]:
    """What a request's details say of the rule."""
    return {"rule": ruling.rule if ruling.action == "ask" else None, "rule_policy": ruling.policy}


def _give_receipt(turn: Turn, receipt: Receipt) -> None:
    if approval := turn.memo.get("approval"):
        turn.receipt = (approval, receipt)


def _json(args: dict[str, Any]) -> str:
    return json.dumps(args, ensure_ascii=False)
