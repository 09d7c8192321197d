"""What falls due at the desk as time passes."""

from sayso.workflows.approvals.open_forms import forget_lapsed_forms, lapsed_forms
from sayso.workflows.approvals.transactions import Transactions
from sayso.workflows.complaints.desk.snoozing import is_any_over, wake_some
from sayso.workflows.complaints.flagging import sweep_times
from sayso.workflows.complaints.queues import Queues


async def sweep_desk(transactions: Transactions, queues: Queues) -> None:
    for is_due, work in ((is_any_over, wake_some), (lapsed_forms, forget_lapsed_forms)):
        while await transactions.read(is_due):
            await transactions.write(work)
    await sweep_times(transactions, queues)
