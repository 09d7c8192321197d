"""The ways to an MCP server."""

import math
import os
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from typing import Any
from urllib.parse import urlsplit

import httpx2
from mcp.client.sse import sse_client
from mcp.client.stdio import StdioServerParameters, stdio_client
from mcp.client.streamable_http import streamable_http_client

from sayso.client.commands.printing import say
from sayso.client.errors import SaysoError

# The SDK's pair of streams, to read from and to write to. It keeps their types to itself.
Streams = tuple[Any, Any]
Server = AbstractAsyncContextManager[Streams]
CONNECT_SECONDS = 30


@asynccontextmanager
async def started(command: list[str]) -> AsyncIterator[Streams]:
    environment = {name: value for name, value in os.environ.items() if name != "SAYSO_TOKEN"}
    child = stdio_client(StdioServerParameters(command=command[0], args=command[1:], env=environment))
    async with AsyncExitStack() as stack:
        try:
            streams = await stack.enter_async_context(child)
        except OSError as error:
            raise SaysoError(
                f"{command[0].partition('=')[0]!r} cannot be started ({error.strerror}). Give its full path."
            ) from error
        yield streams


def reached(url: str, headers: dict[str, str]) -> Server:
    return (_over_sse if urlsplit(url).path.rstrip("/").endswith("/sse") else _over_http)(url, headers)


@asynccontextmanager
async def _over_http(url: str, headers: dict[str, str]) -> AsyncIterator[Streams]:
    # How long a tool may take, and how much it may return, is for the host to say.
    timeout = httpx2.Timeout(CONNECT_SECONDS, read=None)
    async with (
        httpx2.AsyncClient(headers=headers, timeout=timeout, event_hooks={"response": [_explain]}) as http,
        streamable_http_client(url, http_client=http, max_sse_event_size=None, keep_open_on_network_error=True) as both,
    ):
        yield both


async def _explain(response: httpx2.Response) -> None:
    """The error that the SDK makes for the host does not have the status."""
    if response.status_code in (401, 403):
        say(f"sayso mcp: The MCP server answered HTTP {response.status_code}. Check the credential in --header.")


@asynccontextmanager
async def _over_sse(url: str, headers: dict[str, str]) -> AsyncIterator[Streams]:
    """The transport of the protocol's first version."""
    client = sse_client(url, headers, CONNECT_SECONDS, sse_read_timeout=math.inf, max_sse_event_size=None)
    async with AsyncExitStack() as stack:
        try:
            streams = await stack.enter_async_context(client)
        except Exception as error:
            # Its own text has the URL, which may hold a credential.
            why = f"HTTP {error.response.status_code}" if isinstance(error, httpx2.HTTPStatusError) else None
            raise SaysoError(
                f"The MCP server cannot be reached ({why or type(error).__name__}). Check --url and --header."
            ) from None
        yield streams
