"""Asking a Sayso server for a sign-off, from your own process.

These names are public, as are `run` in `sayso.client.adk`, and `run` and `arun` in `sayso.client.langgraph`,
`sayso.client.openai_agents` and `sayso.client.pydantic_ai`.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from sayso.client.decision import Decision
from sayso.client.errors import InvalidAnswer, NotApplied, NotApproved, Refused, SaysoError, ThreadBusy, Unreachable

if TYPE_CHECKING:
    from sayso.client.clients import AsyncClient, Client
else:

    def __getattr__(name):
        # `sayso ask` and `sayso hook` live in this package, and have no time to load what they do not use.
        if name not in ("AsyncClient", "Client"):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module("sayso.client.clients"), name)


__all__ = [
    "AsyncClient",
    "Client",
    "Decision",
    "InvalidAnswer",
    "NotApplied",
    "NotApproved",
    "Refused",
    "SaysoError",
    "ThreadBusy",
    "Unreachable",
]
