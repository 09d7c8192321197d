"""Drives a Google ADK runner to its end, with a card for each `RequestInput` and tool confirmation."""

import json
from collections.abc import Iterable
from typing import Any

from sayso.client.clients import BaseClient
from sayso.client.decision import Decision
from sayso.client.driving import UNANSWERED, Answerer, Driver, Pause, Question, answered
from sayso.client.errors import NotApproved, SaysoError
from sayso.client.values import json_schema, shown

__all__ = ["run"]

# Any other long-running call, such as a request for credentials, is no approval, and is left to the caller.
_INPUT, _CONFIRMATION = "adk_request_input", "adk_request_confirmation"
_NODE_CONFIRMATION = "wf_tool_confirmation:"


async def run(
    runner: Any,
    new_message: Any,
    *,
    user_id: str,
    session_id: str,
    client: BaseClient | None = None,
    policy: str | None = None,
    requester: str | None = None,
    answer: Answerer | None = None,
    default_schema: Any = None,
    **options: Any,
) -> list[Any]:
    """`runner.run_async`, resumed until it ends. Returns the new events. With None as message, it picks a session up.

    `answer(decision, payload)` makes a `RequestInput`'s answer, whatever the outcome. `default_schema` is the form
    for one that has no `response_schema`. Without either, its answer is "approve" or "reject".
    """
    ids = {"user_id": user_id, "session_id": session_id}
    session = _Session(runner, new_message, ids, answer, json_schema(default_schema), options)
    await Driver(session, client, policy=policy, requester=requester).drive(has_input=new_message is not None)
    return session.events


class _Session:
    def __init__(
        self,
        runner: Any,
        message: Any,
        ids: dict[str, str],
        answer: Answerer | None,
        default_schema: dict[str, Any] | None,
        options: dict[str, Any],
    ) -> None:
        self._runner, self._message, self._ids, self._options = runner, message, ids, options
        self._answer, self._default_schema = answer, default_schema
        self.name = f"The session {ids['session_id']!r} of {ids['user_id']!r} in {runner.app_name!r}"
        self.events: list[Any] = []

    async def start(self) -> None:
        if isinstance(self._message, str):
            await self._send([{"text": self._message}])
        elif self._message is not None:
            await self._send(self._message.parts)
        elif await self._stored() is None:
            raise SaysoError(f"{self.name} does not exist, so there is nothing to pick up. Check its ids.")
        # It belongs to the new message, and a resume would undo what the run has changed since.
        self._options.pop("state_delta", None)

    async def pauses(self) -> list[Pause]:
        session = await self._stored()
        # An `interrupt_id` may be the same in each round, so the id of the event stands for the pause.
        self._calls: dict[str, list[Any]] = {}
        for event, call in _open_calls(session.events if session else []):
            self._calls.setdefault(event.id, []).append(call)
        return [Pause(id, [self._question(call) for call in calls]) for id, calls in self._calls.items()]

    async def resume(self, pause: Pause, answers: list[Any]) -> None:
        pairs = zip(self._calls[pause.id], answers, strict=True)
        await self._send([{"function_response": {"id": c.id, "name": c.name, "response": a}} for c, a in pairs])

    def _question(self, call: Any) -> Question:
        args = call.args
        if call.name == _CONFIRMATION:
            original, asked = args["originalFunctionCall"], args.get("toolConfirmation", {})
            return _confirmation(original["name"], original.get("args"), asked.get("hint"), asked.get("payload"))
        message, payload, own_schema = args.get("message"), args.get("payload"), args.get("response_schema")
        if call.id.startswith(_NODE_CONFIRMATION):
            return _confirmation(payload["tool_name"], payload["args"], message, payload.get("confirmation_payload"))
        schema = self._default_schema if own_schema is None else own_schema

        def read(decision: Decision[Any]) -> dict[str, Any]:
            if self._answer:
                return _response(self._answer(decision, payload), own_schema)
            value = answered(decision)
            return _response(("approve" if value else "reject") if schema is None else value, own_schema)

        text = message if message and message.strip() else f"{self.name} is waiting."
        return Question({"message": text, "payload": shown(payload), "response_schema": schema}, read)

    async def _stored(self) -> Any:
        return await self._runner.session_service.get_session(app_name=self._runner.app_name, **self._ids)

    async def _send(self, parts: list[Any]) -> None:
        from google.genai.types import Content

        message = Content(role="user", parts=parts)
        async for event in self._runner.run_async(new_message=message, **self._ids, **self._options):
            self.events.append(event)


def _open_calls(events: Iterable[Any]) -> list[tuple[Any, Any]]:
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
        calls |= {call.id: (event, call) for call in event.get_function_calls() if call.name in (_INPUT, _CONFIRMATION)}
    return list(calls.values())


def _confirmation(tool: str, args: Any, hint: str | None, payload: Any) -> Question:
    """ADK cannot change a call's arguments, so no edit is offered."""
    # The usual hint is written for programmers.
    lines = [hint] if hint and not hint.startswith("Please approve or reject the tool call") else []
    if payload is not None:
        lines.append(json.dumps(shown(payload), ensure_ascii=False))

    def read(decision: Decision[Any]) -> dict[str, Any]:
        if decision.status in UNANSWERED:
            raise NotApproved(decision)
        # A tool that sent a payload reads it from the confirmation.
        return {"confirmed": bool(decision), **({"payload": payload} if decision and payload is not None else {})}

    return Question({"tool": tool, "args": shown(args or {}), "message": "\n".join(lines) or None}, read)


def _response(value: Any, schema: dict[str, Any] | None) -> dict[str, Any]:
    """ADK unwraps a lone "result", and reads text in it as JSON unless the schema allows nothing but text."""
    if isinstance(value, dict) and value.keys() != {"result"}:
        return value
    if isinstance(value, str) and _is_json(value) and not _allows_only_text(schema or {}):
        value = json.dumps(value)
    return {"result": value}


def _is_json(text: str) -> bool:
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True


def _allows_only_text(schema: dict[str, Any]) -> bool:
    options = [schema] if "type" in schema else schema.get("anyOf") or schema.get("oneOf") or []
    types = [option.get("type") if isinstance(option, dict) else None for option in options]
    return {name for each in types for name in (each if isinstance(each, list) else [each])} - {"null"} == {"string"}
