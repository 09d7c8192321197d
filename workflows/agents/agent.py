"""A model as a node.

Each turn is one run of pydantic-ai's loop, in which every tool is deferred. The calls then become child steps, so each
is stored, gated and resumed on its own, and the agent's next turn begins when all have a result.
"""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import Any

from sayso.storage.runs import EventKind
from sayso.workflows.agents.delegation import Task
from sayso.workflows.agents.function_tools import FunctionTool
from sayso.workflows.agents.gates import Gate, read_gates
from sayso.workflows.agents.models import Models
from sayso.workflows.agents.offers import Offer, definitions_of, offered_by
from sayso.workflows.agents.responses import MAX_REASON, Call, Definition, Response, ask_model, read_response
from sayso.workflows.agents.servers import ToolServers
from sayso.workflows.agents.signature import Arguments
from sayso.workflows.agents.tools import Gatekeeper
from sayso.workflows.approvals.transactions import Transactions
from sayso.workflows.base.errors import InvalidWorkflow, SaysoError
from sayso.workflows.graph.calling import call
from sayso.workflows.graph.node import Node, Turn
from sayso.workflows.graph.services import GIVEN, with_services
from sayso.workflows.graph.turn_ends import Child, Finished, Nested, TurnEnd
from sayso.workflows.tools.secrets import hide

MAX_DEPTH = 5
# Per visit. The workflow's max_steps bounds the run, since every turn but an agent's last makes a step.
MAX_TURNS = 50
_PLACEHOLDER = re.compile(r"\{([^\W\d]\w*)(\??)\}")


