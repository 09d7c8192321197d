"""A case's stored run gets its first steps."""

from sayso.storage.audit import SYSTEM
from sayso.storage.ranks import NEVER, rank_of
from sayso.storage.runs import EventKind, RunRow
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.complaints.queues import Queues, unsorted_in
from sayso.workflows.engine.catalog import Catalog
from sayso.workflows.engine.runs import add_step, new_steps, save_run
from sayso.workflows.graph.edges import START
from sayso.workflows.graph.turn_ends import Child


def launch(scope: Scope, catalog: Catalog, queues: Queues, run: RunRow) -> None:
    """Start it on its queue's workflow as that is today.

    A case that the model has yet to sort gets only the step for that, which launches the run again when it is done.
    """
    assert run.case_number
    case = scope.tx.cases[run.case_number]
    workflow, must_sort = catalog.find(queues[case.queue].workflow), unsorted_in(case)
    first = [Child(START, None)] if must_sort else [Child(n.name, run.input) for n in workflow._after(START, None)]
    # Sorting does not count towards the workflow's max_steps.
    run.visits.clear()
    for step in new_steps(scope, run, None, first, {}):
        add_step(scope, run, step)
    # Sorting may have moved the case.
    place = {"rank": rank_of(case.urgent), "reply_by": case.reply_by or NEVER}
    save_run(scope, run, workflow=workflow.name, version=workflow.version, visits=run.visits, **place)
    if not must_sort:
        scope.tx.events.record(run.id, EventKind.START, None, scope.now)
        detail = {"workflow": run.workflow, "version": run.version}
        scope.log("start", run, actor=run.submitter or SYSTEM, detail=detail)
