"""What falls due at the desk as time passes."""

from sayso.workflows.approvals.open_forms import forget_lapsed_forms, lapsed_forms
from sayso.workflows.approvals.transactions import Transactions
from sayso.workflows.complaints.desk.snoozing import is_any_over, wake_some
from sayso.workflows.complaints.flagging import sweep_times
from sayso.workflows.complaints.queues import Queues


async def sweep_desk(transactions: Transactions, queues: Queues) -> None:
    await transactions.work_off((is_any_over, wake_some), (lapsed_forms, forget_lapsed_forms))
    await sweep_times(transactions, queues)