class Agent(Gatekeeper):
    def __init__(
        self,
        *,
        name: str,
        instruction: str = "",
        description: str = "",
        model: Any = None,
        output_key: str | None = None,
        output_schema: Any = None,
        tools: Iterable[Callable[..., Any] | str] = (),
        interrupt_on: Mapping[str, bool | Gate] | None = None,
        subagents: Iterable["Agent"] = (),
    ) -> None:
        super().__init__(name)
        self.instruction, self.description, self.model = instruction, description, model
        self.output_key, self.output_schema = output_key, output_schema
        self._subagents = tuple(subagents)
        self._check_subagents()
        if isinstance(tools, str):
            raise self._mistake(f"tools must be a list, such as [{tools!r}].")
        tools = list(tools)
        self._server_names = list(dict.fromkeys(tool for tool in tools if isinstance(tool, str)))
        own = [FunctionTool(tool) for tool in tools if not isinstance(tool, str)]
        if self._subagents:
            own.append(Task({a.name: a for a in self._subagents}, {a.name: a.description for a in self._subagents}))
        self._check_unique([tool.name for tool in own], "tools")
        self._tools = {tool.name: tool for tool in own}
        self._gates = read_gates(name, interrupt_on or {})
        self._check_gates(interrupt_on or {})

    @with_services
    async def _run(self, turn: Turn, *, models: Models = GIVEN, transactions: Transactions = GIVEN) -> TurnEnd:
        memo = turn.memo
        if memo.get("turns", 0) >= MAX_TURNS:
            raise SaysoError(f"The model is still calling tools after {MAX_TURNS} turns. Give it a smaller task.")
        if "instructions" not in memo:
            memo["instructions"] = self._fill(turn.state)
        if self._server_names and "offers" not in memo:
            memo["offers"] = await self._offers(turn)
        offers: dict[str, Offer] = memo.get("offers", {})
        own = (Definition(name, tool.description, tool.signature.schema) for name, tool in self._tools.items())
        given = turn.run.input if turn.step.input is None else turn.step.input
        ask = partial(
            ask_model,
            instructions=memo["instructions"],
            prompt=_as_text(given) or "Begin.",
            history=memo.get("messages"),
            results={id: memo["results"][str(slot)] for slot, id in enumerate(memo.get("calls", []))},
            tools=[*own, *definitions_of(offers)],
            output_schema=self.output_schema,
        )
        response = read_response(await models.consult(turn, self.model, ask))
        secrets = memo.setdefault("secrets", [])
        if not response.calls:
            output = hide(response.output, secrets)
            turn.record(EventKind.EVENT, state={self.output_key: output} if self.output_key else None, output=output)
            return Finished(output)

        memo.update(
            messages=response.messages, calls=[each.id for each in response.calls], turns=memo.get("turns", 0) + 1
        )
        about = {"reason": await self._reason(response, secrets), "at": transactions.clock.now()}
        return Nested([_step(each, offers.get(each.tool), about, str(i)) for i, each in enumerate(response.calls)])

    @with_services
    async def _offers(self, turn: Turn, *, servers: ToolServers = GIVEN) -> dict[str, Offer]:
        """Nobody reviews an agent's answer, so it does not go on without a server that is down."""
        own = [servers.by_name[name] for name in self._server_names]
        offered = await offered_by(own, await servers.standing_of(turn), self._tools)
        if offered.failures:
            turn.retry_later()
            raise SaysoError(" ".join(offered.failures))
        if offered.refusals:
            turn.record(EventKind.TOOL_NOT_RUN, why=" ".join(offered.refusals))
        nodes = {offer["node"] for offer in offered.tools.values()}
        answering = {node.partition(".")[0] for node in nodes}
        if unknown := [name for name in self._gates if name.partition(".")[0] in answering and name not in nodes]:
            raise SaysoError(f"The gate {unknown[0]!r} names no tool. Those offered are: {', '.join(sorted(nodes))}.")
        return offered.tools

    async def _reason(self, response: Response, secrets: list[str]) -> str | None:
        """What the model said beside its calls, fit for a card. The calls' secrets are added to `secrets`."""
        reason = response.reason
        for each in response.calls:
            if each.tool in self._tools and (signature := self._tools[each.tool].signature).secret:
                if isinstance(arguments := await call(signature.read, each.args), Arguments):
                    secrets += arguments.secrets
                else:
                    # Nobody can tell which part of invalid arguments is the secret.
                    reason = None
        return hide(reason, secrets)[:MAX_REASON] if reason else None

    def _child(self, name: str) -> Node | None:
        return self._tools.get(name)

    def _policies(self) -> set[str]:
        gates = (gate for agent, _ in self._family() for gate in agent._gates.values())
        return {gate.policy for gate in gates if isinstance(gate.policy, str)}

    def _servers(self) -> set[str]:
        return {name for agent, _ in self._family() for name in agent._server_names}

    def _fill(self, state: Mapping[str, Any]) -> str:
        def value(match: re.Match[str]) -> str:
            key, optional = match.groups()
            if key not in state and not optional:
                raise SaysoError(f"Its instruction needs the state key {key!r}. Set it first, or write {{{key}?}}.")
            return _as_text(state.get(key))

        return _PLACEHOLDER.sub(value, self.instruction)

    def _family(self, depth: int = 0) -> Iterator[tuple["Agent", int]]:
        yield self, depth
        for subagent in self._subagents:
            yield from subagent._family(depth + 1)

    def _check_subagents(self) -> None:
        if odd := [subagent for subagent in self._subagents if not isinstance(subagent, Agent)]:
            raise self._mistake(f"the sub-agent {odd[0]!r} is no Agent.")
        self._check_unique([subagent.name for subagent in self._subagents], "sub-agents")
        for agent, depth in self._family():
            if depth and agent.name == self.name:
                raise self._mistake(
                    "delegation comes back to an agent of the same name. Break the cycle, or rename one."
                )
            if depth > MAX_DEPTH:
                raise self._mistake(f"delegation goes more than {MAX_DEPTH} deep. Flatten the team.")

    def _check_unique(self, names: list[str], what: str) -> None:
        if twice := [name for name in names if names.count(name) > 1]:
            raise self._mistake(f"two {what} are named {twice[0]!r}. Rename one.")

    def _check_gates(self, gated: Iterable[str]) -> None:
        tools = [tool for agent, _ in self._family() for tool in agent._tools.values()]
        names = sorted({tool.name for tool in tools})
        # Only a server knows its tools and their arguments.
        remote = [name for name in gated if "." in name and name.partition(".")[0] in self._servers()]
        if unknown := [name for name in gated if name not in (*names, *remote)]:
            known = ", ".join([*names, *(f"{server}.TOOL" for server in sorted(self._servers()))])
            raise self._mistake(f"the gate {unknown[0]!r} names no tool. Its tools are: {known or 'none'}.")
        for name, gate in self._gates.items():
            if name in remote and gate.idempotent:
                raise self._mistake(f"the gate {name!r} cannot be idempotent, since a server is given no key.")
            if name in remote:
                continue
            arguments = {argument for tool in tools if tool.name == name for argument in tool.signature.names}
            if unknown := sorted(set(gate.editable or ()) - arguments):
                raise self._mistake(f"{unknown[0]!r} is no argument of {name!r}, so it cannot be editable.")

    def _mistake(self, text: str) -> InvalidWorkflow:
        return InvalidWorkflow(f"In the agent {self.name!r}, {text}")


def _step(call: Call, offer: Offer | None, about: dict[str, Any], slot: str) -> Child:
    given = {"args": call.args, **about}
    return Child(offer["node"], given | {"schema": offer["schema"]}, slot) if offer else Child(call.tool, given, slot)


def _as_text(value: Any) -> str:
    if value is None:
        return ""
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
