"""Imported cases wait to be admitted. Until then a run has no step, so it costs nothing."""

from typing import Any

from sayso.storage.cases import CaseRow, ImportRow
from sayso.storage.runs import EventKind, RunRow, RunStatus
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.complaints.intake.limits import ImportLimits
from sayso.workflows.complaints.queues import Queues
from sayso.workflows.engine.catalog import Catalog
from sayso.workflows.engine.runs import new_run_id, new_steps, save_run, start_run
from sayso.workflows.graph.edges import START
from sayso.workflows.graph.turn_ends import Child
from sayso.workflows.graph.workflow import Workflow

# How many of the queue one transaction looks at. Those withdrawn while they waited take no place.
BATCH = 200


def enter(scope: Scope, catalog: Catalog, queues: Queues, case: CaseRow, input: Any, *, imported: bool) -> RunRow:
    """Start the case's run, or let it wait its turn."""
    begin, workflow = defer_run if imported else start_run, catalog.find(queues[case.queue].workflow)
    return begin(scope, workflow, input, submitter=case.submitter, case_number=case.number)


def defer_run(scope: Scope, workflow: Workflow, input: Any, *, submitter: str | None, case_number: int) -> RunRow:
    """Like `start_run`, but the run waits for `admit`."""
    run = RunRow(
        id=new_run_id(),
        workflow=workflow.name,
        version=workflow.version,
        case_number=case_number,
        submitter=submitter,
        status=RunStatus.WAITING,
        created_at=scope.now,
        input=input,
    )
    scope.tx.runs.add(run)
    scope.tx.imports.add(ImportRow(run_id=run.id))
    scope.log("import", run)
    return run


def free_places(scope: Scope, limits: ImportLimits) -> int:
    """How many may start now."""
    imports = scope.tx.imports
    if not imports.next(1):
        return 0
    opened, unshown = imports.load()
    return max(0, min(limits.max_open - opened, limits.at_once - unshown))


def admit(scope: Scope, catalog: Catalog, queues: Queues, limits: ImportLimits) -> None:
    """Start the oldest imports that there is room for, on the workflow as it is today."""
    tx, places = scope.tx, free_places(scope, limits)
    tx.imports.forget_ended()
    for waiting in tx.imports.next(BATCH):
        if not places:
            break
        run = tx.runs.get(waiting.run_id)
        if run is None or run.ended_at is not None:
            tx.imports.delete(waiting)
            continue
        places -= 1
        tx.imports.update(waiting, admitted=True)
        workflow = catalog.find(queues.of_case(tx, run.case_number).workflow)
        children = [Child(node.name, run.input) for node in workflow._after(START, None)]
        for step in new_steps(scope, run, None, children, {}):
            tx.steps.add(step)
        save_run(scope, run, workflow=workflow.name, version=workflow.version, visits=run.visits)
        tx.events.record(run.id, EventKind.START, None, scope.now)
        scope.log("start", run, detail={"workflow": run.workflow, "version": run.version})
