"""One turn of a step, in memory. What it gathers is committed when it ends."""

from __future__ import annotations

from contextvars import ContextVar
from copy import deepcopy
from typing import TYPE_CHECKING, Any, NoReturn

from sayso.storage.requests import Decided, Receipt, RequestRow
from sayso.storage.runs import EventKind, RunRow
from sayso.storage.steps import StepRow
from sayso.workflows.base.errors import SaysoError
from sayso.workflows.graph.node import Node
from sayso.workflows.graph.turn_ends import Later, Stop, TurnEnd

if TYPE_CHECKING:
    from sayso.workflows.engine.engine import Engine

CURRENT: ContextVar[Turn] = ContextVar("turn")

# The waits before each new attempt, about two minutes in all.
BACKOFF = (1, 2, 4, 8, 15, 30, 60)


class Turn:
    def __init__(
        self, engine: Engine, run: RunRow, step: StepRow, reply: RequestRow | None, decision: Decided | None
    ) -> None:
        self.engine, self.run, self.step = engine, run, step
        # The settled request that woke the step, if one did.
        self.reply = reply
        # The latest request that people settled in this step, or else in the run.
        self.decision = decision
        # From the workflow down to the step's own node. Empty if that is no longer served.
        self.nodes: list[Node] = engine.catalog.path(run.workflow, run.version, step.node)
        self.memo: dict[str, Any] = deepcopy(step.memo) if step.memo else {}
        self.state: dict[str, Any] = dict(run.state)
        self.events: list[tuple[EventKind, dict[str, Any]]] = []
        # An approved request's id, and what came of it, for its card.
        self.receipt: tuple[str, Receipt] | None = None
        self.effects_under_way = 0
        self.questions_asked = 0
        self.stopped: TurnEnd | None = None
        if reply and reply.voters:
            self.memo["decision"] = reply.id

    @property
    def changes(self) -> dict[str, Any]:
        return {key: value for _, data in self.events for key, value in (data.get("state") or {}).items()}

    def record(self, kind: EventKind, **data: Any) -> None:
        self.events.append((kind, data))
        self.state.update(data.get("state") or {})

    def stop(self, end: TurnEnd) -> NoReturn:
        """End the turn. The first end stands, even if a bare `except:` swallows it."""
        self.stopped = self.stopped or end
        raise Stop(self.stopped)

    def retry_later(self, waits: tuple[float, ...] = BACKOFF) -> None:
        """End the turn and try again after the next wait. Returns only when no wait is left."""
        if self.step.attempts < len(waits):
            self.stop(Later(waits[self.step.attempts]))


def current_turn(needed_by: str) -> Turn:
    if turn := CURRENT.get(None):
        return turn
    raise SaysoError(f"{needed_by} works only inside a node or a tool that a Runner or the server is running.")
