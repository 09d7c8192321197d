"""What one turn of a step comes to."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from sayso.storage.requests import RequestKind


@dataclass(frozen=True)
class Finished:
    output: Any = None
    route: Any = None


@dataclass(frozen=True, kw_only=True)
class Question:
    """The step pauses, and this becomes a request."""

    kind: RequestKind
    decisions: list[str]
    message: str | None = None
    payload: Any = None
    response_schema: dict[str, Any] | None = None
    schema_type: str | None = None
    interrupt_id: str | None = None
    policy: str | None = None
    # Where what is approved would go, in lower case, for looking it up.
    recipient: str | None = None
    details: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class Unanswered:
    """The request expired or the form was rejected. Only a route of that name goes on; without one the run ends."""

    route: str


@dataclass(frozen=True)
class Child:
    name: str
    input: Any
    # The key of its output in the parent's `memo["results"]`.
    slot: str | None = None


@dataclass(frozen=True)
class Nested:
    """The step has another turn once these, and whatever follows them, have finished."""

    children: list[Child]


@dataclass(frozen=True)
class Later:
    """The step has another turn after a wait, during which it holds no task."""

    seconds: float


@dataclass(frozen=True)
class Unsure:
    """An effect may or may not have happened, and an admin must say which."""

    effect_id: str
    reason: str


@dataclass(frozen=True)
class Held:
    """An effect may not start, because an admin has put a hold on them all."""


@dataclass(frozen=True)
class Failed:
    error: str


@dataclass(frozen=True)
class Stuck:
    """The step's node is not among the workflows being served."""


TurnEnd = Finished | Question | Unanswered | Nested | Later | Unsure | Held | Failed | Stuck


class Stop(BaseException):
    """Ends a turn from deep inside a node. It is no Exception, so that `except Exception` lets it pass."""

    def __init__(self, end: TurnEnd) -> None:
        super().__init__(type(end).__name__)
        self.end = end
