"""An import has two passes. The first only reads, so a file that cannot be read changes nothing."""

import asyncio
import pickle
import tempfile
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from typing import IO, TypeVar

from sayso.bot.imports.repeats import Repeats, remember
from sayso.bot.imports.screening import Tell, queue_named, screened
from sayso.bot.imports.tables import Options
from sayso.bot.settings.app_file import served_workflows
from sayso.bot.settings.schema import Settings
from sayso.storage.errors import StorageError
from sayso.storage.store import Store
from sayso.storage.transaction import Tx
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.complaints.intake.incoming import MachineMail
from sayso.workflows.complaints.intake.intake import Importable, ImportedRow, Taken
from sayso.workflows.engine.catalog import Catalog

# A server's click waits for at most one batch, which ends at whichever of these comes first.
BATCH_ITEMS, BATCH_SIZE = 250, 500_000
# For this share of each batch's time the database is then left alone. SQLite keeps no queue of writers.
REST = 0.3

T = TypeVar("T")
Batch = list[tuple[str, Importable]]
Advance = Callable[[int], None]


class Importer:
    """`found` and `stored` count each item's fate: new, opened, joined, repeat, closed, skipped and bad."""

    def __init__(self, settings: Settings, store: Store, spool: IO[bytes], tell: Tell) -> None:
        self._settings, self._store, self._spool, self._tell = settings, store, spool, tell
        self._intake = settings.intake(Catalog(served_workflows(settings)))
        self._roster = settings.roster()
        self._batches, self._repeats = 0, Repeats()
        self._queue: str | None = None
        # The numbers of its cases. Other doors may open theirs in between.
        self.opened: list[range] = []
        self.found, self.stored = Counter[str](), Counter[str]()

    async def read(self, paths: Sequence[Path], options: Options, advance: Advance) -> None:
        """Count what is new, and keep it on disk for `store`, so that memory does not grow with the file."""
        self._queue = queue_named(options, self._intake.queues)
        items = screened(paths, options, self._settings, self.found, self._tell)
        for batch in batched(items, lambda each: _size(each[1]), BATCH_ITEMS, BATCH_SIZE):
            new: Batch = []
            repeats = await self._store.read(partial(self._stored_before, batch=batch))
            for (where, item), repeat in zip(batch, repeats, strict=True):
                if repeat is None:
                    new.append((where, item))
                elif repeat:
                    self._tell(where, repeat)
            self.found["repeat"] += len(batch) - len(new)
            for where, item in new:
                self.found["skipped" if isinstance(item, MachineMail) else "new"] += 1
                if isinstance(item, MachineMail):
                    self._tell(where, f"Skipped, since it is {item.reason}.")
            if new:
                pickle.dump(new, self._spool)
                self._batches += 1
            advance(len(batch))

    async def store(self, advance: Advance) -> None:
        self._spool.seek(0)
        for _ in range(self._batches):
            batch, began = pickle.load(self._spool), time.monotonic()
            try:
                taken = await self._store.write(partial(self._take, batch=batch))
            except StorageError as error:
                raise StorageError(
                    f"{error} So far {self.stored['opened']:,} cases are stored. Run the same command for the rest."
                ) from error
            self.stored.update(each.fate for each in taken)
            for number in (each.case for each in taken if each.fate == "opened" and each.case):
                follows = self.opened and self.opened[-1].stop == number
                self.opened.append(range(self.opened.pop().start if follows else number, number + 1))
            advance(len(batch))
            await asyncio.sleep(min(time.monotonic() - began, 1) * REST)

    def _stored_before(self, tx: Tx, batch: Batch) -> list[str | None]:
        return [self._repeats.among_stored(tx, item) for _, item in batch]

    def _take(self, tx: Tx, batch: Batch) -> list[Taken]:
        for _, item in batch:
            remember(tx, item)
        # Each has its own moment, so that lists keep the file's order.
        take = partial(self._intake.take_imported, queue=self._queue)
        return [take(Scope(tx, time.time(), self._roster), item) for _, item in batch]


@asynccontextmanager
async def importing(settings: Settings, tell: Tell) -> AsyncIterator[Importer]:
    """`tell` hears where an item stands, and why it does not go in."""
    async with Store(settings.database) as store:
        # It has no name, so nothing of it is left behind.
        with tempfile.TemporaryFile() as spool:
            yield Importer(settings, store, spool, tell)


def batched(items: Iterable[T], size_of: Callable[[T], int], most: int, most_size: int) -> Iterator[list[T]]:
    batch: list[T] = []
    size = 0
    for item in items:
        batch.append(item)
        size += size_of(item)
        if len(batch) >= most or size >= most_size:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _size(item: Importable) -> int:
    """Its characters, and its attachments' bytes."""
    if isinstance(item, ImportedRow):
        return len(item.complaint.text) + sum(len(value) for _, value in item.complaint.facts)
    mail = item.mail if isinstance(item, MachineMail) else item
    if mail is None:
        return 0
    texts = (mail.original, mail.own_text or "", *(attached.text for attached in mail.attached_mails))
    return sum(map(len, texts)) + sum(len(file.content) for file in mail.attachments)
