"""Finding the sources that fit a complaint."""

from sayso.storage.source_index import Except
from sayso.storage.sources import SourceRow
from sayso.storage.transaction import Tx
from sayso.workflows.approvals.transactions import Transactions
from sayso.workflows.complaints.queues import Queue, Queues
from sayso.workflows.complaints.sources.by_words import WordSearch
from sayso.workflows.complaints.sources.given import Given, Passage
from sayso.workflows.complaints.sources.shelves import shelf_of_folder, shelf_of_queue

MAX_PASSAGES = 5


class Finder:
    async def find(
        self, transactions: Transactions, queue: Queue, text: str, *, case: int | None, before: float | None = None
    ) -> Given:
        """Never a precedent from the `case` itself, nor one from the time `before` or later. It stores nothing."""

        def look(tx: Tx) -> Given:
            given = Given()
            if queue.knowledge:
                rows = _best(tx, shelf_of_folder(queue.knowledge), text, Except())[:MAX_PASSAGES]
                given["passages"] = [Passage(file=row.file or "", heading=row.heading, text=row.text) for row in rows]
            if queue.precedents:
                rows = _best(tx, shelf_of_queue(queue.name), text, Except(case, before))[: queue.precedents]
                given["precedents"] = [row.id for row in rows]
            return given

        return await transactions.insist_on_reading(look) if queue.knowledge or queue.precedents else Given()

    async def keep_up(self, transactions: Transactions, queues: Queues) -> None:
        """Do some of what the index still needs."""
        await transactions.work_off(
            (lambda scope: scope.tx.source_index.needs_sweeping(), lambda scope: scope.tx.source_index.sweep())
        )


def _best(tx: Tx, shelf: str, text: str, but: Except) -> list[SourceRow]:
    search = WordSearch(tx, shelf, text)
    rows = list({(row.text, row.reply): row for row in tx.sources.among(search.candidates(but)[:60])[::-1]}.values())
    scores = search.scores(rows)
    return sorted((row for row in rows if scores[row.id] >= 0.08), key=lambda row: (-scores[row.id], -row.id))
