"""Asking, and reading the answer."""

import asyncio
import math
import secrets
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypedDict, TypeVar

from sayso.client.blocking import parting
from sayso.client.connection import Connection
from sayso.client.decision import Decision
from sayso.client.errors import InvalidAnswer, NotApplied, SaysoError
from sayso.client.values import instance, json_schema, shown

T = TypeVar("T")
Body = dict[str, Any]


class Options(TypedDict, total=False):
    payload: Any
    policy: str | None
    # The Slack id of the person on whose behalf it asks.
    requester: str | None
    webhook: str | None
    # The same key leads to the same request, even from another process.
    key: str | None
    # The seconds after which the request expires.
    expires_in: float | None


class CallOptions(Options, total=False):
    """With a `tool`, the request is about a call of it, and its `response_schema` describes the `args`."""

    tool: str | None
    args: Mapping[str, Any] | None
    decisions: Sequence[str] | None


def question(message: str | None, response_schema: Any, options: CallOptions) -> tuple[Body, str | None]:
    """The body, and the caller's key."""
    if unknown := options.keys() - CallOptions.__optional_keys__:
        raise TypeError(f"Unexpected keyword argument {unknown.pop()!r}.")
    body = {**options, "message": message, "payload": shown(options.get("payload"))}
    body.pop("key", None)
    body |= {name: shown(body[name]) for name in ("args", "decisions", "expires_in") if name in body}
    return body | {"response_schema": json_schema(response_schema)}, options.get("key")


def key_or_new(key: str | None) -> str:
    # Even without the caller's key, a call that is repeated after a lost reply must make no second card.
    return secrets.token_hex(16) if key is None else str(key)


def deadline_after(timeout: float | None) -> float:
    return math.inf if timeout is None else time.monotonic() + timeout


async def ask(
    connection: Connection, body: Body, key: str | None, read: Callable[[Decision[Any]], T], deadline: float = math.inf
) -> T:
    """The server knows only a type's JSON Schema. When `read` finds more to object to, the person is asked again.

    Without a key or a webhook nobody else could collect the answer, so a wait that is cancelled withdraws its card.
    """
    can_be_collected = key is not None or body.get("webhook") is not None
    asked, key = body, key_or_new(key)
    while True:
        decision = None
        try:
            decision = await connection.submit(asked, key, deadline)
            if decision.status == "pending":
                decision = await connection.wait(decision.id, deadline)
        except (asyncio.CancelledError, KeyboardInterrupt):
            if not can_be_collected:
                await parting(withdraw(connection, asked, key, decision))
            raise
        try:
            return read(decision)
        except InvalidAnswer as error:
            asked, key = again(body, error), f"after {decision.id}"


async def withdraw(connection: Connection, body: Body, key: str, request: Decision[Any] | None) -> None:
    with suppress(SaysoError):
        if request is None:
            # It may have arrived though its reply has not. Sending it once more is the way to learn its id.
            request = await connection.submit(body, key, deadline_after(0))
        if request.status == "pending":
            await connection.cancel(request.id)


def again(body: Body, error: InvalidAnswer) -> Body:
    objection = f"The last answer could not be used. {error}"
    return body | {"message": f"{body['message']}\n\n{objection}" if body.get("message") else objection}


def typed(decision: Decision[Any], response_schema: Any) -> Decision[Any]:
    if response_schema is None or isinstance(response_schema, dict) or decision.answer is None:
        return decision
    try:
        return replace(decision, answer=instance(decision.answer, response_schema))
    except InvalidAnswer:
        # A no needs no second asking.
        if decision.status == "rejected":
            return replace(decision, answer=None)
        raise


def checked_edit(decision: Decision[Any], response_schema: Any) -> Decision[Any]:
    """A tool call's schema describes its arguments, so the answer stays as it is."""
    is_type = not isinstance(response_schema, dict | None)
    if is_type and decision.answer and decision.answer["type"] == "edit":
        instance(decision.answer["args"], response_schema)
    return decision


def tool_answer(decision: Decision[Any]) -> dict[str, Any]:
    """What was said to a tool call that people decided."""
    if decision.answer is None:
        raise NotApplied(f"The answer to {decision.id} was erased, so it was not applied. It may have been an edit.")
    answer: dict[str, Any] = decision.answer
    return answer
