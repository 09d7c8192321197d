"""The `task` tool, through which an agent reaches its sub-agents."""

from collections.abc import Mapping
from typing import Any, Literal

from sayso.storage.requests import Receipt
from sayso.workflows.agents.function_tools import FunctionTool
from sayso.workflows.agents.gates import Gate
from sayso.workflows.agents.signature import Arguments
from sayso.workflows.graph.node import Node, Turn
from sayso.workflows.graph.turn_ends import Child, Nested, TurnEnd


class Task(FunctionTool):
    def __init__(self, subagents: Mapping[str, Node], descriptions: Mapping[str, str]) -> None:
        def task(subagent: Any, description: str) -> None:
            """Hand a task to a sub-agent, which sees only your description, and get its report. The sub-agents:"""

        task.__annotations__["subagent"] = Literal[tuple(subagents)]
        super().__init__(task)
        self.description = "\n".join([self.description or "", *(f"- {n}: {text}" for n, text in descriptions.items())])
        self._subagents = subagents

    def _child(self, name: str) -> Node | None:
        return self._subagents.get(name)

    async def _execute(self, turn: Turn, arguments: Arguments, gates: list[Gate], **_: object) -> TurnEnd:
        if "results" in turn.memo:
            if approval := turn.memo.get("approval"):
                turn.receipt = (approval, Receipt.RAN)
            return self._end(turn, arguments, turn.memo["results"][""])
        return Nested([Child(arguments.values["subagent"], arguments.values["description"])])
