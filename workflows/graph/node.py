"""What the engine needs of every kind of node."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any

from sayso.workflows.base.errors import InvalidWorkflow
from sayso.workflows.graph.turn_ends import TurnEnd

if TYPE_CHECKING:
    from sayso.workflows.graph.visit import Turn


class Node(ABC):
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
