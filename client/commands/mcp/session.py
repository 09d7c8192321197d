"""The host's conversation with the MCP server. They agree on a version between them, and this only listens in."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from mcp.shared import inbound
from mcp.shared.message import ClientMessageMetadata, SessionMessage
from mcp.types import (
    CLIENT_CAPABILITIES_META_KEY,
    CLIENT_INFO_META_KEY,
    PROTOCOL_VERSION_META_KEY,
    JSONRPCError,
    JSONRPCMessage,
    JSONRPCNotification,
    JSONRPCRequest,
    JSONRPCResponse,
    RequestId,
)

Reply = JSONRPCResponse | JSONRPCError
LISTING_SECONDS = 5
# From the version of 2026 on there is no handshake, and every request carries these.
_ENVELOPE = (PROTOCOL_VERSION_META_KEY, CLIENT_INFO_META_KEY, CLIENT_CAPABILITIES_META_KEY)


def meta_of(request: JSONRPCRequest | JSONRPCNotification) -> dict[str, Any]:
    meta = (request.params or {}).get("_meta")
    return meta if isinstance(meta, dict) else {}


class Session:
    def __init__(self, write: Callable[[SessionMessage], Awaitable[None]]) -> None:
        self._write = write
        # The method of each request that the server has yet to answer.
        self.open: dict[RequestId, str] = {}
        self._awaited: dict[RequestId, asyncio.Future[Reply]] = {}
        self._own_prefix = f"sayso-{secrets.token_hex(4)}-"
        self._handshake_version: str | None = None
        self._tools: dict[str, dict[str, Any]] = {}
        self._outdated: set[str] = set()

    async def send(self, message: JSONRPCMessage) -> None:
        if isinstance(message, JSONRPCRequest):
            self.open[message.id] = message.method
        await self._write(SessionMessage(message, ClientMessageMetadata(headers=self._headers(message))))

    async def ask(self, request: JSONRPCRequest) -> Reply:
        """The reply comes here, and not to the host."""
        reply = self._awaited[request.id] = asyncio.Future[Reply]()
        try:
            await self.send(request)
            return await reply
        finally:
            del self._awaited[request.id]
            self.open.pop(request.id, None)

    def hear(self, message: JSONRPCMessage) -> bool:
        """Take note of what the server said. False if it is not to be passed on as it is."""
        if isinstance(message, JSONRPCRequest | JSONRPCNotification):
            if message.method == "notifications/tools/list_changed":
                self._outdated = set(self._tools)
            return True
        if message.id is None:
            return True
        method = self.open.pop(message.id, None)
        if isinstance(message, JSONRPCResponse):
            self._learn(method, message.result)
        if (reply := self._awaited.get(message.id)) and not reply.done():
            reply.set_result(message)
            return False
        return not str(message.id).startswith(self._own_prefix)

    async def tool(self, name: str, call: JSONRPCRequest) -> dict[str, Any]:
        """As the server lists it, or empty. A host may know its tools from an earlier session, and never ask."""
        params: dict[str, Any] = {}
        if envelope := {key: value for key, value in meta_of(call).items() if key in _ENVELOPE}:
            params["_meta"] = envelope
        with suppress(TimeoutError):
            async with asyncio.timeout(LISTING_SECONDS):
                while name not in self._tools or name in self._outdated:
                    id = self._own_prefix + secrets.token_hex(4)
                    reply = await self.ask(JSONRPCRequest(jsonrpc="2.0", id=id, method="tools/list", params=params))
                    if isinstance(reply, JSONRPCError) or not reply.result.get("nextCursor"):
                        break
                    params = params | {"cursor": reply.result["nextCursor"]}
        return self._tools.get(name, {})

    def _learn(self, method: str | None, result: dict[str, Any]) -> None:
        if method == "initialize" and isinstance(version := result.get("protocolVersion"), str):
            self._handshake_version = version
        elif method == "tools/list" and isinstance(tools := result.get("tools"), list):
            listed = {str(tool.get("name")): tool for tool in tools if isinstance(tool, dict)}
            self._tools |= listed
            self._outdated -= listed.keys()

    def _headers(self, message: JSONRPCMessage) -> dict[str, str]:
        """Over HTTP, the protocol repeats parts of a message in headers. Other transports ignore them."""
        if not isinstance(message, JSONRPCRequest) or not (version := meta_of(message).get(PROTOCOL_VERSION_META_KEY)):
            return {inbound.MCP_PROTOCOL_VERSION_HEADER: self._handshake_version} if self._handshake_version else {}
        params = message.params or {}
        named = {inbound.MCP_PROTOCOL_VERSION_HEADER: version, inbound.MCP_METHOD_HEADER: message.method}
        if key := inbound.NAME_BEARING_METHODS.get(message.method):
            named[inbound.MCP_NAME_HEADER] = params.get(key)
        headers = {name: inbound.encode_header_value(text) for name, text in named.items() if isinstance(text, str)}
        if message.method == "tools/call":
            schema = self._tools.get(params["name"], {}).get("inputSchema")
            if inbound.find_invalid_x_mcp_header(schema) is None:
                headers |= inbound.mcp_param_headers(inbound.x_mcp_header_map(schema), params.get("arguments") or {})
        return headers
