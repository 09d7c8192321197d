"""Drives a Google ADK runner to its end, with a card for each `RequestInput` and tool confirmation."""

import json
from functools import partial
from typing import Any

from sayso.client.adapters.adk_events import CONFIRMATION, NODE_CONFIRMATION, answered_calls, confirmation, open_calls
from sayso.client.adapters.driving import Answerer, Driver, Pause, Question, answered
from sayso.client.adapters.terms import Editable, PerTool, Terms
from sayso.client.adapters.tool_calls import tool_question
from sayso.client.clients import BaseClient
from sayso.client.decision import Decision
from sayso.client.errors import SaysoError
from sayso.client.values import json_schema, shown

__all__ = ["run"]


async def run(
    runner: Any,
    new_message: Any,
    *,
    user_id: str,
    session_id: str,
    client: BaseClient | None = None,
    policy: PerTool = None,
    requester: PerTool = None,
    editable: Editable = None,
    answer: Answerer | None = None,
    default_schema: Any = None,
    **options: Any,
) -> list[Any]:
    """`runner.run_async`, resumed until it ends. Returns the new events. With None as message, it picks a session up.

    `answer(decision, payload)` makes a `RequestInput`'s answer, whatever the outcome. `default_schema` is the form
    for one that has no `response_schema`. Without either, its answer is "approve" or "reject".
    """
    ids = {"user_id": user_id, "session_id": session_id}
    session = _Session(runner, new_message, ids, answer, json_schema(default_schema), editable, options)
    driver = Driver(session, client, Terms(policy, requester, editable))
    await driver.drive(has_input=new_message is not None)
    return session.events


class _Session:
    def __init__(
        self,
        runner: Any,
        message: Any,
        ids: dict[str, str],
        answer: Answerer | None,
        default_schema: dict[str, Any] | None,
        editable: Editable,
        options: dict[str, Any],
    ) -> None:
        self._runner, self._message, self._ids, self._options = runner, message, ids, options
        self._answer, self._default_schema = answer, default_schema
        # Only a model's calls can be edited. Without `editable`, a body names no decisions.
        self._node_decisions = None if editable is None else ["approve", "reject"]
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
        events = session.events if session else []
        # An `interrupt_id` may be the same in each round, so the id of the event stands for the pause.
        self._calls: dict[str, list[Any]] = {}
        for event, call in open_calls(events):
            self._calls.setdefault(event.id, []).append(call)
        return [Pause(id, [self._question(call, events) for call in calls]) for id, calls in self._calls.items()]

    async def resume(self, pause: Pause, answers: list[Any]) -> None:
        pairs = zip(self._calls[pause.id], answers, strict=True)
        await self._send([{"function_response": {"id": c.id, "name": c.name, "response": a}} for c, a in pairs])

    def _question(self, call: Any, events: list[Any]) -> Question:
        args = call.args
        if call.name == CONFIRMATION:
            original, asked = args["originalFunctionCall"], args.get("toolConfirmation", {})
            tool, tool_args = original["name"], original.get("args")
            edits = [
                answer["args"]
                for earlier, answer in answered_calls(events)
                if "args" in answer and (earlier["name"], earlier.get("args")) == (tool, tool_args)
            ]
            return _confirmation(tool, tool_args, asked.get("hint"), asked.get("payload"), earlier_edits=edits)
        message, payload, own_schema = args.get("message"), args.get("payload"), args.get("response_schema")
        if call.id.startswith(NODE_CONFIRMATION):
            own_payload = payload.get("confirmation_payload")
            return _confirmation(
                payload["tool_name"], payload["args"], message, own_payload, decisions=self._node_decisions
            )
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

        from sayso.client.adapters.adk_plugin import plugged_into

        message = Content(role="user", parts=parts)
        with plugged_into(self._runner):
            async for event in self._runner.run_async(new_message=message, **self._ids, **self._options):
                self.events.append(event)


def _confirmation(tool: str, args: Any, hint: str | None, payload: Any, **options: Any) -> Question:
    # The usual hint is written for programmers.
    lines = [hint] if hint and not hint.startswith("Please approve or reject the tool call") else []
    if payload is not None:
        lines.append(json.dumps(shown(payload), ensure_ascii=False))
    return tool_question(tool, args or {}, partial(confirmation, payload), message="\n".join(lines), **options)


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
