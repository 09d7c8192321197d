"""One tool call, as a step of its own beneath its agent.

Its input is `{"args", "reason", "at"}` and its output is what the model is told.
"""

import json
from abc import abstractmethod
from dataclasses import replace
from typing import Any, Generic, NotRequired, TypeVar, cast

from sayso.storage.requests import Receipt, RequestKind, RequestRow, RequestStatus
from sayso.storage.runs import EventKind
from sayso.storage.transaction import Tx
from sayso.workflows.agents.facts import (
    CallFacts,
    Declined,
    approved_facts,
    changed_facts,
    look_up,
    remember_facts,
    with_facts,
)
from sayso.workflows.agents.gates import Gate, Hurdle, are_idempotent, next_hurdle
from sayso.workflows.agents.signature import Arguments, Reader
from sayso.workflows.approvals.roster import DEFAULT
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.approvals.transactions import Transactions
from sayso.workflows.base.errors import (
    NotPerformed,
    SaysoError,
)
from sayso.workflows.base.text import scrub
from sayso.workflows.base.values import same
from sayso.workflows.engine.effects import LOST
from sayso.workflows.graph.calling import call
from sayso.workflows.graph.node import Node, Turn
from sayso.workflows.graph.pausing import keep_interrupts_answer
from sayso.workflows.graph.services import GIVEN, Once, with_services
from sayso.workflows.graph.turn_ends import Finished, Held, Later, Question, TurnEnd
from sayso.workflows.tools.calls import ToolDetails, real_args, without_credentials
from sayso.workflows.tools.secrets import takes_secret

# The details that the next gate's card repeats.
_OF_AN_EDIT = ("original", "changed_secrets", "edited_by")
_NOT_DONE = "Not done. "
TURNED_DOWN = "A person has already rejected or replaced this very call. Do not repeat it."

S = TypeVar("S", bound=Reader)


class Gatekeeper(Node):
    """A node whose gates bind every tool beneath it."""

    _gates: dict[str, Gate]


def gates_on(nodes: list[Node]) -> list[Gate]:
    """The gates on the last node, the outermost agent's first."""
    tool = nodes[-1].name
    return [node._gates[tool] for node in nodes if isinstance(node, Gatekeeper) and tool in node._gates]


class AgentCallDetails(ToolDetails):
    # The tool's workflow, version and path, and the position of the gate that asks.
    node: tuple[str, int, str]
    gate: int
    # If the payload has `facts`: their digest before any was masked, and those of the card before, if they differ.
    facts_digest: NotRequired[str]
    facts_before: NotRequired[Any]


def agent_call_details(request: RequestRow) -> AgentCallDetails:
    return cast(AgentCallDetails, request.details)


def why_declined(tx: Tx, request: RequestRow) -> str | None:
    """The tool's own words, if it declined the call that this request approved."""
    if request.receipt != Receipt.NOT_PERFORMED or request.erased or not (request.run_id and request.step_id):
        return None
    step, words = request.step_id.partition("/")[2], {EventKind.TOOL_END: "result", EventKind.TOOL_NOT_RUN: "why"}
    told = (e.data[words[e.kind]] for e in tx.events.of_run(request.run_id) if e.step == step and e.kind in words)
    return str(next(told, "")).removeprefix(_NOT_DONE) or None


