"""The two clients. Neither holds a connection between calls, so there is nothing to close."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar, Unpack, overload

from sayso.client.asking import Options, ask, deadline_after, question, typed
from sayso.client.blocking import blocking
from sayso.client.connection import Connection
from sayso.client.decision import Decision
from sayso.client.gating import Gate, PerCall

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])


class BaseClient:
    def __init__(self, url: str | None = None, token: str | None = None, *, patience: float = 300) -> None:
        """By default from SAYSO_URL and SAYSO_TOKEN. After `patience` seconds of failures, it raises `Unreachable`."""
        self._connection = Connection(url, token, patience)

    @overload
    def gate(self, function: F, /) -> F: ...
    @overload
    def gate(
        self,
        /,
        *,
        editable: Sequence[str] = (),
        message: PerCall = None,
        policy: PerCall = None,
        requester: PerCall = None,
        key: PerCall = None,
    ) -> Callable[[F], F]: ...
    def gate(
        self,
        function: Any = None,
        /,
        *,
        editable: Sequence[str] = (),
        message: PerCall = None,
        policy: PerCall = None,
        requester: PerCall = None,
        key: PerCall = None,
    ) -> Any:
        """Decorate a function, sync or async, so that each call waits for approval, or raises `NotApproved`."""
        terms = {"message": message, "policy": policy, "requester": requester, "key": key}
        gate = Gate(self._connection, editable, terms)
        return gate.wrap if function is None else gate.wrap(function)

    async def _ask(self, message: str, schema: Any, timeout: float | None, options: Options) -> Decision[Any]:
        read = partial(typed, response_schema=schema)
        return await ask(self._connection, *question(message, schema, options), read, deadline_after(timeout))

    async def _submit(self, message: str, schema: Any, options: Options) -> str:
        return (await self._connection.submit(*question(message, schema, options))).id

    async def _wait(self, id: str, schema: Any, timeout: float | None) -> Decision[Any]:
        return typed(await self._connection.wait(id, deadline_after(timeout)), schema)


class Client(BaseClient):
    @overload
    def ask(
        self, message: str, *, response_schema: type[T], timeout: float | None = None, **options: Unpack[Options]
    ) -> Decision[T]: ...
    @overload
    def ask(
        self, message: str, *, response_schema: Any = None, timeout: float | None = None, **options: Unpack[Options]
    ) -> Decision[Any]: ...
    def ask(
        self, message: str, *, response_schema: Any = None, timeout: float | None = None, **options: Unpack[Options]
    ) -> Decision[Any]:
        """Ask, and wait for the outcome. After `timeout` seconds it returns as `pending`, and stays open."""
        return blocking(self._ask(message, response_schema, timeout, options))

    def submit(self, message: str, *, response_schema: Any = None, **options: Unpack[Options]) -> str:
        """Ask, and return the request's id at once."""
        return blocking(self._submit(message, response_schema, options))

    @overload
    def wait(self, id: str, *, response_schema: type[T], timeout: float | None = None) -> Decision[T]: ...
    @overload
    def wait(self, id: str, *, response_schema: Any = None, timeout: float | None = None) -> Decision[Any]: ...
    def wait(self, id: str, *, response_schema: Any = None, timeout: float | None = None) -> Decision[Any]:
        """Collect an outcome. With `timeout=0` it only looks."""
        return blocking(self._wait(id, response_schema, timeout))

    def cancel(self, id: str) -> Decision[Any]:
        """Take a request back. If someone was quicker, their decision is returned."""
        return blocking(self._connection.cancel(id))


class AsyncClient(BaseClient):
    """`Client`, with each method awaited."""

    @overload
    async def ask(
        self, message: str, *, response_schema: type[T], timeout: float | None = None, **options: Unpack[Options]
    ) -> Decision[T]: ...
    @overload
    async def ask(
        self, message: str, *, response_schema: Any = None, timeout: float | None = None, **options: Unpack[Options]
    ) -> Decision[Any]: ...
    async def ask(
        self, message: str, *, response_schema: Any = None, timeout: float | None = None, **options: Unpack[Options]
    ) -> Decision[Any]:
        return await self._ask(message, response_schema, timeout, options)

    async def submit(self, message: str, *, response_schema: Any = None, **options: Unpack[Options]) -> str:
        return await self._submit(message, response_schema, options)

    @overload
    async def wait(self, id: str, *, response_schema: type[T], timeout: float | None = None) -> Decision[T]: ...
    @overload
    async def wait(self, id: str, *, response_schema: Any = None, timeout: float | None = None) -> Decision[Any]: ...
    async def wait(self, id: str, *, response_schema: Any = None, timeout: float | None = None) -> Decision[Any]:
        return await self._wait(id, response_schema, timeout)

    async def cancel(self, id: str) -> Decision[Any]:
        return await self._connection.cancel(id)
