"""Reading a workflow's edges, and finding the mistakes in them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from sayso.workflows.base.errors import InvalidWorkflow, SaysoError
from sayso.workflows.base.values import to_json
from sayso.workflows.graph.functions import FunctionNode
from sayso.workflows.graph.joins import Approach
from sayso.workflows.graph.node import Node, Turn
from sayso.workflows.graph.turn_ends import Finished, TurnEnd

START = "START"
# The route of an edge that is always taken.
ALWAYS = None


class Join(Node):
    """Waits for every node that leads to it, and outputs `{node name: output}`."""

    async def _run(self, turn: Turn) -> TurnEnd:
        if missing := turn.memo.get("missing"):
            raise SaysoError(
                f"It still waits for {', '.join(map(repr, missing))}, but no branch is left that could get there. "
                "Lead every branch to the join, and route after it."
            )
        return Finished(turn.step.input)


class Edges:
    def __init__(self, workflow: str, chains: Iterable[Any]) -> None:
        self._workflow = workflow
        self._written: dict[str, Any] = {}
        self.nodes: dict[str, Node] = {}
        # Source, then route, then targets as an ordered set.
        self.routes: dict[str, dict[Any, dict[str, None]]] = defaultdict(dict)
        for chain in chains:
            self._add_chain(chain)
        # By node, those that lead straight to it.
        self.sources: dict[str, list[str]] = {name: [] for name in self.nodes}
        for source in (START, *self.nodes):
            for target in self._targets(source):
                self.sources[target].append(source)
        self._check()

    def _add_chain(self, chain: Any) -> None:
        if not isinstance(chain, tuple | list) or len(chain) < 2:
            raise self._mistake(f'{chain!r} is no edge. Write each as a tuple, such as ("START", first, second).')
        sources = [START] if chain[0] == START else self._names(chain[0])
        for link in chain[1:]:
            if isinstance(link, Mapping) and (sources == [START] or not link or ALWAYS in link):
                raise self._mistake("a dict of routes must follow a node, and have at least one route, none None.")
            routes = link if isinstance(link, Mapping) else {ALWAYS: link}
            reached = []
            for route, targets in routes.items():
                if not isinstance(route := to_json(route), str | int | None):
                    raise self._mistake(f"{route!r} cannot be a route. Use text, a whole number or a boolean.")
                reached += (names := self._names(targets))
                for source in sources:
                    self.routes[source].setdefault(route, {}).update(dict.fromkeys(names))
            sources = list(dict.fromkeys(reached))

    def _names(self, link: Any) -> list[str]:
        if isinstance(link, tuple | list) and link:
            return list(dict.fromkeys(name for item in link for name in self._names(item)))
        if not isinstance(link, Node) and not callable(link):
            raise self._mistake(
                f'{link!r} is no node. Use a function, an Agent, a Join or a Workflow; "START" only begins an edge.'
            )
        node = link if isinstance(link, Node) else FunctionNode(link)
        earlier = self._written.setdefault(node.name, link)
        both_joins = isinstance(earlier, Join) and isinstance(link, Join)
        if node.name == START or (earlier != link and not both_joins):
            raise self._mistake(f"two nodes are named {node.name!r}. Rename one, or give it @node(name=…).")
        self.nodes.setdefault(node.name, node)
        return [node.name]

    def _check(self) -> None:
        if START not in self.routes:
            raise self._mistake('nothing starts it. Begin one edge with "START".')
        if unreachable := sorted(set(self.nodes) - self._reach(START)):
            raise self._mistake(f"no edge leads from START to {unreachable[0]!r}. Add one, or remove the node.")
        for name, node in self.nodes.items():
            if isinstance(node, FunctionNode):
                _ = node._parameters
            if isinstance(node, Join):
                self._check_join(name)

    def _check_join(self, join: str) -> None:
        if START in self.sources[join]:
            raise self._mistake(f"START leads straight to the join {join!r}. Put a node between them.")
        approach = Approach(join, self.sources)
        if late := approach.out_of_reach(START):
            raise self._mistake(
                f"the join {join!r} can never fire: it waits for {late!r}, which runs only after it. "
                "Lead the loop back to a node before the branches."
            )
        if pair := approach.never_together(self._fan_outs(approach)):
            raise self._mistake(
                f"the join {join!r} can never fire: {pair[0]!r} and {pair[1]!r} are on different routes, and "
                "never both run. Fan out to them with a tuple, or lead both to a plain node."
            )

    def _fan_outs(self, approach: Approach) -> Iterator[tuple[str, set[str]]]:
        """Each node on the way to a join, with those of its targets on that way that run together."""
        for fork, branches in approach.branches.items():
            routes = self.routes[fork]
            always = branches.keys() & routes.get(ALWAYS, {}).keys()
            for targets in routes.values():
                yield fork, always | (branches.keys() & targets.keys())

    def _targets(self, source: str) -> set[str]:
        return {target for targets in self.routes.get(source, {}).values() for target in targets}

    def _reach(self, start: str) -> set[str]:
        seen, frontier = {start}, [start]
        while frontier:
            new = self._targets(frontier.pop()) - seen
            seen |= new
            frontier += new
        return seen

    def _mistake(self, text: str) -> InvalidWorkflow:
        return InvalidWorkflow(f"In the workflow {self._workflow!r}, {text}")
