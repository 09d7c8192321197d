"""A connection to an MCP server. The `mcp` package is slow to import, so only the first question loads it."""

import asyncio
import contextvars
import importlib
import json
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from sayso.workflows.agents.servers import Listed, NoAnswer, Result
from sayso.workflows.tools.secrets import hide

if TYPE_CHECKING:
    from mcp import Client

T = TypeVar("T")
# Opens the package's pair of streams.
Way = Callable[[], AbstractAsyncContextManager[Any]]
MOST_PAGES = 20


def over_stdio(command: list[str], folder: Path, variables: dict[str, str]) -> Way:
    """Beside `variables`, the package passes on only a few such as PATH and HOME."""

    def started() -> AbstractAsyncContextManager[Any]:
        from mcp.client.stdio import StdioServerParameters, stdio_client

        program = StdioServerParameters(command=command[0], args=command[1:], env=variables, cwd=folder)
        return stdio_client(program, errlog=sys.__stderr__ or sys.stderr)

    return started


def over_http(url: str, token: str | None) -> Way:
    @asynccontextmanager
    async def reached() -> AsyncIterator[Any]:
        import httpx2
        from mcp.client.streamable_http import streamable_http_client

        async def check(response: httpx2.Response) -> None:
            """The package's own error does not have the status."""
            if response.status_code in (401, 403) and response.request.method == "POST":
                raise NoAnswer(f"refused Sayso's token (HTTP {response.status_code})")

        headers = {"Authorization": f"Bearer {token}"} if token else {}
        # In a thread, since it reads the certificates.
        http = await asyncio.to_thread(
            httpx2.AsyncClient, headers=headers, timeout=None, event_hooks={"response": [check]}
        )
        async with http, streamable_http_client(url, http_client=http, keep_open_on_network_error=True) as streams:
            yield streams

    return reached


class _Session:
    """The package wants a client opened and closed by one task, so each has a task of its own."""

    def __init__(self, way: Way) -> None:
        self.users, self.has_answered, self.is_retired = 0, False, False
        self._client: asyncio.Future[Client] = asyncio.get_running_loop().create_future()
        self._closing = asyncio.Event()
        self._error: BaseException = ConnectionError()
        self.task = asyncio.create_task(self._keep_open(way), context=contextvars.Context())

    async def _keep_open(self, way: Way) -> None:
        from mcp import Client

        try:
            async with Client(way(), cache=None, validate_tool_results=False) as client:
                self._client.set_result(client)
                await self._closing.wait()
        except Exception as error:
            self._error = error

    async def ask(self, question: Callable[["Client"], Awaitable[T]]) -> T:
        either: list[asyncio.Future[Any]] = [self._client, self.task]
        await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
        if self.task.done():
            raise self._error
        return await question(self._client.result())

    def close(self) -> None:
        if not self._closing.is_set() and not self._client.done():
            self.task.cancel()
        self._closing.set()


class McpConnection:
    def __init__(self, way: Way, timeout: float, secrets: list[str]) -> None:
        self._way, self._timeout, self._secrets = way, timeout, secrets
        self._current: _Session | None = None
        self._open: set[_Session] = set()

    async def tools(self) -> list[Listed]:
        async def every_page(client: "Client") -> list[Listed]:
            listed, cursor = list[Listed](), None
            for _ in range(MOST_PAGES):
                page = await client.list_tools(cursor=cursor)
                listed += [Listed(tool.name, tool.description, tool.input_schema) for tool in page.tools]
                if not (cursor := page.next_cursor):
                    break
            return listed

        return await self._ask(every_page, may_repeat=True)

    async def call(self, tool: str, args: dict[str, Any]) -> Result:
        result = await self._ask(lambda client: client.call_tool(tool, args), may_repeat=False)
        texts = [part.text if part.type == "text" else f"[Left out: {part.type}]" for part in result.content]
        if not texts and result.structured_content is not None:
            texts = [json.dumps(result.structured_content, ensure_ascii=False)]
        return Result(hide("\n".join(texts), self._secrets), bool(result.is_error))

    async def close(self) -> None:
        sessions, self._current = list(self._open), None
        for session in sessions:
            session.close()
        await asyncio.gather(*(session.task for session in sessions), return_exceptions=True)

    async def _ask(self, question: Callable[["Client"], Awaitable[T]], *, may_repeat: bool) -> T:
        if not self._current:
            await asyncio.to_thread(importlib.import_module, "mcp.client.client")
        session = self._session()
        is_old = session.has_answered
        session.users += 1
        try:
            async with asyncio.timeout(self._timeout):
                answer = await session.ask(question)
            session.has_answered = True
            return answer
        except Exception as error:
            session.is_retired = True
            # The server may only have been restarted.
            if not (may_repeat and is_old) or isinstance(error, TimeoutError):
                raise NoAnswer(self._why(error)) from None
        finally:
            session.users -= 1
            # Another call may still be under way on it, such as a refund.
            if session.is_retired and not session.users:
                session.close()
        return await self._ask(question, may_repeat=False)

    def _session(self) -> _Session:
        if self._current is None or self._current.is_retired:
            self._current = session = _Session(self._way)
            self._open.add(session)
            session.task.add_done_callback(lambda _: self._open.discard(session))
        return self._current

    def _why(self, error: BaseException) -> str:
        """In our own words, since an error's may hold the URL with a credential in it."""
        from mcp.shared.exceptions import ConnectionClosedError, MCPError

        match error:
            case BaseExceptionGroup():
                return self._why(error.exceptions[0])
            case NoAnswer():
                return str(error)
            case TimeoutError():
                return f"did not answer within {self._timeout:g} s"
            case FileNotFoundError() | PermissionError():
                return f"could not be started ({error.strerror})"
            case ConnectionClosedError() | ConnectionError():
                return "could not be reached, or closed the connection"
            case MCPError():
                return f"answered with an error (code {error.code})"
        return f"gave no usable answer ({type(error).__name__})"
