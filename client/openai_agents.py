"""Drives an agent of the OpenAI Agents SDK to its end, with a card for each call that `needs_approval`."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from sayso.client.adapters.terms import Editable, PerTool, Terms
from sayso.client.adapters.tool_calls import refusal
from sayso.client.adapters.turns import GatedCall, decide_turn, save
from sayso.client.asking import key_or_new
from sayso.client.blocking import blocking
from sayso.client.clients import BaseClient
from sayso.client.errors import NotApplied, SaysoError

__all__ = ["arun", "run"]

# What a call of a built-in tool holds beside its arguments.
_BOOKKEEPING = {"type", "id", "call_id", "status", "name", "provider_data"}
_UNREADABLE = "This tool call did not run, since its arguments are no JSON object."


def run(
    agent: Any,
    input: Any,
    *,
    client: BaseClient | None = None,
    policy: PerTool = None,
    requester: PerTool = None,
    editable: Editable = None,
    key: str | None = None,
    on_pause: Callable[[Any], object] | None = None,
    **options: Any,
) -> Any:
    """`arun`, for a caller that is not async."""
    terms: dict[str, Any] = {"policy": policy, "requester": requester, "editable": editable}
    return blocking(arun(agent, input, client=client, key=key, on_pause=on_pause, **terms, **options))


async def arun(
    agent: Any,
    input: Any,
    *,
    client: BaseClient | None = None,
    policy: PerTool = None,
    requester: PerTool = None,
    editable: Editable = None,
    key: str | None = None,
    on_pause: Callable[[Any], object] | None = None,
    **options: Any,
) -> Any:
    """`Runner.run(agent, input, **options)`, resumed until it ends.

    `on_pause(state)` can save each `RunState`. With that as input, and the same `key`, it picks the run up.
    """
    from agents import Runner, RunState  # type: ignore[import-not-found, unused-ignore]

    if editable:
        raise SaysoError(
            "The OpenAI Agents SDK can approve or reject a call, but cannot change it. For a tool that may be edited, "
            "put @sayso.gate(editable=[…]) under @function_tool, in place of needs_approval."
        )
    if key is None and (on_pause or isinstance(input, RunState)):
        raise SaysoError('A run that is saved needs a name, by which it finds its cards. Pass one like key="order-17".')
    client, terms, name = client or BaseClient(), Terms(policy, requester), key_or_new(key)

    result = await Runner.run(agent, input, **options)
    while result.interruptions:
        await save(on_pause, result.to_state())
        state, asked = result.to_state(), []
        for item in state.get_interruptions():
            # This also raises, before anyone is asked, if the SDK could not tell the call from another.
            if state.get_blocked_tool_approval_call_id(item):
                raise NotApplied(f"{item.name} was started before, and may have run. Check it, and start a new run.")
            if call := _gated_call(item):
                asked.append((item, call))
            else:
                state.reject(item, rejection_message=_UNREADABLE)
        turn, calls = f"Turn {len(result.raw_responses)} of the run {name!r}", [call for _, call in asked]
        answers = await decide_turn(turn, calls, client, terms, can_be_picked_up=key is not None)
        for (item, _), answer in zip(asked, answers, strict=True):
            if answer["type"] == "approve":
                state.approve(item)
            else:
                state.reject(item, rejection_message=refusal(answer))
        # The state has a later one.
        options.pop("previous_response_id", None)
        result = await Runner.run(agent, state, **options)
    return result


def _gated_call(item: Any) -> GatedCall | None:
    """None if its arguments cannot be read."""
    raw = item.raw_item if isinstance(item.raw_item, dict) else item.raw_item.model_dump(exclude_none=True)
    if "arguments" in raw:
        try:
            args = json.loads(item.arguments or "{}")
        except (ValueError, RecursionError):
            return None
        if not isinstance(args, dict):
            return None
    else:
        args = {name: value for name, value in raw.items() if name not in _BOOKKEEPING}
    return GatedCall(
        id=item.call_id,
        tool=item.qualified_name,
        args=_validated(item, args),
        message=f"The agent {item.agent.name} makes this call.",
        server=raw.get("server_label") or (item.tool_origin and item.tool_origin.mcp_server_name),
    )


def _validated(item: Any, args: dict[str, Any]) -> dict[str, Any]:
    """With the defaults and types that a Python function would get. Any other tool gets them as they are."""
    from agents.function_schema import function_schema  # type: ignore[import-not-found, unused-ignore]
    from pydantic import ValidationError

    # Of several with one name, the SDK calls the last.
    tools = {getattr(tool, "qualified_name", None): tool for tool in item.agent.tools}
    if function := getattr(tools.get(item.qualified_name), "__wrapped__", None):
        schema = function_schema(function, use_docstring_info=False, strict_json_schema=False)
        # Only the SDK knows which of these it refuses, as it reads strict types in a way of its own.
        with suppress(ValidationError):
            return dict(schema.params_pydantic_model.model_validate(args))
    return args
