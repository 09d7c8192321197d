"""Drives a LangGraph graph to its end, with a card for each `interrupt()` and breakpoint.

LangChain's agents and DeepAgents are such graphs, and their tool approvals become tool calls.
"""

from contextlib import suppress
from operator import itemgetter
from typing import Any

from sayso.client.adapters import tool_approvals
from sayso.client.adapters.breakpoints import breakpoint_pause
from sayso.client.adapters.checkpoints import Checkpoints
from sayso.client.adapters.driving import Answerer, Driver, Pause, Question, answered
from sayso.client.adapters.terms import Editable, PerTool, Terms
from sayso.client.blocking import blocking
from sayso.client.clients import BaseClient
from sayso.client.errors import NotApplied, SaysoError
from sayso.client.values import invalid_answer, shown

__all__ = ["arun", "run"]

# What a checkpoint holds of a task that has not finished.
_UNFINISHED = {"__interrupt__", "__resume__", "__error__"}
# How many checkpoints are searched for edits that were made before this call.
_HISTORY = 500


def run(
    graph: Any,
    input: Any,
    config: Any,
    *,
    client: BaseClient | None = None,
    policy: PerTool = None,
    requester: PerTool = None,
    editable: Editable = None,
    answer: Answerer | None = None,
    **options: Any,
) -> Any:
    """`graph.invoke(input, config, **options)`, resumed until it ends. With None as input, it picks a thread up.

    `answer(decision, value)` makes what an `interrupt(value)` returns, whatever the outcome.
    """
    thread = _Thread(graph, input, config, answer, options, is_async=False)
    driver = Driver(thread, client, Terms(policy, requester, editable))
    blocking(driver.drive(has_input=input is not None))
    return thread.ended()


async def arun(
    graph: Any,
    input: Any,
    config: Any,
    *,
    client: BaseClient | None = None,
    policy: PerTool = None,
    requester: PerTool = None,
    editable: Editable = None,
    answer: Answerer | None = None,
    **options: Any,
) -> Any:
    """`run`, with `graph.ainvoke`."""
    thread = _Thread(graph, input, config, answer, options, is_async=True)
    driver = Driver(thread, client, Terms(policy, requester, editable))
    await driver.drive(has_input=input is not None)
    return thread.ended()


