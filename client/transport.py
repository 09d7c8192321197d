"""One exchange with the server, over HTTP."""

import asyncio
import socket
import ssl
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, closing, suppress
from functools import cache, partial
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import quote, urlsplit

from sayso.client.threads import in_daemon_thread

if TYPE_CHECKING:
    from aiohttp import ClientSession

# Far more than any reply of Sayso's.
MAX_REPLY_BYTES = 2**24


class Exchange(NamedTuple):
    method: str
    url: str
    headers: dict[str, str]
    body: bytes | None
    seconds: float


class Reply(NamedTuple):
    status: int
    body: bytes
    retry_after: str


# It follows no redirect, uses no proxy, and raises `OSError` if no whole reply comes in time.
Transport = Callable[[Exchange], Awaitable[Reply]]


async def with_aiohttp(exchange: Exchange, session: "ClientSession | None" = None) -> Reply:
    # It takes most of the time that importing the client may take.
    import aiohttp

    method, url, headers, body, seconds = exchange
    timeout = aiohttp.ClientTimeout(total=seconds)
    request = session.request if session else aiohttp.request
    try:
        async with request(method, url, data=body, headers=headers, timeout=timeout, allow_redirects=False) as reply:
            return Reply(reply.status, await reply.read(), reply.headers.get("Retry-After", ""))
    except aiohttp.ClientError as error:
        raise OSError(str(error) or type(error).__name__) from error


@asynccontextmanager
async def kept_open() -> AsyncIterator[Transport]:
    """For a process that calls often. It spares each call a new connection, and the handshake of TLS."""
    import aiohttp

    # Any number of calls may be waiting for people.
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        yield partial(with_aiohttp, session=session)


async def with_standard_library(exchange: Exchange) -> Reply:
    """For a command that has to start at once, on a machine that may have no aiohttp."""
    from http.client import HTTPConnection, HTTPException, HTTPSConnection

    method, url, headers, body, seconds = exchange
    parts = urlsplit(url)
    if parts.scheme == "https":
        connection: HTTPConnection = HTTPSConnection(parts.netloc, timeout=seconds, context=_tls())
    else:
        connection = HTTPConnection(parts.netloc, timeout=seconds)
    target = quote(parts.path, safe="/%") + (f"?{parts.query}" if parts.query else "")
    sockets: list[socket.socket] = []

    def converse() -> Reply:
        with closing(connection):
            connection.connect()
            sockets.append(connection.sock)
            connection.request(method, target, body, {name: value.encode() for name, value in headers.items()})
            with connection.getresponse() as reply:
                content = reply.read(MAX_REPLY_BYTES)
                if reply.length or len(content) == MAX_REPLY_BYTES:
                    raise OSError("the reply was cut short, or is too long")
                return Reply(reply.status, content, reply.getheader("Retry-After", ""))

    try:
        # The socket's own timeout starts again with every byte.
        async with asyncio.timeout(seconds):
            return await in_daemon_thread(converse)
    except HTTPException as error:
        raise OSError(type(error).__name__) from error
    finally:
        # This frees a thread that is still reading.
        for each in sockets:
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)


@cache
def _tls() -> ssl.SSLContext:
    # Reading the certificates takes longer than a call.
    return ssl.create_default_context()
