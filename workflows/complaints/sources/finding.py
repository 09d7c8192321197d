"""Finding the sources that fit a complaint."""

from sayso.workflows.approvals.transactions import Transactions
from sayso.workflows.complaints.queues import Queue, Queues
from sayso.workflows.complaints.sources.given import Given


class Finder:
    async def find(
        self, transactions: Transactions, queue: Queue, text: str, *, case: int | None, before: float | None = None
    ) -> Given:
        """Never a precedent from the `case` itself, nor one from the time `before` or later. It stores nothing."""
        given = Given()
        if queue.knowledge:
            given["passages"] = []
        if queue.precedents:
            given["precedents"] = []
        return given

    async def keep_up(self, transactions: Transactions, queues: Queues) -> None:
        """Do some of what the index still needs."""
