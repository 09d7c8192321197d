"""What falls due at the desk as time passes."""

from collections.abc import Callable
from functools import partial

from sayso.workflows.approvals.open_forms import forget_lapsed_forms, lapsed_forms
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.approvals.transactions import Transactions
from sayso.workflows.complaints.desk import snoozing
from sayso.workflows.complaints.flagging import sweep_times
from sayso.workflows.complaints.queues import Queues

# Each is a read that says whether anything is due, and the write that deals with it.
_DUTIES: tuple[tuple[Callable[[Scope], object], Callable[[Scope, Queues], None]], ...] = (
    (snoozing.is_due, snoozing.work),
    (lapsed_forms, lambda scope, _: forget_lapsed_forms(scope)),
)


async def sweep_desk(transactions: Transactions, queues: Queues) -> None:
    for is_due, work in _DUTIES:
        while await transactions.read(is_due):
            await transactions.write(partial(_do, work, queues))
    await sweep_times(transactions, queues)


def _do(work: Callable[[Scope, Queues], None], queues: Queues, scope: Scope) -> None:
    work(scope, queues)
