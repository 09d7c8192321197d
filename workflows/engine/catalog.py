"""The workflows being served, by name and version."""

from collections.abc import Callable, Iterable

from sayso.workflows.base.errors import InvalidWorkflow
from sayso.workflows.graph.edges import START
from sayso.workflows.graph.node import Node
from sayso.workflows.graph.workflow import Workflow


class Catalog:
    def __init__(
        self,
        workflows: Iterable[Workflow],
        at_start: Node | None = None,
        beneath: Callable[[str], Node | None] = lambda _: None,
    ) -> None:
        """`at_start` takes the step named START, which a run may be given before its own first ones.

        `beneath` finds by name the nodes that any node but a workflow may have as children.
        """
        self._at_start, self._beneath = at_start, beneath
        if isinstance(workflows, Workflow):
            raise InvalidWorkflow(f"Put the workflow in a list: [{workflows.name}].")
        self._workflows: dict[tuple[str, int], Workflow] = {}
        for workflow in workflows:
            if not isinstance(workflow, Workflow):
                raise InvalidWorkflow(f"{workflow!r} is no Workflow. Build one with Workflow(name=…, edges=[…]).")
            if self._workflows.setdefault((workflow.name, workflow.version), workflow) is not workflow:
                raise InvalidWorkflow(
                    f"Two workflows are named {workflow.name!r} with version {workflow.version}. "
                    "Give one another name or version."
                )
        # New runs start on the highest version.
        self.newest = {name: self._workflows[name, version] for name, version in sorted(self._workflows)}

    def find(self, name: str) -> Workflow:
        if name not in self.newest:
            raise InvalidWorkflow(f"No workflow is named {name!r}. Choose from: {', '.join(self.newest) or 'none'}.")
        return self.newest[name]

    def get(self, name: str, version: int) -> Workflow | None:
        return self._workflows.get((name, version))

    def path(self, workflow: str, version: int, node: str) -> list[Node]:
        """The nodes from the workflow down to "outer/inner", or none if any of them is gone."""
        found: Node | None = self.get(workflow, version)
        if found and node == START and self._at_start:
            return [found, self._at_start]
        nodes = []
        for name in node.split("/"):
            if found is None:
                return []
            nodes.append(found)
            found = found._child(name) or (None if isinstance(found, Workflow) else self._beneath(name))
        return [*nodes, found] if found else []

    def check_policies(self, known: Iterable[str]) -> None:
        for workflow in self._workflows.values():
            if unknown := sorted(workflow._policies() - set(known)):
                raise InvalidWorkflow(
                    f"The workflow {workflow.name!r} asks under the policy {unknown[0]!r}, which is not defined. "
                    f"Add [policies.{unknown[0]}] to the settings, or correct the name."
                )

    def check_servers(self, known: Iterable[str]) -> None:
        for workflow in self._workflows.values():
            if unknown := sorted(workflow._servers() - set(known)):
                raise InvalidWorkflow(
                    f"The workflow {workflow.name!r} takes the tools of {unknown[0]!r}, which is no server. "
                    f"Add [mcp.{unknown[0]}] to the settings of sayso serve, or give the agent a function."
                )
