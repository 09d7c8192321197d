"""Passing messages between the host and the server as they are, all but the tool calls."""

import asyncio
import sys
from collections.abc import AsyncIterable, Awaitable, Callable
from contextlib import suppress

import anyio
from mcp import SessionNotFoundError
from mcp.server.stdio import stdio_server
from mcp.shared.message import SessionMessage
from mcp.types import CONNECTION_CLOSED, JSONRPCError, JSONRPCMessage, JSONRPCNotification, JSONRPCRequest

from sayso.client.commands.mcp import progress, results
from sayso.client.commands.mcp.calls import Calls
from sayso.client.commands.mcp.gate import Gate
from sayso.client.commands.mcp.servers import Server
from sayso.client.commands.mcp.session import Session
from sayso.client.commands.signals import on_signal
from sayso.client.errors import SaysoError
from sayso.client.threads import in_daemon_thread

Incoming = AsyncIterable[SessionMessage | Exception]
Write = Callable[[SessionMessage], Awaitable[None]]
# For the last replies, and again for the last reports. Hosts kill a server a few seconds after they close its input.
PARTING_SECONDS = 1
_ENDED = "The MCP server has ended. What it printed is in the host's log."


async def serve(server: Server, gate: Gate) -> None:
    """Until the host leaves. If the server ends first, so does this, as the host would see without it."""
    stdin = _Input()
    with on_signal(lambda _: stdin.end()):
        async with server as (from_server, to_server), stdio_server(stdin) as (from_host, to_host), to_host:
            relay = Relay(gate, _quietly(to_host.send), _quietly(to_server.send))
            hearing = asyncio.create_task(relay.pass_to_host(from_server))
            hearing.add_done_callback(lambda _: stdin.end())
            await relay.pass_to_server(from_host)
            has_ended = hearing.done()
            await relay.part(has_ended)
            hearing.cancel()
    if has_ended:
        hearing.result()
        raise SaysoError(_ENDED)


class Relay:
    def __init__(self, gate: Gate, to_host: Write, to_server: Write) -> None:
        self._write_to_host = to_host
        self._session = Session(to_server)
        self._calls = Calls(gate, self._session, self._to_host)

    async def pass_to_server(self, incoming: Incoming) -> None:
        """What is sent is written anew from what was parsed, so the server cannot read a line in another way."""
        async for item in incoming:
            if isinstance(item, Exception):
                continue
            message = item.message
            if isinstance(message, JSONRPCRequest):
                await self._request(message)
            elif isinstance(message, JSONRPCNotification):
                await self._notification(message)
            else:
                await self._session.send(message)

    async def pass_to_host(self, incoming: Incoming) -> None:
        async for item in incoming:
            if isinstance(item, Exception):
                continue
            message, is_lost = item.message, getattr(item.metadata, "error_type", None) is SessionNotFoundError
            if is_lost and isinstance(message, JSONRPCError):
                message.error.message = results.SESSION_LOST
            if isinstance(message, JSONRPCNotification) and message.method == progress.METHOD:
                self._calls.follow_progress(message.params or {})
            if self._session.hear(message):
                await self._to_host(message)
            # Only the host can begin another. Until it did, people would approve calls that cannot run.
            if is_lost:
                raise SaysoError(results.SESSION_LOST)

    async def part(self, server_has_ended: bool) -> None:
        """Nothing starts from here on. What runs has a moment to finish, and each approval gets its report."""
        running = self._session.open
        for id in self._calls.open.keys() - running.keys():
            self._calls.cancel(id)
        with anyio.move_on_after(0 if server_has_ended else PARTING_SECONDS):
            while running:
                await asyncio.sleep(0.01)
        # A call whose reply has just come passes it on.
        await asyncio.sleep(0)
        for id in list(running):
            self._calls.cancel(id)
            if server_has_ended:
                await self._to_host(results.error(id, _ENDED, CONNECTION_CLOSED))
        if self._calls.tasks:
            await asyncio.wait(self._calls.tasks, timeout=PARTING_SECONDS)

    async def _request(self, request: JSONRPCRequest) -> None:
        if request.id in self._calls.open or request.id in self._session.open:
            await self._to_host(results.error(request.id, "A request with this id is still open. Give each its own."))
        elif request.method == "tools/call":
            self._calls.start(request)
        elif _may_run_a_tool(request.method):
            await self._to_host(results.error(request.id, "Sayso lets a tool run only by tools/call."))
        else:
            await self._session.send(request)

    async def _notification(self, notification: JSONRPCNotification) -> None:
        # Some servers would run a call that has no id.
        if _may_run_a_tool(notification.method):
            return
        id = (notification.params or {}).get("requestId")
        if notification.method == "notifications/cancelled" and isinstance(id, int | str):
            is_only_here = id in self._calls.open and id not in self._session.open
            self._calls.cancel(id)
            self._session.open.pop(id, None)
            if is_only_here:
                return
        await self._session.send(notification)

    async def _to_host(self, message: JSONRPCMessage) -> None:
        await self._write_to_host(SessionMessage(message))


def _may_run_a_tool(method: str) -> bool:
    return method.strip().casefold().startswith("tools/") and method != "tools/list"


def _quietly(write: Write) -> Write:
    """That the other side has gone is noticed by whoever reads from it."""

    async def write_if_open(message: SessionMessage) -> None:
        with suppress(anyio.BrokenResourceError, anyio.ClosedResourceError):
            await write(message)

    return write_if_open


class _Input(anyio.AsyncFile[str]):
    """Standard input that can be ended from this side. The SDK's own would keep the process until the next line."""

    def __init__(self) -> None:
        # Not `sys.stdin`, whose lock Python needs in order to exit.
        super().__init__(open(sys.stdin.fileno(), encoding="utf-8", errors="replace", closefd=False))  # noqa: SIM115
        self._has_ended, self._reading = False, anyio.CancelScope()

    def end(self) -> None:
        self._has_ended = True
        self._reading.cancel()

    async def readline(self) -> str:
        with anyio.CancelScope() as self._reading:
            if not self._has_ended:
                return await in_daemon_thread(self.wrapped.readline)
        return ""
