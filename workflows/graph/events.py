"""What a node can return or yield, beside a plain output."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, kw_only=True)
class Event:
    """Changes the run's `state`, picks a `route`, tells the submitter a `message`, or sets the node's `output`."""

    state: Mapping[str, Any] | None = None
    route: str | int | bool | None = None
    message: str | None = None
    output: Any = None


@dataclass(frozen=True, kw_only=True)
class RequestInput:
    """Pauses the step until a person answers."""

    message: str | None = None
    payload: Any = None
    response_schema: Any = None
    interrupt_id: str | None = None
    policy: str | None = None
