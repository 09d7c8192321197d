"""Which sources a complaint is given, by its words."""

from sayso.storage.sources import SourceRow
from sayso.storage.store import Store
from sayso.workflows.approvals.roster import Roster
from sayso.workflows.approvals.transactions import Transactions
from sayso.workflows.base.clock import Clock
from sayso.workflows.complaints.queues import Queue
from sayso.workflows.complaints.sources.finding import Finder
from sayso.workflows.complaints.sources.shelves import shelf_of_queue, shelve


async def test_it(database):
    async with Store(database) as store:
        t = Transactions(store, Clock(), Roster())
        q = Queue(precedents=3)
        await store.write(
            lambda tx: shelve(
                tx,
                [
                    SourceRow(shelf=shelf_of_queue(q.name), origin=x, text=x, reply="r", at=1)
                    for x in ("My zebra kettle is full of limescale", "The tent is wet")
                ],
            )
        )
        assert await Finder().find(t, q, "Limescale is ruining our kettle", case=None) == {"precedents": [1]}
        assert await Finder().find(t, q, "Limescale is ruining our kettle", case=3, before=1) == {"precedents": []}
        await store.write(lambda tx: tx.sources.remove([1]))
        await Finder().keep_up(t, None)
        assert await Finder().find(t, q, "Limescale is ruining our kettle tent", case=None) == {"precedents": [2]}
