"""The two clients. Neither holds a connection between calls, so there is nothing to close."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar, Unpack, overload

from sayso.client.asking import CallOptions, Options, ask, checked_edit, deadline_after, key_or_new, question, typed
from sayso.client.blocking import blocking
from sayso.client.connection import Connection
from sayso.client.decision import Decision
from sayso.client.errors import NotApproved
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
        omit: Sequence[str] = (),
        otherwise: Callable[[NotApproved], Any] | None = None,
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
        omit: Sequence[str] = (),
        otherwise: Callable[[NotApproved], Any] | None = None,
    ) -> Any:
        """Decorate a function, sync or async, so that each call waits for approval, or raises `NotApproved`.

        The parameters in `omit`, and a framework's context, are not sent. With `otherwise`, a call that is not
        approved returns `otherwise(the NotApproved)`.
        """
        terms = {"message": message, "policy": policy, "requester": requester, "key": key}
        gate = Gate(self._connection, editable, terms, omit, otherwise)
        return gate.wrap if function is None else gate.wrap(function)

    async def _ask(
        self, message: str | None, schema: Any, timeout: float | None, options: CallOptions
    ) -> Decision[Any]:
        read = partial(typed if options.get("tool") is None else checked_edit, response_schema=schema)
        return await ask(self._connection, *question(message, schema, options), read, deadline_after(timeout))

    async def _submit(self, message: str | None, schema: Any, options: CallOptions) -> str:
        body, key = question(message, schema, options)
        return (await self._connection.submit(body, key_or_new(key))).id

    async def _wait(self, id: str, schema: Any, timeout: float | None) -> Decision[Any]:
        return typed(await self._connection.wait(id, deadline_after(timeout)), schema)


class Client(BaseClient):
    @overload
    def ask(
        self, message: str, *, response_schema: type[T], timeout: float | None = None, **options: Unpack[Options]
    ) -> Decision[T]: ...
    @overload
    def ask(
        self,
        message: str | None = None,
        *,
        response_schema: Any = None,
        timeout: float | None = None,
        **options: Unpack[CallOptions],
    ) -> Decision[Any]: ...
    def ask(
        self,
        message: str | None = None,
        *,
        response_schema: Any = None,
        timeout: float | None = None,
        **options: Unpack[CallOptions],
    ) -> Decision[Any]:
        """Ask, and wait for the outcome. After `timeout` seconds it returns as `pending`, and stays open."""
        return blocking(self._ask(message, response_schema, timeout, options))

    def submit(self, message: str | None = None, *, response_schema: Any = None, **options: Unpack[CallOptions]) -> str:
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

    def use(self, id: str, *, report_within: float | None = None) -> Decision[Any]:
        """Take an approval, just before acting on it. Only one call can: any other raises `Refused`.

        `report_within` promises a `report` in so many seconds. If none comes, the admins are told.
        """
        return blocking(self._connection.use(id, report_within=report_within))

    def report(self, id: str, *, ok: bool | None, message: str | None = None) -> None:
        """Say on the card how the work went, once its approval is used."""
        blocking(self._connection.report(id, ok=ok, message=message))


class AsyncClient(BaseClient):
    """`Client`, with each method awaited."""

    @overload
    async def ask(
        self, message: str, *, response_schema: type[T], timeout: float | None = None, **options: Unpack[Options]
    ) -> Decision[T]: ...
    @overload
    async def ask(
        self,
        message: str | None = None,
        *,
        response_schema: Any = None,
        timeout: float | None = None,
        **options: Unpack[CallOptions],
    ) -> Decision[Any]: ...
    async def ask(
        self,
        message: str | None = None,
        *,
        response_schema: Any = None,
        timeout: float | None = None,
        **options: Unpack[CallOptions],
    ) -> Decision[Any]:
        return await self._ask(message, response_schema, timeout, options)

    async def submit(
        self, message: str | None = None, *, response_schema: Any = None, **options: Unpack[CallOptions]
    ) -> str:
        return await self._submit(message, response_schema, options)

    @overload
    async def wait(self, id: str, *, response_schema: type[T], timeout: float | None = None) -> Decision[T]: ...
    @overload
    async def wait(self, id: str, *, response_schema: Any = None, timeout: float | None = None) -> Decision[Any]: ...
    async def wait(self, id: str, *, response_schema: Any = None, timeout: float | None = None) -> Decision[Any]:
        return await self._wait(id, response_schema, timeout)

    async def cancel(self, id: str) -> Decision[Any]:
        return await self._connection.cancel(id)

    async def use(self, id: str, *, report_within: float | None = None) -> Decision[Any]:
        return await self._connection.use(id, report_within=report_within)

    async def report(self, id: str, *, ok: bool | None, message: str | None = None) -> None:
        await self._connection.report(id, ok=ok, message=message)
