"""One tool call, as a step of its own beneath its agent.

Its input is `{"args", "reason", "at"}` and its output is what the model is told.
"""

import inspect
import json
from collections.abc import Callable
from typing import Any

from pydantic_core import to_jsonable_python

from sayso.storage.requests import RequestRow
from sayso.workflows.agents.gates import Gate, Hurdle, next_hurdle
from sayso.workflows.agents.signature import Arguments, Signature
from sayso.workflows.approvals.roster import DEFAULT
from sayso.workflows.errors import InvalidWorkflow, NotPerformed, RequestExpired, RequestRejected, SaysoError
from sayso.workflows.graph.calling import call
from sayso.workflows.graph.context import Context
from sayso.workflows.graph.effects import once
from sayso.workflows.graph.node import Node
from sayso.workflows.graph.outcomes import Finished, Outcome, Question
from sayso.workflows.graph.pausing import keep_interrupts_answer
from sayso.workflows.graph.visit import Visit
from sayso.workflows.values import same


class Gatekeeper(Node):
    """A node whose gates bind every tool beneath it."""

    _gates: dict[str, Gate]


def gates_on(nodes: list[Node]) -> list[Gate]:
    """The gates on the last node, the outermost agent's first."""
    tool = nodes[-1].name
    return [node._gates[tool] for node in nodes if isinstance(node, Gatekeeper) and tool in node._gates]


def approved_args(request: RequestRow) -> dict[str, Any]:
    """The request's arguments, with any secrets as they really are."""
    args: dict[str, Any] = request.details.get("unmasked") or request.payload["args"]
    return args


class Tool(Node):
    def __init__(self, function: Callable[..., Any]) -> None:
        if not callable(function) or not getattr(function, "__name__", "").isidentifier():
            raise InvalidWorkflow(f"{function!r} cannot be a tool. Use a function with a name, defined with def.")
        if inspect.isgeneratorfunction(function) or inspect.isasyncgenfunction(function):
            raise InvalidWorkflow(f"The tool {function.__name__!r} yields. Return its result instead.")
        super().__init__(function.__name__)
        self._function = function
        self.description = inspect.getdoc(function)
        self.signature = Signature(function, self.name)

    async def _run(self, visit: Visit) -> Outcome:
        reply, memo = visit.reply, visit.memo
        if reply and not keep_interrupts_answer(visit):
            if reply.status != "approved":
                return Finished(_why_not(reply))
            _take_approval(memo, reply)

        arguments = await call(self.signature.read, memo.get("args", visit.step.input["args"]))
        if "args" in memo and (isinstance(arguments, list) or not same(arguments.plain, memo["args"])):
            raise SaysoError("The tool no longer takes the approved arguments as they were shown, so it did not run.")
        if isinstance(arguments, list):
            return Finished(f"Not run, because its arguments are invalid. {' '.join(map(str, arguments[:10]))}")

        gates = gates_on(visit.nodes)
        if gates and "args" not in memo and await self._was_turned_down(visit, arguments):
            return Finished("Not run. A person has already rejected or replaced this very call. Do not repeat it.")
        if hurdle := await call(next_hurdle, gates, arguments.values, memo.get("cleared", [])):
            return self._question(visit, arguments, hurdle)
        return await self._execute(visit, arguments, gates)

    async def _execute(self, visit: Visit, arguments: Arguments, gates: list[Gate]) -> Outcome:
        self._start(visit, arguments)
        approval = visit.memo.get("approval")
        visit.receipt = (approval, "unknown") if approval else None
        try:
            if gates or approval or visit.memo.get("answers"):
                idempotent = bool(gates) and all(gate.idempotent for gate in gates)
                result = await once(
                    visit, None, lambda _: self._call(visit, arguments), idempotent=idempotent, about=arguments.shown
                )
            else:
                result = await self._call(visit, arguments)
            receipt = "ran"
        except NotPerformed as error:
            result, receipt = f"Not done. {error}", "not_performed"
        finally:
            if isinstance(visit.stopped, Question):
                visit.receipt = None
        visit.receipt = (approval, receipt) if approval else None
        return self._end(visit, arguments, result)

    async def _call(self, visit: Visit, arguments: Arguments) -> Any:
        context = {"ctx": Context(visit)} if self.signature.takes_ctx else {}
        try:
            result = await call(self._function, **arguments.values, **context)
        except (RequestExpired, RequestRejected) as error:
            raise NotPerformed(str(error)) from error
        if visit.stopped:
            visit.stop(visit.stopped)
        # The model reads it as text in any case.
        return to_jsonable_python(result, serialize_unknown=True, inf_nan_mode="strings", bytes_mode="base64")

    def _start(self, visit: Visit, arguments: Arguments) -> None:
        if not visit.memo.get("started"):
            visit.memo["started"] = True
            visit.record("tool_start", tool=self.name, args=arguments.shown)

    def _end(self, visit: Visit, arguments: Arguments, result: Any) -> Finished:
        visit.record("tool_end", tool=self.name, result=result)
        if visit.memo.get("edited"):
            args = json.dumps(arguments.shown, ensure_ascii=False)
            return Finished({"note": f"A person changed the arguments. It was called with {args}.", "result": result})
        return Finished(result)

    def _question(self, visit: Visit, arguments: Arguments, hurdle: Hurdle) -> Question:
        *delegators, agent = (node.name for node in visit.nodes if isinstance(node, Gatekeeper))
        return Question(
            kind="tool",
            decisions=hurdle.decisions,
            message=f"{agent} wants to call {self.name}.",
            payload={"agent": agent, "tool": self.name, "args": arguments.shown},
            policy=hurdle.policy,
            details={
                "node": [visit.run.workflow, visit.run.version, visit.step.node],
                "gate": hurdle.gate,
                "delegators": delegators,
                "reason": visit.step.input["reason"],
                "editable": hurdle.editable,
                "schema": self.signature.schema if "edit" in hurdle.decisions else None,
                "secret": self.signature.secret,
                "unmasked": None if same(arguments.plain, arguments.shown) else arguments.plain,
            },
        )

    async def _was_turned_down(self, visit: Visit, arguments: Arguments) -> bool:
        """Looks under the outermost agent, so that delegating again is no way round a rejection."""
        depth = next(depth for depth, node in enumerate(visit.nodes) if isinstance(node, Gatekeeper))
        outermost = "/".join(visit.step.id.split("/")[: depth + 1])
        return any(
            request.kind == "tool"
            and (request.step_id or "").startswith(f"{outermost}/")
            and (request.decided_at or 0) <= visit.step.input["at"]
            and request.payload["tool"] == self.name
            and same(approved_args(request), arguments.plain)
            for request in await visit.engine.store.read(lambda tx: tx.requests.turned_down(visit.run.id))
        )


def _take_approval(memo: dict[str, Any], approval: RequestRow) -> None:
    if approval.replaces:
        # Whoever approved before the edit approved something else.
        memo["cleared"], memo["edited"] = [], True
    memo["args"], memo["approval"] = approved_args(approval), approval.id
    memo.setdefault("cleared", []).append(approval.policy or DEFAULT)


def _why_not(reply: RequestRow) -> str:
    if reply.status == "expired":
        return "Not run. Nobody approved it in time."
    kind, message = reply.answer["type"], reply.answer.get("message")
    if kind == "respond":
        return f"Not run. A person answered in the tool's place: {message}"
    if kind == "skip":
        return "Not run. A person skipped it. Carry on without it."
    return f"Not run. A person rejected it{f': {message}' if message else '.'}"
