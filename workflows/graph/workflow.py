"""A graph of nodes, which can itself be a node."""

from collections.abc import Iterable
from typing import Any

from sayso.workflows.base.errors import InvalidWorkflow, SaysoError
from sayso.workflows.graph.edges import ALWAYS, START, Edges, Join
from sayso.workflows.graph.node import Node, Turn
from sayso.workflows.graph.turn_ends import Child, Finished, Nested, TurnEnd


class Workflow(Node):
    """Each edge is a chain of nodes. In it a dict routes, a tuple fans out, and a `Join` waits for its branches."""

    def __init__(
        self,
        *,
        name: str,
        edges: Iterable[Any],
        version: int = 1,
        starters: Iterable[str] | None = None,
        max_steps: int = 1000,
    ) -> None:
        super().__init__(name)
        for setting, value in (("version", version), ("max_steps", max_steps)):
            if not isinstance(value, int) or not 0 < value < 2**31:
                raise InvalidWorkflow(f"The {setting} of {name!r} is {value!r}. Use a whole number from 1 up.")
        if isinstance(starters, str):
            raise InvalidWorkflow(f"The starters of {name!r} must be a list, such as [{starters!r}].")
        self.version = version
        self.starters = None if starters is None else list(starters)
        self.max_steps = max_steps
        self._edges = Edges(name, edges)

    def to_mermaid(self) -> str:
        """The graph as a Mermaid flowchart."""
        return "\n".join(["flowchart TD", *self._mermaid_lines("n", "    ")])

    def _mermaid_lines(self, prefix: str, indent: str) -> list[str]:
        ids = {name: f"{prefix}{number}" for number, name in enumerate((START, *self._edges.nodes))}
        lines = [f"{indent}{ids[START]}([START])"]
        for name, node in self._edges.nodes.items():
            if isinstance(node, Workflow):
                inner = node._mermaid_lines(f"{ids[name]}_", indent + "    ")
                lines += [f"{indent}subgraph {ids[name]}[{_label(name)}]", *inner, f"{indent}end"]
            else:
                shape = "{{%s}}" if isinstance(node, Join) else "[%s]"
                lines.append(f"{indent}{ids[name]}{shape % _label(name)}")
        for source, routes in self._edges.routes.items():
            for route, targets in routes.items():
                arrow = "-->" if route is ALWAYS else f"-->|{_label(route)}|"
                lines += [f"{indent}{ids[source]} {arrow} {ids[target]}" for target in targets]
        return lines

    async def _run(self, turn: Turn) -> TurnEnd:
        if "results" in turn.memo:
            return Finished(turn.memo["results"][""])
        return Nested([Child(node.name, turn.step.input) for node in self._after(START, None)])

    def _child(self, name: str) -> Node | None:
        return self._edges.nodes.get(name)

    def _after(self, name: str, route: Any) -> list[Node]:
        routes = self._edges.routes.get(name, {})
        named = [known for known in routes if known is not ALWAYS]
        if route is not None and (isinstance(route, list | dict) or route not in named):
            choice = f"Its routes are {', '.join(map(repr, named))}." if named else "Add a dict of routes after it."
            raise SaysoError(f"It took the route {route!r}, which no edge has. {choice}")
        if route is None and ALWAYS not in routes and set(named) - {"expired", "rejected"}:
            raise SaysoError(f"It chose no route. Yield Event(route=…) with one of {', '.join(map(repr, named))}.")
        names = dict.fromkeys([*routes.get(ALWAYS, []), *routes.get(route, [])])
        return [self._edges.nodes[target] for target in names]

    def _instead(self, name: str, route: str) -> list[Node]:
        return [self._edges.nodes[target] for target in self._edges.routes.get(name, {}).get(route, [])]

    def _policies(self) -> set[str]:
        return {policy for node in self._edges.nodes.values() for policy in node._policies()}

    def _servers(self) -> set[str]:
        return {server for node in self._edges.nodes.values() for server in node._servers()}


def _label(text: object) -> str:
    escaped = "".join(char if char.isalnum() or char in " _-" else f"#{ord(char)};" for char in str(text))
    return f'"{escaped}"'
