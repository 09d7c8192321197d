"""Drives a LangGraph graph to its end, with a card for each `interrupt()`.

LangChain's agents and DeepAgents are such graphs, and their tool approvals become tool calls.
"""

import asyncio
from typing import Any

from sayso.client import tool_approvals
from sayso.client.blocking import blocking
from sayso.client.clients import BaseClient
from sayso.client.driving import Answerer, Driver, Pause, Question, answered
from sayso.client.errors import NotApplied, SaysoError
from sayso.client.values import invalid_answer, shown

__all__ = ["arun", "run"]

# What a checkpoint holds of a task that has not finished.
_UNFINISHED = {"__interrupt__", "__resume__", "__error__"}


def run(
    graph: Any,
    input: Any,
    config: Any,
    *,
    client: BaseClient | None = None,
    policy: str | None = None,
    requester: str | None = None,
    answer: Answerer | None = None,
    **options: Any,
) -> Any:
    """`graph.invoke(input, config, **options)`, resumed until it ends. With None as input, it picks a thread up.

    `answer(decision, value)` makes what an `interrupt(value)` returns, whatever the outcome.
    """
    thread = _Thread(graph, input, config, answer, options, is_async=False)
    blocking(Driver(thread, client, policy=policy, requester=requester).drive(has_input=input is not None))
    return thread.result


async def arun(
    graph: Any,
    input: Any,
    config: Any,
    *,
    client: BaseClient | None = None,
    policy: str | None = None,
    requester: str | None = None,
    answer: Answerer | None = None,
    **options: Any,
) -> Any:
    """`run`, with `graph.ainvoke`."""
    thread = _Thread(graph, input, config, answer, options, is_async=True)
    await Driver(thread, client, policy=policy, requester=requester).drive(has_input=input is not None)
    return thread.result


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
        self._options, self._is_async = options, is_async
        self.name = f"The thread {str(configurable['thread_id'])!r}"
        self.result: Any = None

    async def start(self) -> None:
        if self._input is None:
            state = await self._state()
            # A node that failed after taking its answer still shows that question, and would give a second copy of
            # the answer to its next one. Running it again shows what it really waits for.
            if state.interrupts and not any(task.error for task in state.tasks):
                return
        await self._invoke(self._input)

    async def pauses(self) -> list[Pause]:
        return [Pause(interrupt.id, self._questions(interrupt)) for interrupt in (await self._state()).interrupts]

    async def resume(self, pause: Pause, answers: list[Any]) -> None:
        from langgraph.errors import is_invalid_resume  # type: ignore[import-not-found, unused-ignore]
        from langgraph.types import Command  # type: ignore[import-not-found, unused-ignore]

        asked = next(interrupt.value for interrupt in self._interrupts if interrupt.id == pause.id)
        value = {"decisions": answers} if tool_approvals.is_batch(asked) else answers[0]
        try:
            await self._invoke(Command(resume={pause.id: value}))
        except Exception as error:
            if is_invalid_resume(error):
                raise invalid_answer(error) from error
            raise

    def _questions(self, interrupt: Any) -> list[Question]:
        value, schema, answer = interrupt.value, interrupt.response_schema, self._answer
        if tool_approvals.is_batch(value):
            return tool_approvals.batch_questions(value)
        if tool_approvals.is_single_call(value, schema):
            return [tool_approvals.single_question(value, schema)]
        is_text = isinstance(value, str) and value.strip()
        body = {"message": value} if is_text else {"message": f"{self.name} is waiting.", "payload": shown(value)}
        read = answered if answer is None else lambda decision: answer(decision, value)
        return [Question(body | {"response_schema": schema}, read)]

    async def _invoke(self, input: Any) -> None:
        self.result = await self._call(self._graph, "invoke", input, self._config, **self._options)

    async def _state(self) -> Any:
        state = await self._call(self._graph, "get_state", self._config, subgraphs=True)
        await self._check_nodes(state)
        self._interrupts = state.interrupts
        return state

    async def _check_nodes(self, state: Any) -> None:
        """LangGraph forgets the interrupt of a node that was renamed, and would end the thread in silence."""
        saved = await self._call(self._graph.checkpointer, "get_tuple", state.config)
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

    async def _call(self, target: Any, method: str, *args: Any, **kwargs: Any) -> Any:
        """Most checkpointers work in only one of the two ways."""
        if self._is_async:
            return await getattr(target, f"a{method}")(*args, **kwargs)
        return await asyncio.to_thread(getattr(target, method), *args, **kwargs)
