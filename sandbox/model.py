"""A Chat Completions server whose replies are scripted."""

import asyncio
import base64
import contextlib
import json
import re
import secrets
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from aiohttp import web

from sayso.sandbox import drafter, sorter
from sayso.sandbox.changes import Changes

Json = dict[str, Any]

MAX_REQUEST_BYTES = 20_000_000


@dataclass(frozen=True)
class ToolCall:
    name: str
    args: Json = field(default_factory=dict)


# Text, an HTTP status to fail with, or the tool calls of one turn.
Reply = str | int | ToolCall | Sequence[ToolCall]


class Model:
    """Answers with the next scripted reply, or else what `responder` returns, or else a queue or a draft."""

    def __init__(self, changes: Changes) -> None:
        self.requests: list[Json] = []
        self.prompts: list[str] = []  # for each request, the text of all its messages
        self.files: list[list[tuple[str, bytes]]] = []  # and its pictures and PDFs, each with its media type
        self.responder: Callable[[Json], Reply | None] | None = None
        self.delay = 0.0
        self.in_flight = 0
        self.most_in_flight = 0
        self._changes = changes
        self._script: deque[Reply] = deque()
        self._released = asyncio.Event()
        self._released.set()

    def script(self, *replies: Reply) -> None:
        self._script.extend(replies)

    def hold(self) -> None:
        """Record requests, but answer none until `release()`."""
        self._released.clear()

    def release(self) -> None:
        self._released.set()

    def routes(self) -> list[web.RouteDef]:
        return [web.post("/v1/chat/completions", self._complete), web.get("/v1/models", self._list_models)]

    async def _list_models(self, request: web.Request) -> web.Response:
        model = {"id": "scripted", "object": "model", "created": 0, "owned_by": "sandbox"}
        return web.json_response({"object": "list", "data": [model]})

    async def _complete(self, request: web.Request) -> web.StreamResponse:
        body = await request.clone(client_max_size=MAX_REQUEST_BYTES).json()
        prompt = text_of(body)
        self.requests.append(body)
        self.prompts.append(prompt)
        self.files.append([file for message in body["messages"] for file in _files(message.get("content"))])
        await self._think()
        if request.transport is None:
            return web.Response(status=499)  # The caller has gone, so the script is kept for its next try.
        reply = self._reply(body, prompt)
        if isinstance(reply, int):
            return web.json_response({"error": {"message": f"Scripted failure {reply}", "type": "error"}}, status=reply)
        message = _message(reply)
        read, written = len(prompt) // 4 + 1, len(json.dumps(message)) // 4
        usage = {"prompt_tokens": read, "completion_tokens": written, "total_tokens": read + written}
        head = {"id": f"chatcmpl-{secrets.token_hex(6)}", "created": int(time.time()), "model": body.get("model", "")}
        end = {"index": 0, "finish_reason": "stop" if isinstance(reply, str) else "tool_calls"}
        if body.get("stream"):
            return await _stream(request, head, message, end, usage)
        choices = [{**end, "message": message}]
        return web.json_response({**head, "object": "chat.completion", "choices": choices, "usage": usage})

    async def _think(self) -> None:
        self.in_flight += 1
        self.most_in_flight = max(self.most_in_flight, self.in_flight)
        self._changes.announce()
        try:
            await self._released.wait()
            await asyncio.sleep(self.delay)
        finally:
            self.in_flight -= 1

    def _reply(self, body: Json, prompt: str) -> Reply:
        if self._script:
            return self._script.popleft()
        reply = self.responder(body) if self.responder else None
        return (sorter.sort(prompt) or drafter.draft(prompt)) if reply is None else reply


def text_of(body: Json) -> str:
    """All the words in a request."""
    return "\n\n".join(_words(message.get("content")) for message in body["messages"])


def _words(content: str | list[Json] | None) -> str:
    return "\n".join(part.get("text", "") for part in content) if isinstance(content, list) else content or ""


def _files(content: str | list[Json] | None) -> Iterator[tuple[str, bytes]]:
    for part in content if isinstance(content, list) else ():
        url = part.get("image_url", {}).get("url") or part.get("file", {}).get("file_data") or ""
        media_type, is_inline, data = url.removeprefix("data:").partition(";base64,")
        if is_inline:
            yield media_type, base64.b64decode(data)


def _message(reply: str | ToolCall | Sequence[ToolCall]) -> Json:
    if isinstance(reply, str):
        return {"role": "assistant", "content": reply}
    calls = [
        {
            "id": f"call_{secrets.token_hex(6)}",
            "type": "function",
            "function": {"name": call.name, "arguments": json.dumps(call.args)},
        }
        for call in ([reply] if isinstance(reply, ToolCall) else reply)
    ]
    return {"role": "assistant", "content": None, "tool_calls": calls}


async def _stream(request: web.Request, head: Json, message: Json, end: Json, usage: Json) -> web.StreamResponse:
    deltas: list[Json] = [
        {"role": "assistant"},
        *({"content": word} for word in re.findall(r"\S+\s*|\s+", message["content"] or "")),
        *({"tool_calls": [{"index": index, **call}]} for index, call in enumerate(message.get("tool_calls", []))),
    ]
    chunks: list[Json] = [
        *({"choices": [{"index": 0, "delta": delta, "finish_reason": None}]} for delta in deltas),
        {"choices": [{**end, "delta": {}}]},
        {"choices": [], "usage": usage},
    ]
    response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
    with contextlib.suppress(ConnectionError):
        await response.prepare(request)
        for chunk in chunks:
            await response.write(f"data: {json.dumps(head | {'object': 'chat.completion.chunk'} | chunk)}\n\n".encode())
        await response.write(b"data: [DONE]\n\n")
    return response
