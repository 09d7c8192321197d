"""An ADK plugin for what a confirmation alone cannot do.

No callback returns anything, since that would keep the user's own plugins and callbacks from running.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from google.adk.plugins import BasePlugin  # type: ignore[import-not-found, import-untyped, unused-ignore]

from sayso.client.adapters.adk_events import CONFIRMATION, INPUT, answer_in, answered_calls
from sayso.client.adapters.tool_calls import edit_notice, own_ids
from sayso.client.errors import SaysoError

# The agents that asked in vain during this run.
_unheard: ContextVar[list[str]] = ContextVar("sayso_unheard")


@contextmanager
def plugged_into(runner: Any) -> Iterator[None]:
    """The plugin stays on the runner, which other sessions may be using."""
    if not runner.plugin_manager.get_plugin("sayso"):
        # First, so that the others see a call as it will run.
        runner.plugin_manager.plugins.insert(0, _Plugin(runner.session_service))
    unheard: list[str] = []
    token = _unheard.set(unheard)
    try:
        yield
    finally:
        _unheard.reset(token)
    if unheard:
        raise SaysoError(
            f"{unheard[0]!r} asked for a person inside an AgentTool, which ADK cannot resume. Nobody was asked, and "
            'what waited did not run. List that agent under sub_agents instead, with mode="single_turn".'
        )


class _Plugin(BasePlugin):  # type: ignore[misc, unused-ignore]
    def __init__(self, sessions: Any) -> None:
        super().__init__(name="sayso")
        self._sessions = sessions

    async def after_model_callback(self, *, callback_context: Any, llm_response: Any) -> None:
        """ADK asks once for all the calls that share an id."""
        parts = (llm_response.content and llm_response.content.parts) or []
        calls = [part.function_call for part in parts if part.function_call and part.function_call.id]
        if calls and not llm_response.partial:
            taken = [call.id for event in callback_context.session.events for call in event.get_function_calls()]
            for call, id in zip(calls, own_ids([call.id for call in calls], taken), strict=True):
                call.id = id

    async def before_tool_callback(self, *, tool: Any, tool_args: dict[str, Any], tool_context: Any) -> None:
        confirmation = tool_context.tool_confirmation
        if confirmation and (answer := answer_in(confirmation.hint)).get("type") == "edit":
            tool_args.update(answer["args"])
            confirmation.confirmed = True

    async def after_tool_callback(self, *, tool: Any, tool_args: Any, tool_context: Any, result: Any) -> None:
        confirmation = tool_context.tool_confirmation
        # A tool that is a node has no function response, and its result goes to the next node.
        if confirmation and result == {"error": "This tool call is rejected."}:
            result.update(_words(answer_in(confirmation.hint)))

    async def on_event_callback(self, *, invocation_context: Any, event: Any) -> None:
        # An AgentTool runs its agent in a session that it throws away.
        is_nested = invocation_context.session_service is not self._sessions
        if is_nested and any(call.name in (INPUT, CONFIRMATION) for call in event.get_function_calls()):
            _unheard.get([]).append(event.author)
        if responses := event.get_function_responses():
            answers = {call["id"]: answer for call, answer in answered_calls(invocation_context.session.events)}
            for response in responses:
                if words := _words(answers.get(response.id, {})):
                    response.response = (response.response or {}) | words


def _words(answer: dict[str, Any]) -> dict[str, str]:
    if "args" in answer:
        return {"approver_edit": edit_notice(answer["args"])}
    return {"rejection_reason": answer["message"]} if "message" in answer else {}
