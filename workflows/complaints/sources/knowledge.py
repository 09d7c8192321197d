"""Keeping the stored passages the same as the team's folders."""

from sayso.workflows.approvals.transactions import Transactions
from sayso.workflows.complaints.queues import Queue, Queues


class Knowledge:
    async def ready_for(self, transactions: Transactions, queue: Queue) -> None:
        """Return once the queue's folder has been read, if it has one."""

    async def keep_up(self, transactions: Transactions, queues: Queues) -> None:
        """Take in the files that have changed."""
