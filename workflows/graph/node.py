"""What the engine needs of every node, and what it gives one for each turn."""

from __future__ import annotations

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Mapping
from contextvars import ContextVar
from copy import deepcopy
from typing import Any, NoReturn

from sayso.storage.requests import Decided, Receipt
from sayso.storage.runs import EventKind
from sayso.storage.transaction import Ready
from sayso.workflows.base.errors import InvalidWorkflow, SaysoError
from sayso.workflows.graph.turn_ends import Later, Stop, TurnEnd

CURRENT: ContextVar[Turn] = ContextVar("turn")

# The waits before each new attempt, about two minutes in all.
BACKOFF = (1, 2, 4, 8, 15, 30, 60)


class Node(ABC):
    # Whether it can go on without an effect that an admin has marked as not done.
    _may_skip_effects = False

    def __init__(self, name: str) -> None:
        # Steps are stored as "outer@1/inner@2".
        if not isinstance(name, str) or not name.isprintable() or name.split() != [name] or set(name) & set("/@"):
            raise InvalidWorkflow(f'{name!r} cannot be a name. Use one word, without "/" or "@".')
        self.name = name

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.name}>"

    @abstractmethod
    async def _run(self, turn: Turn) -> TurnEnd:
        """Take one turn. It may be repeated after a crash, from the same `turn.memo`."""

    def _child(self, name: str) -> Node | None:
        """The node inside this one that has this name."""
        return None

    def _after(self, name: str, route: Any) -> list[Node]:
        """What follows a child that finished on this route."""
        return []

    def _instead(self, name: str, route: str) -> list[Node]:
        """What follows a child that got no answer."""
        return []

    def _policies(self) -> set[str]:
        """The policies that it is known to ask under, so that an unknown one stops start-up."""
        return set()

    def _servers(self) -> set[str]:
        """The servers whose tools it is known to take, for the same reason."""
        return set()


class Turn:
    """One go at a step, in memory. What it gathers is committed when it ends."""

    def __init__(self, ready: Ready, decision: Decided | None, nodes: list[Node], services: Mapping[type, Any]) -> None:
        run, step, reply = ready
        self.run, self.step, self.services = run, step, services
        # The settled request that woke the step, if one did.
        self.reply = reply
        # The latest request that people settled in this step, or else in the run.
        self.decision = decision
        # From the workflow down to the step's own node. Empty if that is no longer served.
        self.nodes = nodes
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

    def idempotency_key(self, name: str | None = None, *, in_run: str | None = None) -> str:
        """The key of a named effect in this step or, with no name, of the step as a whole."""
        step = self.step.id.replace(self.run.id, in_run, 1) if in_run else self.step.id
        return hashlib.sha256(ascii([step, name]).encode()).hexdigest()[:32]

    def record(self, kind: EventKind, **data: Any) -> None:
        self.events.append((kind, data))
        self.state.update(data.get("state") or {})

    def stop(self, end: TurnEnd) -> NoReturn:
        """End the turn. The first end stands, even if a bare `except:` swallows it."""
        self.stopped = self.stopped or end
        raise Stop(self.stopped)

    def retry_later(self, waits: tuple[float, ...] = BACKOFF, *, at_least: float = 0) -> None:
        """End the turn and try again after the next wait. Returns only when no wait is left."""
        if self.step.attempts < len(waits):
            self.stop(Later(max(waits[self.step.attempts], at_least)))


def current_turn(needed_by: str) -> Turn:
    if turn := CURRENT.get(None):
        return turn
    raise SaysoError(f"{needed_by} works only inside a node or a tool that a Runner or the server is running.")
