"""Only so many cases are drafted, or wait for their card, at a time. The run of any other waits its turn.

Until then it has no step, so it costs nothing.
"""

from collections.abc import Iterator
from contextlib import AbstractContextManager
from typing import Any

from sayso.storage.admissions import PLACE_FREE, AdmissionRow
from sayso.storage.audit import SYSTEM
from sayso.storage.cases import CaseRow
from sayso.storage.ranks import NEVER, rank_of
from sayso.storage.runs import RunRow, RunStatus
from sayso.storage.transaction import Tx
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.approvals.transactions import Transactions
from sayso.workflows.complaints.intake.launching import launch
from sayso.workflows.complaints.intake.limits import Limits
from sayso.workflows.complaints.queues import Queues
from sayso.workflows.engine.catalog import Catalog
from sayso.workflows.engine.runs import new_run_id

# When nobody has been given a place for this long, those who have one are taken to hang, and lose it.
STALL_SECONDS = 600
_IMPORTS = "(imports)"
_USUAL = Limits()


def enter(
    scope: Scope,
    catalog: Catalog,
    queues: Queues,
    case: CaseRow,
    input: Any,
    *,
    imported: bool,
    limits: Limits = _USUAL,
) -> RunRow:
    """Start the case's run, or let it wait its turn. An import always waits, for a server to admit it."""
    workflow = catalog.find(queues[case.queue].workflow)
    run = RunRow(
        id=new_run_id(),
        workflow=workflow.name,
        version=workflow.version,
        case_number=case.number,
        submitter=case.submitter,
        status=RunStatus.WAITING,
        created_at=scope.now,
        rank=rank_of(case.urgent),
        reply_by=case.reply_by or NEVER,
        input=input,
    )
    starts = not imported and _has_room_now(scope, limits, case.urgent)
    scope.tx.runs.add(run)
    row = AdmissionRow(
        run_id=run.id,
        queue=case.queue,
        source=_IMPORTS if imported else case.submitter or case.mailbox or "",
        imported=imported,
        urgent=case.urgent,
        reply_by=run.reply_by,
        # A customer who writes again keeps their place in line.
        since=case.waiting_since or scope.now,
        admitted=starts,
        placed_at=scope.now if starts else None,
    )
    scope.tx.admissions.insert(row)
    if starts:
        launch(scope, catalog, queues, run)
    else:
        scope.log("import" if imported else "queue", run, actor=run.submitter or SYSTEM)
    return run


def admitting(
    transactions: Transactions, catalog: Catalog, queues: Queues, limits: Limits
) -> AbstractContextManager[None]:
    """Meanwhile, the commit that frees a place also gives it to the next in line."""

    def refill(tx: Tx) -> None:
        admit(Scope(tx, transactions.clock.now(), transactions.roster), catalog, queues, limits)

    return transactions.store.follow(PLACE_FREE, refill, lambda _: None)


async def sweep(transactions: Transactions, catalog: Catalog, queues: Queues, limits: Limits) -> None:
    """Find what no commit of ours announced, such as an import or a stall."""
    if await transactions.read(lambda scope: _next_in_line(scope, queues, limits)):
        await transactions.write(lambda scope: admit(scope, catalog, queues, limits))


def _next_in_line(scope: Scope, queues: Queues, limits: Limits) -> AdmissionRow | None:
    """Who may start now, if anyone."""
    if not scope.tx.admissions.is_anyone_waiting():
        return None
    placed = _placed(scope)
    for urgent in (True, False):
        rivals = [row for row in placed if row.urgent == urgent]
        if len(rivals) >= limits.places:
            continue
        # Whoever has no place goes first, so that one source's flood holds up no other.
        served = {row.source for row in rivals}
        heads = [
            *scope.tx.admissions.heads(urgent=urgent, imported=False, without=served),
            *scope.tx.admissions.heads(urgent=urgent, imported=False),
            *(_imports(scope, queues, urgent) if sum(row.imported for row in placed) < limits.imports else ()),
        ]
        if heads:
            return min(heads, key=lambda row: (row.source in served, row.imported, row.reply_by, row.since, row.id))
    return None


def admit(scope: Scope, catalog: Catalog, queues: Queues, limits: Limits) -> None:
    """Start all that there is room for."""
    admissions = scope.tx.admissions
    while row := _next_in_line(scope, queues, limits):
        admissions.free_all_but(_placed(scope))
        admissions.update(row, admitted=True, placed_at=scope.now)
        launch(scope, catalog, queues, scope.tx.runs[row.run_id])


def _has_room_now(scope: Scope, limits: Limits, urgent: bool) -> bool:
    """Whether a new case can start without passing one that waits."""
    admissions = scope.tx.admissions
    if any(admissions.heads(urgent=urgent, imported=False)):
        return False
    admissions.free_all_but(placed := _placed(scope))
    return sum(row.urgent == urgent for row in placed) < limits.places


def _placed(scope: Scope) -> list[AdmissionRow]:
    placed = scope.tx.admissions.placed()
    # The clock may have been set back.
    moving = {row.urgent for row in placed if abs(scope.now - (row.placed_at or 0)) < STALL_SECONDS}
    return [row for row in placed if row.urgent in moving]


def _imports(scope: Scope, queues: Queues, urgent: bool) -> Iterator[AdmissionRow]:
    if heads := list(scope.tx.admissions.heads(urgent=urgent, imported=True)):
        opened = scope.tx.admissions.open_imports()
        yield from (row for row in heads if opened.get(row.queue, 0) < queues[row.queue].max_open_imports)
