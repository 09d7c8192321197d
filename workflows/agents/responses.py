"""Asking an agent's model, in pydantic-ai's terms. That library is slow to import, so only these functions do."""

import json
import re
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, NamedTuple
from uuid import uuid4

from sayso.workflows.base.schemas import problems
from sayso.workflows.base.text import scrub
from sayso.workflows.base.values import to_json
from sayso.workflows.tools.secrets import map_text

if TYPE_CHECKING:
    from pydantic_ai import AgentRunResult, ModelResponse
    from pydantic_ai.models import Model

# How often in one turn the model is asked again after an unknown tool, an empty reply or an invalid output.
RETRIES = 3
# Of what the model says beside its calls.
MAX_REASON = 2000
# A tag in quotation marks is only being talked about.
_REASONING = re.compile(r".*</think(?:ing)?>(?![`'\"])\s*", re.DOTALL)


class Definition(NamedTuple):
    """A tool as the model is told of it."""

    name: str
    description: str | None
    schema: dict[str, Any]


@dataclass(frozen=True)
class Call:
    id: str
    tool: str
    # As the model wrote them: JSON text, not yet validated.
    args: str

    @property
    def canonical_args(self) -> str:
        return json.dumps(json.loads(self.args), sort_keys=True)


@dataclass(frozen=True)
class Response:
    """Either tool calls, with what the model said beside them and the history so far, or the final output."""

    calls: list[Call]
    reason: str | None = None
    messages: Any = None
    output: Any = None


async def ask_model(
    model: "Model",
    *,
    instructions: str,
    prompt: str | list[Any],
    history: Any,
    results: dict[str, Any],
    tools: list[Definition],
    output_schema: Any,
) -> "AgentRunResult[Any]":
    """A `history` that begins with the model's answer has the prompt put before it."""
    import pydantic_ai as ai
    from pydantic_ai.capabilities import Hooks

    async def tidy(context: Any, /, *, request_context: Any, response: "ModelResponse") -> "ModelResponse":
        return _tidy(response)

    output: Any = ai.StructuredDict(output_schema) if isinstance(output_schema, dict) else output_schema or str
    definitions = [
        ai.ToolDefinition(name=tool.name, description=tool.description, parameters_json_schema=tool.schema)
        for tool in tools
    ]
    agent: ai.Agent[None, Any] = ai.Agent(
        model,
        name="sayso",
        instructions=scrub(instructions) or None,
        output_type=[output, ai.DeferredToolRequests] if tools else output,
        toolsets=[ai.ExternalToolset(definitions)] if tools else None,
        retries=RETRIES,
        capabilities=[Hooks(after_model_request=tidy)],
    )

    @agent.output_validator
    def check(context: ai.RunContext[None], answer: Any) -> Any:
        # pydantic-ai would end the run here, and drop the calls in silence.
        response = next(m for m in reversed(context.messages) if isinstance(m, ai.ModelResponse))
        if {call.tool_name for call in response.tool_calls} & {tool.name for tool in tools}:
            raise ai.ModelRetry("Give your final result only after your tool calls have returned.")
        # It does not check an output against a plain JSON Schema.
        if isinstance(output_schema, dict) and (faults := problems(answer, output_schema, None)):
            raise ai.ModelRetry(" ".join(map(str, faults[:10])))
        return answer

    limits = ai.UsageLimits(request_limit=1 + RETRIES)
    prompt = scrub(prompt) if isinstance(prompt, str) else prompt
    if history is None:
        return await agent.run(prompt, usage_limits=limits)
    messages = ai.ModelMessagesTypeAdapter.validate_json(json.dumps(history))
    if isinstance(messages[0], ai.ModelResponse):
        messages.insert(0, ai.ModelRequest([ai.UserPromptPart(prompt)]))
    return await agent.run(
        message_history=messages,
        deferred_tool_results=ai.DeferredToolResults(calls={id: ai.ToolReturn(value) for id, value in results.items()}),
        usage_limits=limits,
    )


def without_reasoning(text: str) -> str:
    """Some servers put the opening tag in the prompt, and pydantic-ai then takes the reasoning for the answer."""
    return text[reasoning.end() :] if (reasoning := _REASONING.match(text)) else text


def _tidy(response: "ModelResponse") -> "ModelResponse":
    """Mend what would end pydantic-ai's run: calls that share an id, arguments that are no JSON, broken Unicode."""
    from pydantic_ai import TextPart, ToolCallPart

    parts, ids = [], set()
    for part in response.parts:
        if isinstance(part, TextPart):
            part = replace(part, content=scrub(without_reasoning(part.content)))
        elif isinstance(part, ToolCallPart):
            id = f"call_{uuid4().hex}" if part.tool_call_id in ids else part.tool_call_id
            ids.add(id)
            # Malformed arguments become {"INVALID_JSON": …}, which the tool's signature refuses like any other mistake.
            part = replace(part, tool_call_id=id, args=json.dumps(map_text(part.args_as_dict(), scrub)))
        parts.append(part)
    return replace(response, parts=parts)


def read_response(result: "AgentRunResult[Any]", *, with_prompt: bool = True) -> Response:
    from pydantic_ai import DeferredToolRequests, ModelMessagesTypeAdapter

    if not isinstance(result.output, DeferredToolRequests):
        return Response([], output=to_json(result.output))
    calls = [Call(call.tool_call_id, call.tool_name, call.args_as_json_str()) for call in result.output.calls]
    reason = (result.response.text or "").strip() or None
    messages = result.all_messages()[0 if with_prompt else 1 :]
    return Response(calls, reason, json.loads(ModelMessagesTypeAdapter.dump_json(messages)))
