"""Drafting many past cases, a few at a time."""

import asyncio
from collections.abc import Callable, Sequence

from sayso.storage.scratch import Scratch
from sayso.storage.transaction import Tx
from sayso.workflows.agents.failures import ModelFailed, Reach
from sayso.workflows.approvals.transactions import Transactions
from sayso.workflows.complaints.queues import Queues
from sayso.workflows.complaints.redrafting.past import PastCase
from sayso.workflows.complaints.redrafting.redrafter import Redraft, Redrafter
from sayso.workflows.complaints.sources.articles.folder import articles_in
from sayso.workflows.complaints.sources.library import Library
from sayso.workflows.graph.calling import call

# The server may be using the same model, and its customers come first.
MOST_AT_ONCE = 4
MOST_FAILURES_IN_A_ROW = 5


class Batch:
    """What is done stays here if the work is cancelled."""

    def __init__(self, cases: Sequence[PastCase]) -> None:
        self.cases = cases
        # By case, its new draft or why there is none. One that was not tried is missing.
        self.results: dict[int, Redraft | str] = {}
        # Why the rest were not tried.
        self.stopped: str | None = None
        self._failures_in_a_row = 0

    async def index(self, transactions: Transactions, queues: Queues, library: Library, *, by_meaning: bool) -> None:
        """Have all the sources ready that these cases may be given."""
        scratch = transactions.store
        assert isinstance(scratch, Scratch)
        used = Queues(*(queues[past.queue] for past in self.cases))
        # A server drafts on without a folder, but here that would give a wrong verdict on the settings.
        for queue in used:
            await call(queue.guidelines)
            if queue.knowledge:
                await call(articles_in, queue.knowledge)
        for queue in used:
            await library.knowledge.ready_for(transactions, queue)

        latest = max(past.arrived_at for past in self.cases)

        def lacks_precedents(tx: Tx) -> bool:
            unread = (reply for queue in used if queue.precedents for reply in tx.precedents.following(queue.name, 100))
            return any(reply.at < latest for reply in unread)

        while await scratch.read(lacks_precedents):
            await library.precedents.keep_up(transactions, used)
        writes = None
        while by_meaning and writes != scratch.writes:
            writes = scratch.writes
            await library.finder.keep_up(transactions, used)

    async def draft(self, redrafter: Redrafter, concurrency: int, advance: Callable[[], None]) -> None:
        waiting = iter(self.cases)

        async def work() -> None:
            while not self.stopped and (past := next(waiting, None)):
                self.results[past.number] = await self._result_for(past, redrafter)
                advance()

        try:
            async with asyncio.TaskGroup() as workers:
                for _ in range(min(concurrency, MOST_AT_ONCE)):
                    workers.create_task(work())
        except ExceptionGroup as errors:
            raise errors.exceptions[0] from None

    async def _result_for(self, past: PastCase, redrafter: Redrafter) -> Redraft | str:
        try:
            redraft = await redrafter.redraft(past)
        except ModelFailed as failure:
            self._failures_in_a_row += 1
            if failure.reach is Reach.MODEL or self._failures_in_a_row >= MOST_FAILURES_IN_A_ROW:
                self.stopped = str(failure)
            return str(failure)
        self._failures_in_a_row = 0
        return redraft
