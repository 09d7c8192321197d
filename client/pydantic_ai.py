"""Runs a pydantic-ai agent to its end, with a card for each tool call that needs approval."""

from collections.abc import Callable
from typing import Any

from sayso.client.adapters.terms import Editable, PerTool, Terms
from sayso.client.adapters.turns import save
from sayso.client.blocking import blocking
from sayso.client.clients import BaseClient

__all__ = ["arun", "run"]

# These belong to the start, and a run that goes on from its own messages must not get them again.
_ONLY_AT_THE_START = ("conversation", "deferred_tool_results", "run_id")


def run(
    agent: Any,
    user_prompt: Any = None,
    *,
    client: BaseClient | None = None,
    policy: PerTool = None,
    requester: PerTool = None,
    editable: Editable = None,
    on_pause: Callable[[Any], object] | None = None,
    **options: Any,
) -> Any:
    """`arun`, for a caller that is not async."""
    terms: dict[str, Any] = {"policy": policy, "requester": requester, "editable": editable}
    return blocking(arun(agent, user_prompt, client=client, on_pause=on_pause, **terms, **options))


async def arun(
    agent: Any,
    user_prompt: Any = None,
    *,
    client: BaseClient | None = None,
    policy: PerTool = None,
    requester: PerTool = None,
    editable: Editable = None,
    on_pause: Callable[[Any], object] | None = None,
    **options: Any,
) -> Any:
    """`agent.run(user_prompt, **options)`, which waits for each approval.

    `on_pause(messages)` can save the run before each wait. With those as `message_history`, and no prompt, it picks
    the run up.
    """
    from pydantic_ai import DeferredToolRequests

    from sayso.client.adapters.deferred_calls import AskForApproval

    asking = AskForApproval(client or BaseClient(), Terms(policy, requester, editable), stops_first=bool(on_pause))
    options["capabilities"] = [*(options.get("capabilities") or ()), asking]
    result = await agent.run(user_prompt, **options)
    while isinstance(result.output, DeferredToolRequests) and result.output.approvals:
        await save(on_pause, result.all_messages())
        options = {name: value for name, value in options.items() if name not in _ONLY_AT_THE_START}
        result = await agent.run(**options | {"message_history": result.all_messages(), "usage": result.usage})
    return result
