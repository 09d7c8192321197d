"""What an ADK session's events say of its pauses, and how an answer to a tool call is stored among them."""

import json
from collections.abc import Iterable
from typing import Any

from sayso.client.adapters.tool_calls import Answer

# Any other long-running call, such as a request for credentials, is no approval, and is left to the caller.
INPUT, CONFIRMATION = "adk_request_input", "adk_request_confirmation"
NODE_CONFIRMATION = "wf_tool_confirmation:"
_HINT = "sayso:"


def open_calls(events: Iterable[Any]) -> list[tuple[Any, Any]]:
    """Each (event, call) that asks a person and has no response yet."""
    live: list[Any] = []
    for event in events:
        if rewound := event.actions.rewind_before_invocation_id:
            del live[next((n for n, old in enumerate(live) if old.invocation_id == rewound), len(live)) :]
        else:
            live.append(event)
    calls: dict[str, tuple[Any, Any]] = {}
    for event in live:
        responses = event.get_function_responses()
        if event.author == "user" and event.content and not responses and not event.branch:
            # A new message starts over, and abandons the questions before it.
            calls.clear()
        if event.author == "user" or event.error_code:
            for response in responses:
                calls.pop(response.id, None)
        calls |= {call.id: (event, call) for call in event.get_function_calls() if call.name in (INPUT, CONFIRMATION)}
    return list(calls.values())


def confirmation(payload: Any, answer: Answer) -> dict[str, Any]:
    """ADK has no field for a reason or an edit, so they travel in the hint, where the plugin finds them.

    An edit is sent as unconfirmed. Wherever the plugin does not run, the old arguments then do not run either.
    """
    response: dict[str, Any] = {"confirmed": answer["type"] == "approve"}
    if answer.keys() != {"type"}:
        response["hint"] = _HINT + json.dumps(answer)
    # A tool that sent a payload reads it from the confirmation.
    if payload is not None and answer["type"] in ("approve", "edit"):
        response["payload"] = payload
    return response


def answer_in(hint: Any) -> Answer:
    """Empty unless it holds a reason or an edit."""
    return json.loads(hint.removeprefix(_HINT)) if isinstance(hint, str) and hint.startswith(_HINT) else {}


def answered_calls(events: Iterable[Any]) -> list[tuple[dict[str, Any], Answer]]:
    """Each of a model's calls that was confirmed or not, with its `answer_in`."""
    originals: dict[str, dict[str, Any]] = {}
    answered = []
    for event in events:
        calls = event.get_function_calls()
        originals |= {call.id: call.args["originalFunctionCall"] for call in calls if call.name == CONFIRMATION}
        for response in event.get_function_responses() if event.author == "user" else []:
            if response.id in originals:
                answered.append((originals[response.id], answer_in((response.response or {}).get("hint"))))
    return answered
