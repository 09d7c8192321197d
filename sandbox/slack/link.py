"""Slack's way to the bot: a socket if one is open, or else signed HTTP."""

import asyncio
import contextlib
import hmac
import json
import secrets
import time
from dataclasses import dataclass
from urllib.parse import urlencode

import aiohttp
from aiohttp import web

from sayso.sandbox import cast
from sayso.sandbox.slack.reading import Json
from sayso.sandbox.slack.records import Ack
from sayso.sandbox.slack.workspace import Workspace

SOCKET_LIMIT = 10


class NoAnswer(Exception):
    pass


@dataclass(eq=False)
class Socket:
    frames: web.WebSocketResponse
    request: web.Request
    deaf: bool = False


class Link:
    def __init__(self, slack: Workspace) -> None:
        self._slack = slack
        self.sockets: list[Socket] = []
        self.sockets_opened = 0
        self._tickets: set[str] = set()
        self._awaited: dict[str, asyncio.Future[Json]] = {}
        self._http: aiohttp.ClientSession | None = None

    def open_connection(self, args: Json) -> Json:
        ticket = secrets.token_hex(12)
        self._tickets.add(ticket)
        return {"url": f"{self._slack.url.replace('http', 'ws', 1)}/socket/{ticket}"}

    async def serve_socket(self, request: web.Request) -> web.StreamResponse:
        if request.match_info["ticket"] not in self._tickets:
            raise web.HTTPUnauthorized(text="Ask apps.connections.open for a URL.")
        frames = web.WebSocketResponse(autoping=False)
        await frames.prepare(request)
        if len(self.sockets) >= SOCKET_LIMIT:
            await frames.send_json({"type": "disconnect", "reason": "too_many_websockets"})
            return frames
        socket = Socket(frames, request)
        self.sockets.append(socket)
        self.sockets_opened += 1
        try:
            with contextlib.suppress(ConnectionError):
                await self._listen(socket)
        finally:
            if socket in self.sockets:
                self.sockets.remove(socket)
            self._slack.changes.announce()
        return frames

    async def _listen(self, socket: Socket) -> None:
        await socket.frames.send_json(
            {
                "type": "hello",
                "num_connections": len(self.sockets) + self._slack.other_sockets,
                "connection_info": {"app_id": cast.APP},
                "debug_info": {"approximate_connection_time": 18060},
            }
        )
        self._slack.changes.announce()
        async for frame in socket.frames:
            if socket.deaf:
                continue
            if frame.type is aiohttp.WSMsgType.PING:
                await socket.frames.pong(frame.data)
            elif frame.type is aiohttp.WSMsgType.TEXT:
                ack = frame.json()
                if (awaited := self._awaited.get(ack.get("envelope_id"))) and not awaited.done():
                    awaited.set_result(ack.get("payload") or {})

    async def deliver(self, kind: str, payload: Json, *, bot_url: str | None, limit: float, retry: int = 0) -> Ack:
        """Send once, and wait for the ack. `kind` is the type of the Socket Mode envelope."""
        began = time.perf_counter()
        try:
            async with asyncio.timeout(limit):
                if self.sockets:
                    body = await self._over_socket(kind, payload, retry)
                elif bot_url:
                    body = await self._over_http(bot_url, kind, payload, retry)
                else:
                    raise NoAnswer("not_connected")
        except TimeoutError:
            failure = "operation_timeout"
        except (aiohttp.ClientError, ConnectionError):
            failure = "connection_failed"
        except NoAnswer as error:
            failure = str(error)
        else:
            return Ack(time.perf_counter() - began, body)
        return Ack(time.perf_counter() - began, failure=failure)

    async def _over_socket(self, kind: str, payload: Json, retry: int) -> Json:
        id = self._slack.next_id("envelope-")
        envelope = {
            "type": kind,
            "envelope_id": id,
            "accepts_response_payload": kind != "events_api",
            "payload": payload,
        }
        if kind == "events_api":
            envelope |= {"retry_attempt": retry, "retry_reason": "timeout" if retry else ""}
        # Sockets take turns, and Slack cannot tell that one is deaf.
        socket = self.sockets.pop(0)
        self.sockets.append(socket)
        self._awaited[id] = asyncio.get_running_loop().create_future()
        try:
            if not socket.deaf:
                await socket.frames.send_json(envelope)
            return await self._awaited[id]
        finally:
            del self._awaited[id]

    async def _over_http(self, bot_url: str, kind: str, payload: Json, retry: int) -> Json:
        if kind == "events_api":
            body, content_type = json.dumps(payload), "application/json"
        else:
            form = payload if kind == "slash_commands" else {"payload": json.dumps(payload)}
            body, content_type = urlencode(form), "application/x-www-form-urlencoded"
        # The bot compares this with the real time, whatever the sandbox's clock says.
        stamp = str(int(time.time()))
        digest = hmac.new(cast.SIGNING_SECRET.encode(), f"v0:{stamp}:{body}".encode(), "sha256").hexdigest()
        headers = {
            "Content-Type": content_type,
            "X-Slack-Request-Timestamp": stamp,
            "X-Slack-Signature": f"v0={digest}",
        }
        if retry:
            headers |= {"X-Slack-Retry-Num": str(retry), "X-Slack-Retry-Reason": "http_error"}
        # No connection is kept: one left over from a bot that has since restarted would lose a click.
        self._http = self._http or aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0, force_close=True))
        url = f"{bot_url.rstrip('/')}/slack/events"
        async with self._http.post(url, data=body, headers=headers, allow_redirects=False) as response:
            text = await response.text()
            if response.status != 200:
                raise NoAnswer(f"http_{response.status}")
            if text and response.content_type == "application/json":
                return dict(json.loads(text))
            return {"text": text} if text else {}

    def cut_sockets(self) -> None:
        while self.sockets:
            if transport := self.sockets.pop().request.transport:
                transport.abort()

    async def close(self) -> None:
        self.cut_sockets()
        if self._http:
            await self._http.close()
