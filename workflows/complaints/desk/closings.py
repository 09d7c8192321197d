"""An admin closes many cases. The order is stored at once, and carried out in batches so that no click waits."""

from collections import Counter
from typing import NamedTuple

from sayso.storage.audit import Outcome
from sayso.storage.closings import ClosingRow, Ranges
from sayso.storage.posts import PostKind
from sayso.storage.runs import RunRow
from sayso.workflows.approvals.deciding import RESTORED
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.approvals.transactions import Transactions
from sayso.workflows.complaints.desk.attempts import CaseResult
from sayso.workflows.complaints.desk.closing import CLOSED, why_not_close
from sayso.workflows.engine.runs import cancel_run

ONLY_ADMINS = "Only an admin may close several cases at once. Close them one by one, like `/sayso close 12`."
# Case numbers for each transaction.
BATCH = 50


class Preview(NamedTuple):
    # How many are open in each queue, and the runs of the first and the last.
    by_queue: Counter[str]
    ends: list[RunRow]


def refusal_of(scope: Scope, ranges: Ranges, by: str) -> CaseResult | None:
    """A refusal is logged."""
    if by in scope.roster.admins and not scope.awaits_resume:
        return None
    reason = RESTORED if by in scope.roster.admins else ONLY_ADMINS
    detail = {"cases": ranges, "reason": reason}
    scope.tx.audit.append("close_many", at=scope.now, actor=by, outcome=Outcome.NOT_ALLOWED, detail=detail)
    return CaseResult(Outcome.NOT_ALLOWED, reason)


def preview(scope: Scope, ranges: Ranges) -> Preview:
    return Preview(scope.tx.closings.open_by_queue(ranges), _outermost(scope, ranges))


def order_closing(scope: Scope, ranges: Ranges, shown_at: float, by: str) -> CaseResult:
    if refusal := refusal_of(scope, ranges, by):
        return refusal
    closings = scope.tx.closings
    # A double click.
    if closings.ordered(by, shown_at):
        return CaseResult(Outcome.ALREADY_DECIDED, "These cases are being closed already.")
    # A range may reach far past the last case.
    top = max((run.case_number or 0 for run in _outermost(scope, ranges)), default=0)
    closings.add(ClosingRow(actor=by, at=shown_at, ranges=ranges, below=top + 1))
    scope.tx.audit.append("close_many", at=scope.now, actor=by, detail={"cases": ranges})
    return CaseResult(Outcome.ACCEPTED, "The cases are being closed. You get a message when that is done.")


async def work_off_closings(transactions: Transactions) -> None:
    await transactions.work_off((_due, _close_some))


def _outermost(scope: Scope, ranges: Ranges) -> list[RunRow]:
    return [scope.tx.runs[id] for id in scope.tx.closings.outermost(ranges)]


def _due(scope: Scope) -> ClosingRow | None:
    order = scope.tx.closings.oldest()
    return order if order and not scope.awaits_resume else None


def _close_some(scope: Scope) -> None:
    """The highest first. The lowest hold the places for drafting, which would else go to those about to be closed."""
    if (order := _due(scope)) is None:
        return
    tx = scope.tx
    if not (left := [(first, min(last, order.below - 1)) for first, last in order.ranges if first < order.below]):
        _report(scope, order)
        return
    first, last = left[-1]
    first, closed = max(first, last - BATCH + 1), Counter(order.closed)
    for run in (tx.runs[id] for id in tx.closings.open_runs(first, last)):
        if run.created_at <= order.at and not why_not_close(scope, run):
            cancel_run(scope, run, CLOSED, by=order.actor, action="close", tell=False)
            closed[run.submitter or order.actor] += 1
    tx.closings.update(order, below=first, closed=dict(closed))


def _report(scope: Scope, order: ClosingRow) -> None:
    """One message to the admin, and one to each submitter."""
    about = {"by": order.actor, "ranges": order.ranges}
    left = scope.tx.closings.open_by_queue(order.ranges).total()
    scope.post(PostKind.CLOSED, order.actor, details=about | {"closed": sum(order.closed.values()), "left": left})
    for submitter, count in order.closed.items():
        if submitter != order.actor:
            scope.post(PostKind.CLOSED, submitter, details=about | {"closed": count})
    scope.tx.closings.delete(order)
