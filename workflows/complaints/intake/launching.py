"""A case's stored run gets its first steps."""

from sayso.storage.audit import SYSTEM
from sayso.storage.runs import EventKind, RunRow
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.complaints.queues import Queues
from sayso.workflows.engine.catalog import Catalog
from sayso.workflows.engine.runs import add_step, new_steps, save_run
from sayso.workflows.graph.edges import START
from sayso.workflows.graph.turn_ends import Child


def launch(scope: Scope, catalog: Catalog, queues: Queues, run: RunRow) -> None:
    """Start it on its queue's workflow as that is today."""
    workflow = catalog.find(queues.of_case(scope.tx, run.case_number).workflow)
    children = [Child(node.name, run.input) for node in workflow._after(START, None)]
    for step in new_steps(scope, run, None, children, {}):
        add_step(scope, run, step)
    save_run(scope, run, workflow=workflow.name, version=workflow.version, visits=run.visits)
    scope.tx.events.record(run.id, EventKind.START, None, scope.now)
    detail = {"workflow": run.workflow, "version": run.version}
    scope.log("start", run, actor=run.submitter or SYSTEM, detail=detail)
