"""One turn of an agent, in pydantic-ai's terms. That library is slow to import, so only these functions do."""

import json
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from sayso.workflows.agents.tools import Tool
from sayso.workflows.text import scrub
from sayso.workflows.values import to_json

if TYPE_CHECKING:
    from pydantic_ai import AgentRunResult
    from pydantic_ai.models import Model

MAX_REASON = 2000


@dataclass(frozen=True)
class Call:
    id: str
    tool: str
    # As the model wrote them: JSON text, not yet validated.
    args: str


@dataclass(frozen=True)
class Turn:
    """Either tool calls, with what the model said beside them and the history so far, or the final output."""

    calls: list[Call]
    reason: str | None = None
    messages: Any = None
    output: Any = None


async def take_turn(
    model: "Model",
    *,
    instructions: str,
    prompt: str,
    history: Any,
    results: dict[str, Any],
    tools: list[Tool],
    output_schema: Any,
) -> "AgentRunResult[Any]":
    import pydantic_ai as ai

    output: Any = ai.StructuredDict(output_schema) if isinstance(output_schema, dict) else output_schema or str
    definitions = [
        ai.ToolDefinition(name=tool.name, description=tool.description, parameters_json_schema=tool.signature.schema)
        for tool in tools
    ]
    agent: ai.Agent[None, Any] = ai.Agent(
        model,
        name="sayso",
        instructions=scrub(instructions) or None,
        output_type=[output, ai.DeferredToolRequests] if tools else output,
        toolsets=[ai.ExternalToolset(definitions)] if tools else None,
        retries=3,
    )

    @agent.output_validator
    def keep_calls(context: ai.RunContext[None], answer: Any) -> Any:
        # pydantic-ai would end the run here, and drop the calls in silence.
        response = next(m for m in reversed(context.messages) if isinstance(m, ai.ModelResponse))
        if {call.tool_name for call in response.tool_calls} & {tool.name for tool in tools}:
            raise ai.ModelRetry("Give your final result only after your tool calls have returned.")
        return answer

    if history is None:
        return await agent.run(scrub(prompt))
    return await agent.run(
        message_history=ai.ModelMessagesTypeAdapter.validate_json(json.dumps(history)),
        deferred_tool_results=ai.DeferredToolResults(calls={id: ai.ToolReturn(value) for id, value in results.items()}),
    )


def read_turn(result: "AgentRunResult[Any]") -> Turn:
    from pydantic_ai import DeferredToolRequests

    if not isinstance(result.output, DeferredToolRequests):
        return Turn([], output=to_json(result.output))
    calls = [Call(call.tool_call_id, call.tool_name, call.args_as_json_str()) for call in result.output.calls]
    reason = (result.response.text or "").strip()[:MAX_REASON] or None
    return Turn(calls, reason, json.loads(result.all_messages_json()))