class Tool(Node, Generic[S]):
    def __init__(self, name: str, signature: S) -> None:
        super().__init__(name)
        self.signature = signature

    async def _run(self, turn: Turn) -> TurnEnd:
        reply, memo = turn.reply, turn.memo
        if reply and not keep_interrupts_answer(turn):
            if reply.status != RequestStatus.APPROVED:
                return self._not_run(turn, reply.payload["args"], _why_not(reply))
            _take_approval(memo, reply)

        if "args" in memo:
            arguments = await call(self.signature.reads_back, memo["args"])
        else:
            arguments = await call(self.signature.read, turn.step.input["args"])
        if not isinstance(arguments, Arguments):
            if arguments is None or "started" in memo:
                raise SaysoError("The tool no longer takes this call's arguments as they were. Restore its signature.")
            return self._not_run(turn, None, f"Its arguments are invalid. {' '.join(map(str, arguments[:10]))}")

        gates = gates_on(turn.nodes)
        try:
            changed = await changed_facts(turn, arguments, gates)
            # A call that has started may have acted, so whatever its gates say by now, it is too late to refuse it.
            if (changed or "started" not in memo) and (end := await self._pass_gates(turn, arguments, gates, changed)):
                return end
        except Declined as error:
            turn.receipt = (memo["approval"], Receipt.NOT_PERFORMED) if "approval" in memo else None
            return self._not_run(turn, arguments.shown, str(error))
        if "started" not in memo:
            await self._start(turn, arguments, gated=bool(gates) or "approval" in memo)
        return await self._execute(turn, arguments, gates)

    async def _pass_gates(
        self, turn: Turn, arguments: Arguments, gates: list[Gate], changed: CallFacts | None
    ) -> TurnEnd | None:
        """What stands in the call's way, if anything does. Facts that have `changed` void its approvals."""
        if gates and "args" not in turn.memo and await self._was_turned_down(turn, arguments):
            return self._not_run(turn, arguments.shown, TURNED_DOWN)
        return await self._ask_next(turn, arguments, gates, changed)

    async def _ask_next(
        self, turn: Turn, arguments: Arguments, gates: list[Gate], changed: CallFacts | None
    ) -> Question | None:
        memo = turn.memo
        if changed:
            turn.receipt, memo["cleared"] = (memo["approval"], Receipt.OUTDATED), []
            memo.pop("started", None)
        hurdle = await call(next_hurdle, gates, arguments.values, memo.get("cleared", []), must_ask=bool(changed))
        if hurdle is None:
            return None
        if not await call(self.signature.reads_back, arguments.plain):
            raise SaysoError(
                "Its arguments change or fail when they are validated again, so what is approved might not "
                "be what runs. Make its validators accept their own output unchanged."
            )
        # The next policy sees the very facts that the last one approved.
        facts = changed or approved_facts(memo) or await call(look_up, gates, arguments)
        return self._question(turn, arguments, hurdle, facts)

    @with_services
    async def _start(
        self, turn: Turn, arguments: Arguments, gated: bool, *, transactions: Transactions = GIVEN
    ) -> None:
        """Stored at once, so that the trace shows a call that is slow, fails or is cut off."""

        def start(scope: Scope) -> TurnEnd | None:
            if not scope.tx.steps.is_claimed(step := turn.step):
                return LOST
            if isinstance(about := self._enter(scope, turn, arguments, gated), Later | Held):
                return about
            scope.tx.steps.update(step.copied(), memo=turn.memo | {"started": True})
            scope.tx.events.record(step.run_id, EventKind.TOOL_START, step.label, scope.now, **about)
            return None

        if end := await transactions.insist(start):
            turn.stop(end)
        turn.memo["started"] = True

    def _enter(self, scope: Scope, turn: Turn, arguments: Arguments, gated: bool) -> dict[str, Any] | Later | Held:
        """Settle whether the call is an effect, and return what the trace says of its start."""
        turn.memo["gated"] = gated
        return {"tool": self.name, "args": arguments.shown}

    @with_services
    async def _execute(self, turn: Turn, arguments: Arguments, gates: list[Gate], *, once: Once = GIVEN) -> TurnEnd:
        approval = turn.memo.get("approval")
        turn.receipt = (approval, Receipt.UNKNOWN) if approval else None
        try:
            if turn.memo["gated"] or turn.memo.get("answers"):
                idempotent, about = are_idempotent(gates), self._told(arguments)
                result = await once(
                    turn, None, lambda _: self._call(turn, arguments), idempotent=idempotent, about=about
                )
            else:
                result = await self._call(turn, arguments)
            receipt = Receipt.RAN
        except NotPerformed as error:
            result, receipt = self._not_done(turn, arguments, scrub(str(error))), Receipt.NOT_PERFORMED
        finally:
            if isinstance(turn.stopped, Question):
                turn.receipt = None
        turn.receipt = (approval, receipt) if approval else None
        # An effect that an admin marked as done has no result either, and the model must not take that for a failure.
        return self._end(turn, arguments, "Done." if result is None else result)

    @abstractmethod
    async def _call(self, turn: Turn, arguments: Arguments) -> Any:
        """Returns JSON data. Raises `NotPerformed` if it certainly changed nothing."""

    def _told(self, arguments: Arguments) -> dict[str, Any]:
        """The arguments as a model may be told them."""
        return arguments.shown

    def _not_done(self, turn: Turn, arguments: Arguments, why: str) -> str:
        """What stands in for the result of a call that certainly changed nothing."""
        return f"{_NOT_DONE}{why}"

    def _end(self, turn: Turn, arguments: Arguments, result: Any) -> Finished:
        turn.record(EventKind.TOOL_END, tool=self.name, result=without_credentials(result, arguments.plain))
        if "edit" in turn.memo:
            args = json.dumps(arguments.shown, ensure_ascii=False)
            return Finished({"note": f"A person changed the arguments. It was called with {args}.", "result": result})
        return Finished(result)

    def _not_run(self, turn: Turn, shown: dict[str, Any] | None, why: str) -> Finished:
        turn.record(EventKind.TOOL_NOT_RUN, tool=self.name, args=shown, why=why)
        return Finished(scrub(f"Not run. {why}"))

    def _question(self, turn: Turn, arguments: Arguments, hurdle: Hurdle, facts: CallFacts | None) -> Question:
        agents = [node.name for node in turn.nodes if isinstance(node, Gatekeeper)]
        *delegators, agent = agents or [turn.step.input["agent"]]
        question = Question(
            kind=RequestKind.TOOL,
            decisions=hurdle.decisions,
            message=f"{agent} wants to call {self.name}.",
            payload={"agent": agent, "tool": self.name, "args": arguments.shown},
            policy=hurdle.policy,
            details=AgentCallDetails(
                node=(turn.run.workflow, turn.run.version, turn.step.node),
                gate=hurdle.gate,
                delegators=delegators,
                reason=without_credentials(turn.step.input["reason"], arguments.plain),
                editable=hurdle.editable,
                schema=self.signature.schema if "edit" in hurdle.decisions else None,
                secret=self.signature.secret,
                shows_input=not takes_secret(turn.nodes[0]),
                unmasked=None if same(arguments.plain, arguments.shown) else arguments.plain,
            )
            | turn.memo.get("edit", {}),
        )
        payload, details = with_facts(question.payload, question.details, facts, approved_facts(turn.memo))
        return replace(question, payload=payload, details=details)

    @with_services
    async def _was_turned_down(self, turn: Turn, arguments: Arguments, *, transactions: Transactions = GIVEN) -> bool:
        """Looks under the outermost agent, so that delegating again is no way round a rejection."""
        depth = next(depth for depth, node in enumerate(turn.nodes) if isinstance(node, Gatekeeper))
        outermost = "/".join(turn.step.id.split("/")[: depth + 1])
        return any(
            request.kind == RequestKind.TOOL
            and (request.step_id or "").startswith(f"{outermost}/")
            and (request.decided_at or 0) <= turn.step.input["at"]
            and request.payload["tool"] == self.name
            and same(real_args(request), arguments.plain)
            for request in await transactions.insist_on_reading(lambda tx: tx.requests.turned_down(turn.run.id))
        )


def _take_approval(memo: dict[str, Any], approval: RequestRow) -> None:
    if approval.replaces:
        # Whoever approved before the edit approved something else.
        memo["cleared"] = []
        memo["edit"] = {key: value for key, value in approval.details.items() if key in _OF_AN_EDIT}
    memo["args"], memo["approval"] = real_args(approval), approval.id
    memo.setdefault("cleared", []).append(approval.policy or DEFAULT)
    remember_facts(memo, approval)


def _why_not(reply: RequestRow) -> str:
    if reply.status == RequestStatus.EXPIRED:
        return "Nobody approved it in time."
    kind, message = reply.answer["type"], reply.answer.get("message")
    if kind == "respond":
        return f"A person answered in the tool's place: {message}"
    if kind == "skip":
        return "A person skipped it. Carry on without it."
    return f"A person rejected it{f': {message}' if message else '.'}"
