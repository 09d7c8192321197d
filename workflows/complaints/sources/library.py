"""All the sources of one server."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol

from sayso.workflows.approvals.transactions import Transactions
from sayso.workflows.complaints.queues import Queue, Queues
from sayso.workflows.complaints.sources.finding import Finder
from sayso.workflows.complaints.sources.given import Given


class Keeper(Protocol):
    """Keeps one kind of source on its shelves."""

    async def ready_for(self, transactions: Transactions, queue: Queue) -> None:
        """Return once a draft of this queue would miss nothing new."""

    async def keep_up(self, transactions: Transactions, queues: Queues) -> None:
        """Do some of what is left to do."""


@dataclass(frozen=True)
class Library:
    finder: Finder = field(default_factory=Finder)
    keepers: Sequence[Keeper] = ()

    async def sources_for(self, transactions: Transactions, queue: Queue, text: str, case: int | None) -> Given:
        """Empty if the queue has neither kind switched on."""
        for keeper in self.keepers:
            await keeper.ready_for(transactions, queue)
        return await self.finder.find(transactions, queue, text, case=case)

    async def keep_up(self, transactions: Transactions, queues: Queues) -> None:
        for keeper in self.keepers:
            await keeper.keep_up(transactions, queues)
        await self.finder.keep_up(transactions, queues)
