"""The whole report as plain data, which is also what `--json` prints."""

from collections.abc import Collection

from sayso.bot.reports.changes import gather_changes
from sayso.bot.reports.figures import Data, gather
from sayso.bot.reports.periods import Period
from sayso.bot.reports.waits import gather_waits
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.complaints.queues import Queues


def report_on(scope: Scope, queues: Queues, period: Period, *, only: Collection[str] | None = None) -> Data:
    """With `only`, no figure holds anything of another queue. What belongs to no case is always counted."""
    hidden = []
    if only is not None:
        hidden = [name for name in {*queues.names, *scope.tx.report.queues()} if queues[name].name not in only]
    changes = {"drafts": gather_changes(scope.tx, queues, period, hidden)}
    return gather(scope.tx, period, hidden) | gather_waits(scope, queues, period, hidden) | changes
