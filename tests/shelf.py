"""A store with sources in it, and a finder to search them."""

from contextlib import asynccontextmanager
from pathlib import Path

from sayso.storage.sources import SourceRow
from sayso.storage.store import Store
from sayso.workflows.approvals.roster import Roster
from sayso.workflows.approvals.transactions import Transactions
from sayso.workflows.base.clock import Clock
from sayso.workflows.complaints.queues import Queue, Queues
from sayso.workflows.complaints.sources.finding import Finder
from sayso.workflows.complaints.sources.shelves import shelf_of_folder, shelf_of_queue, shelve

QUEUE = Queue(precedents=3, knowledge=Path("/help"))


class Shelves:
    def __init__(self, store):
        self.store, self.clock, self.finder = store, Clock(), Finder()
        self.transactions = Transactions(store, self.clock, Roster())

    async def learn(self, *texts, queue=QUEUE.name, **more):
        """Returns their ids."""
        about = {"shelf": shelf_of_queue(queue), "origin": "test", "reply": "We are sorry.", "at": 1} | more
        return await self._shelve([SourceRow(text=text, **about) for text in texts])

    async def file(self, **articles):
        shelf = shelf_of_folder(QUEUE.knowledge)
        return await self._shelve(
            [
                SourceRow(shelf=shelf, origin=file, file=file, heading=heading, text=text)
                for file, (heading, text) in articles.items()
            ]
        )

    async def remove(self, *ids):
        await self.store.write(lambda tx: tx.sources.remove(ids))

    async def keep_up(self):
        await self.finder.keep_up(self.transactions, Queues(QUEUE))

    async def given(self, text, case=None, before=None):
        return await self.finder.find(self.transactions, QUEUE, text, case=case, before=before)

    async def precedents(self, text, **but):
        return (await self.given(text, **but))["precedents"]

    async def files(self, text):
        return [passage["file"] for passage in (await self.given(text))["passages"]]

    async def _shelve(self, rows):
        await self.store.write(lambda tx: shelve(tx, rows))
        return [row.id for row in rows]


@asynccontextmanager
async def open_shelves(database):
    async with Store(database) as store:
        yield Shelves(store)
