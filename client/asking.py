"""Asking, and reading the answer."""

import math
import secrets
import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypedDict, TypeVar

from sayso.client.connection import Connection
from sayso.client.decision import Decision
from sayso.client.errors import InvalidAnswer, NotApplied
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


def question(message: str, response_schema: Any, options: Options) -> tuple[Body, str]:
    """The body and its key."""
    if unknown := options.keys() - Options.__optional_keys__:
        raise TypeError(f"Unexpected keyword argument {unknown.pop()!r}.")
    body = {**options, "message": message, "payload": shown(options.get("payload"))}
    body.pop("key", None)
    return body | {"response_schema": json_schema(response_schema)}, key_or_new(options.get("key"))


def key_or_new(key: str | None) -> str:
    # Even without the caller's key, a call that is repeated after a lost reply must make no second card.
    return secrets.token_hex(16) if key is None else str(key)


def deadline_after(timeout: float | None) -> float:
    return math.inf if timeout is None else time.monotonic() + timeout


async def ask(
    connection: Connection, body: Body, key: str, read: Callable[[Decision[Any]], T], deadline: float = math.inf
) -> T:
    """The server knows only a type's JSON Schema. When `read` finds more to object to, the person is asked again."""
    asked = body
    while True:
        decision = await connection.submit(asked, key, deadline)
        if decision.status == "pending":
            decision = await connection.wait(decision.id, deadline)
        try:
            return read(decision)
        except InvalidAnswer as error:
            asked, key = again(body, error), f"after {decision.id}"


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


def tool_answer(decision: Decision[Any]) -> dict[str, Any]:
    """What was said to a tool call that people decided."""
    if decision.answer is None:
        raise NotApplied(f"The answer to {decision.id} was erased, so it was not applied. It may have been an edit.")
    answer: dict[str, Any] = decision.answer
    return answer
