"""Which replies become precedents."""

from sayso.workflows.approvals.transactions import Transactions
from sayso.workflows.complaints.queues import Queue, Queues


class Precedents:
    async def ready_for(self, transactions: Transactions, queue: Queue) -> None:
        """Return once the queue's latest replies are among its precedents, if it has them switched on."""

    async def keep_up(self, transactions: Transactions, queues: Queues) -> None:
        """Take in some of the replies that are none yet."""
