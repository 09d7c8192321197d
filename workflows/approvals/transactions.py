"""Running a rule: in a transaction of its own, with its `Scope`."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from typing import TypeVar

from sayso.storage.errors import StorageError
from sayso.storage.store import Store
from sayso.storage.transaction import Tx
from sayso.workflows.approvals.roster import Roster
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.base.clock import Clock

T = TypeVar("T")
log = logging.getLogger(__name__)

# Whether there is work, and what does a batch of it.
Chore = tuple[Callable[[Scope], object], Callable[[Scope], None]]
# For this share of a batch's time the database is then left alone. SQLite keeps no queue of writers, so without a rest
# another process, such as an import, waits in vain.
REST = 0.5


class Transactions:
    def __init__(self, store: Store, clock: Clock, roster: Roster) -> None:
        self.store, self.clock, self.roster = store, clock, roster

    async def read(self, work: Callable[[Scope], T]) -> T:
        return await self.store.read(lambda tx: work(Scope(tx, self.clock.now(), self.roster)))

    async def write(self, work: Callable[[Scope], T]) -> T:
        return await self.store.write(lambda tx: work(Scope(tx, self.clock.now(), self.roster)))

    async def work_off(self, *chores: Chore) -> None:
        """Do the first that is due, batch by batch, until none is."""
        took = 0.0
        while work := await self.read(lambda scope: next((work for is_due, work in chores if is_due(scope)), None)):
            await asyncio.sleep(min(took, 1) * REST)
            began = time.monotonic()
            await self.write(work)
            took = time.monotonic() - began

    async def insist(self, work: Callable[[Scope], T]) -> T:
        """Write what must not be lost, such as an effect's result, waiting out a full disk or a locked database."""
        return await _until_it_works(lambda: self.write(work))

    async def insist_on_reading(self, work: Callable[[Tx], T]) -> T:
        """For a node, which an outage of the database must not fail."""
        return await _until_it_works(lambda: self.store.read(work))


async def _until_it_works(attempt: Callable[[], Awaitable[T]]) -> T:
    while True:
        try:
            return await attempt()
        except StorageError:
            log.exception("Cannot use the database; trying again", extra={"action": "database_failed"})
            await asyncio.sleep(1)
