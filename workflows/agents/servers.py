"""The servers under `[mcp]`, whose tools the drafter and our agents may call. A door makes the connections."""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol, Self

from sayso.workflows.base.errors import SaysoError
from sayso.workflows.graph.node import Turn
from sayso.workflows.tools.rules import Rules

CUSTOMER = "{customer}"


class NoAnswer(SaysoError):
    """The message says why, as the end of a sentence about the server, and holds no secret."""


class Listed(NamedTuple):
    name: str
    description: str | None
    schema: dict[str, Any]


class Result(NamedTuple):
    text: str
    is_error: bool = False


class Connection(Protocol):
    """It connects when it is needed, and again after a failure. Both questions raise `NoAnswer`."""

    async def tools(self) -> list[Listed]: ...

    async def call(self, tool: str, args: dict[str, Any]) -> Result:
        """Sends the call at most once."""

    async def close(self) -> None: ...


@dataclass(frozen=True)
class ToolServer:
    name: str
    connection: Connection
    # The arguments that Sayso sets in every call.
    fixed: Mapping[str, Any] = field(default_factory=dict)

    @property
    def needs_customer(self) -> bool:
        return any(CUSTOMER in value for value in self.fixed.values() if isinstance(value, str))

    def fixed_for(self, customer: str | None) -> dict[str, Any] | None:
        """None if they name the customer, and there is none."""
        if self.needs_customer and not customer:
            return None
        return {
            name: value.replace(CUSTOMER, customer or "") if isinstance(value, str) else value
            for name, value in self.fixed.items()
        }


class Standing(NamedTuple):
    """What a run's case means for its calls."""

    # Who is asked where no rule or gate says.
    policy: str | None
    # Where the reply would go now, in lower case.
    recipient: str | None
    # Whom a server may be asked about, or else why there is nobody.
    customer: str | None
    why_nobody: str | None
    # The queue's `tools`.
    drafters_servers: Collection[str] = ()


@dataclass(frozen=True, kw_only=True)
class ToolServers:
    by_name: Mapping[str, ToolServer]
    rules: Rules
    # Both come from the complaints, which lie above.
    standing_of: Callable[[Turn], Awaitable[Standing]]
    without_card_numbers: Callable[[str], str]

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await asyncio.gather(*(server.connection.close() for server in self.by_name.values()))
