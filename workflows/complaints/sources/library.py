"""All the sources of one server."""

from dataclasses import dataclass, field

from sayso.workflows.approvals.transactions import Transactions
from sayso.workflows.complaints.queues import Queue, Queues
from sayso.workflows.complaints.sources.finding import Finder
from sayso.workflows.complaints.sources.given import Given
from sayso.workflows.complaints.sources.knowledge import Knowledge
from sayso.workflows.complaints.sources.precedents import Precedents


@dataclass(frozen=True)
class Library:
    finder: Finder = field(default_factory=Finder)
    knowledge: Knowledge = field(default_factory=Knowledge)
    precedents: Precedents = field(default_factory=Precedents)

    async def sources_for(self, transactions: Transactions, queue: Queue, text: str, case: int | None) -> Given:
        """Empty if the queue has neither kind switched on."""
        await self.knowledge.ready_for(transactions, queue)
        await self.precedents.ready_for(transactions, queue)
        return await self.finder.find(transactions, queue, text, case=case)

    async def keep_up(self, transactions: Transactions, queues: Queues) -> None:
        for part in (self.knowledge, self.precedents, self.finder):
            await part.keep_up(transactions, queues)
