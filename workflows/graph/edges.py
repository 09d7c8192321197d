"""Reading a workflow's edges, and finding the mistakes in them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import combinations, permutations
from typing import Any

from sayso.workflows.base.errors import InvalidWorkflow, SaysoError
from sayso.workflows.base.values import to_json
from sayso.workflows.graph.functions import FunctionNode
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
        # Source, then route, then targets.
        self.routes: dict[str, dict[Any, list[str]]] = defaultdict(dict)
        for chain in chains:
            self._add_chain(chain)
        self._check()

    def sources(self, target: str) -> list[str]:
        return [source for source in (START, *self.nodes) if target in self._targets(source)]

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
                    known = self.routes[source].setdefault(route, [])
                    known += [name for name in names if name not in known]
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
        before = self._reach(START, avoiding=join)
        sources = self.sources(join)
        if START in sources:
            raise self._mistake(f"START leads straight to the join {join!r}. Put a node between them.")
        if late := [source for source in sources if source not in before]:
            raise self._mistake(
                f"the join {join!r} can never fire: it waits for {late[0]!r}, which runs only after it. "
                "Lead the loop back to a node before the branches."
            )
        for pair in combinations(sources, 2):
            if not self._side_by_side(pair, join):
                raise self._mistake(
                    f"the join {join!r} can never fire: {pair[0]!r} and {pair[1]!r} are on different routes, and "
                    "never both run. Fan out to them with a tuple, or lead both to a plain node."
                )

    def _side_by_side(self, pair: tuple[str, str], join: str) -> bool:
        """Whether some fan-out has one branch that leads to each."""

        def leads(fork: str, branch: str, goal: str) -> bool:
            return goal == fork if branch == join else goal in self._reach(branch, avoiding=join)

        return any(
            leads(fork, one, pair[0]) and leads(fork, other, pair[1])
            for fork, branches in self._fan_outs()
            for one, other in permutations(branches, 2)
        )

    def _fan_outs(self) -> Iterator[tuple[str, set[str]]]:
        for source, routes in self.routes.items():
            for targets in routes.values():
                yield source, {*targets, *routes.get(ALWAYS, [])}

    def _targets(self, source: str) -> set[str]:
        return {target for targets in self.routes.get(source, {}).values() for target in targets}

    def _reach(self, start: str, avoiding: str | None = None) -> set[str]:
        seen, frontier = {start}, [start]
        while frontier:
            new = self._targets(frontier.pop()) - seen - {avoiding}
            seen |= new
            frontier += new
        return seen

    def _mistake(self, text: str) -> InvalidWorkflow:
        return InvalidWorkflow(f"In the workflow {self._workflow!r}, {text}")
