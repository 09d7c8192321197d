"""Finding the sources that fit a complaint."""

import asyncio
import time
from contextlib import suppress

from sayso.storage.errors import StorageError
from sayso.storage.source_index import Except
from sayso.storage.transaction import Tx
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.approvals.transactions import Transactions
from sayso.workflows.complaints.queues import Queue, Queues
from sayso.workflows.complaints.sources.by_meaning import Meaning
from sayso.workflows.complaints.sources.embedding import EmbeddingService
from sayso.workflows.complaints.sources.given import Given, Passage
from sayso.workflows.complaints.sources.ranking import ranked
from sayso.workflows.complaints.sources.shelves import shelf_of_folder, shelf_of_queue

MAX_PASSAGES = 5
# How long one call of `keep_up` goes on with each of its two tasks. Changed files wait for it.
WORK_SECONDS = 10


class Finder:
    def __init__(self, service: EmbeddingService | None = None) -> None:
        self._meaning = Meaning(service) if service else None
        # Two at once would be no quicker. They would slow the acks, and leave no reader to draw cards.
        self._searching = asyncio.Lock()

    async def find(
        self, transactions: Transactions, queue: Queue, text: str, *, case: int | None, before: float | None = None
    ) -> Given:
        """Never a precedent from the `case` itself, nor one from the time `before` or later. It stores nothing."""
        if not (shelves := _shelves_of(queue)):
            return Given()
        meaning = await self._meaning.search(transactions, shelves, text) if self._meaning else None

        def look(tx: Tx) -> Given:
            given = Given(by_words_only=True) if self._meaning and not meaning else Given()
            if queue.knowledge:
                rows = ranked(tx, shelf_of_folder(queue.knowledge), text, Except(), meaning)[:MAX_PASSAGES]
                given["passages"] = [Passage(file=row.file or "", heading=row.heading, text=row.text) for row in rows]
            if queue.precedents:
                rows = ranked(tx, shelf_of_queue(queue.name), text, Except(case, before), meaning)
                given["precedents"] = [row.id for row in rows[: queue.precedents]]
            return given

        async with self._searching:
            return await transactions.insist_on_reading(look)

    async def keep_up(self, transactions: Transactions, queues: Queues) -> None:
        """Do some of what the index still needs."""
        await _sweep(transactions)
        if self._meaning and (shelves := _all_shelves(queues)):
            await self._meaning.keep_up(transactions, shelves, WORK_SECONDS)

    async def catch_up(self, transactions: Transactions, queues: Queues) -> None:
        """Return once every source has its vector, or else have every search say that it went by words only."""
        if self._meaning and (shelves := _all_shelves(queues)):
            await self._meaning.catch_up(transactions, shelves)


def _all_shelves(queues: Queues) -> list[str]:
    """Passages first, since there are few."""
    return sorted({shelf for queue in queues for shelf in _shelves_of(queue)})


def _shelves_of(queue: Queue) -> list[str]:
    passages = [shelf_of_folder(queue.knowledge)] if queue.knowledge else []
    return [*passages, shelf_of_queue(queue.name)] if queue.precedents else passages


async def _sweep(transactions: Transactions) -> None:
    def is_needed(scope: Scope) -> bool:
        return scope.tx.source_index.needs_sweeping()

    if not await transactions.read(is_needed):
        return
    until = time.monotonic() + WORK_SECONDS
    await transactions.work_off(
        (lambda scope: is_needed(scope) and time.monotonic() < until, lambda scope: scope.tx.source_index.sweep())
    )
    if not await transactions.read(is_needed):
        # The write-ahead log may hold pages of the old index. If a long read keeps them, they are soon overwritten.
        with suppress(StorageError):
            await transactions.store.scrub()