class _Thread:
    def __init__(
        self, graph: Any, input: Any, config: Any, answer: Answerer | None, options: dict[str, Any], *, is_async: bool
    ) -> None:
        configurable = (config or {}).get("configurable", {})
        if not hasattr(getattr(graph, "checkpointer", None), "get_tuple"):
            raise SaysoError("A graph cannot pause without a checkpointer. Compile it with checkpointer=….")
        if "thread_id" not in configurable or "checkpoint_id" in configurable:
            raise SaysoError('Name a thread, and no checkpoint, like {"configurable": {"thread_id": "order-17"}}.')
        self._graph, self._input, self._config, self._answer = graph, input, config, answer
        self._options, self._checkpoints = options, Checkpoints(graph, str(configurable["thread_id"]), is_async)
        self.name = f"The thread {str(configurable['thread_id'])!r}"
        self._result: Any = None
        self._edits: list[tool_approvals.Edit] | None = None

    async def start(self) -> None:
        if self._input is None:
            pauses = await self.pauses()
            # A node that failed after taking its answer still shows that question, and would give a second copy of
            # the answer to its next one. Running it again shows what it really waits for.
            if pauses and (pauses[0].is_breakpoint or not any(task.error for task in self._state.tasks)):
                return
        await self._invoke(self._input)

    async def pauses(self) -> list[Pause]:
        self._state = await self._checkpoints.call(self._graph, "get_state", self._config, subgraphs=True)
        await self._check_nodes(self._state)
        # An answer to any interrupt would pass the breakpoint as well, so those wait their turn.
        if pause := await breakpoint_pause(self.name, self._checkpoints, self._state, self._options):
            return [pause]
        return [Pause(interrupt.id, await self._questions(interrupt)) for interrupt in self._state.interrupts]

    async def resume(self, pause: Pause, answers: list[Any]) -> None:
        from langgraph.errors import is_invalid_resume  # type: ignore[import-not-found, unused-ignore]
        from langgraph.types import Command  # type: ignore[import-not-found, unused-ignore]

        if pause.is_breakpoint:
            await self._invoke(None)
            return
        asked = next(interrupt.value for interrupt in self._state.interrupts if interrupt.id == pause.id)
        value = {"decisions": answers} if tool_approvals.is_batch(asked) else answers[0]
        try:
            await self._invoke(Command(resume={pause.id: value}, update=self._mended_ids(pause)))
        except Exception as error:
            if is_invalid_resume(error):
                raise invalid_answer(error) from error
            raise
        if self._edits is not None:
            self._edits += tool_approvals.edits_in(asked, value)

    def ended(self) -> Any:
        if self._state.next:
            raise SaysoError(
                f"{self.name} stopped in {self._state.next[0]!r} with nothing to ask about. "
                "If a subgraph there has a breakpoint, compile it without checkpointer=False."
            )
        return self._result

    def _mended_ids(self, pause: Pause) -> dict[str, Any] | None:
        """For an agent that paused while nothing renamed its calls."""
        from sayso.client.adapters.call_ids import with_own_ids

        task = next(task for task in self._state.tasks if pause.id in [each.id for each in task.interrupts])
        if not task.name.endswith(".after_model"):
            return None
        last = next((message for message in reversed(self._state.values["messages"]) if message.type == "ai"), None)
        return {"messages": [mended]} if (mended := with_own_ids(last)) else None

    async def _earlier_edits(self) -> list[tool_approvals.Edit]:
        if self._edits is None:
            self._edits = []
            # A checkpointer need not be able to list its checkpoints.
            with suppress(NotImplementedError):
                found = await self._checkpoints.each(
                    lambda saved: (saved.checkpoint["id"], tool_approvals.saved_edits(saved)), _HISTORY
                )
                self._edits = [edit for _, edits in sorted(found, key=itemgetter(0)) for edit in edits]
        return self._edits

    async def _questions(self, interrupt: Any) -> list[Question]:
        value, schema, answer = interrupt.value, interrupt.response_schema, self._answer
        if tool_approvals.is_batch(value):
            return tool_approvals.batch_questions(value, await self._earlier_edits())
        if tool_approvals.is_single_call(value, schema):
            return [tool_approvals.single_question(value, schema, await self._earlier_edits())]
        is_text = isinstance(value, str) and value.strip()
        body = {"message": value} if is_text else {"message": f"{self.name} is waiting.", "payload": shown(value)}
        read = answered if answer is None else lambda decision: answer(decision, value)
        return [Question(body | {"response_schema": schema}, read)]

    async def _invoke(self, input: Any) -> None:
        from sayso.client.adapters.call_ids import renaming_calls

        with renaming_calls():
            self._result = await self._checkpoints.call(self._graph, "invoke", input, self._config, **self._options)

    async def _check_nodes(self, state: Any) -> None:
        """LangGraph forgets the interrupt of a node that was renamed, and would end the thread in silence."""
        saved = await self._checkpoints.saved(state.config)
        writes = (saved and saved.pending_writes) or []
        finished = {task for task, channel, _ in writes if channel not in _UNFINISHED}
        raised = {
            interrupt.id
            for task, channel, interrupts in writes
            if channel == "__interrupt__" and task not in finished
            for interrupt in interrupts
        }
        if raised - {interrupt.id for interrupt in state.interrupts}:
            raise NotApplied(
                f"{self.name} paused in a node that the graph no longer has, so its answer was not applied. "
                "Give the node its old name back until the thread has ended."
            )
        for task in state.tasks:
            if hasattr(task.state, "tasks"):
                await self._check_nodes(task.state)
