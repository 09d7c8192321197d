"""Asking a Sayso server for a sign-off, from your own process.

These names are public, as are `run` and `arun` in `sayso.client.langgraph`, and `run` in `sayso.client.adk`.
"""

from sayso.client.clients import AsyncClient, Client
from sayso.client.decision import Decision
from sayso.client.errors import InvalidAnswer, NotApplied, NotApproved, Refused, SaysoError, ThreadBusy, Unreachable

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
