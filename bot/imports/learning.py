"""`sayso learn`. Like an import it has two passes, so a file that cannot be read changes nothing."""

import asyncio
import pickle
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import IO

import typer

from sayso.bot.imports.files import Remark
from sayso.bot.imports.importer import REST, Advance, batched
from sayso.bot.imports.rows import Bad
from sayso.bot.imports.screening import queue_named
from sayso.bot.imports.tables import Options
from sayso.bot.imports.terminal import counted, progress_bar, tell
from sayso.bot.imports.tickets import LeftOut, Ticket, read_tickets
from sayso.bot.settings.schema import Settings
from sayso.storage.cases import DEFAULT_QUEUE
from sayso.storage.errors import StorageError
from sayso.storage.store import Store
from sayso.storage.transaction import Tx
from sayso.workflows.base.errors import InvalidField, SaysoError
from sayso.workflows.complaints.intake.complaint import MAX_CHARACTERS
from sayso.workflows.complaints.intake.routing import Door, route
from sayso.workflows.complaints.precedents.replies import needs_second_policy
from sayso.workflows.complaints.precedents.tickets import Lesson, lesson_from, stored_as, why_not_learn
from sayso.workflows.complaints.queues import Queues
from sayso.workflows.complaints.sources.shelves import shelve

# A server's click waits for at most one batch, which ends at so many tickets, or characters to index.
BATCH_ITEMS, BATCH_SIZE = 50, 15_000
_LEFT_OUT = {
    "known": "Learned before, or repeated",
    "unknown": "Not among the precedents",
    "unanswered": "No reply",
    "spam": "Spam",
    "amount": "The reply names an amount that needs a second policy",
    "off": "In a queue that has precedents off",
    "old": "Older than the retention period",
    "case": "Imported, and answered in Sayso",
    "erased": "Erased before",
    "bad": "Bad",
}


async def run_learn(
    settings: Settings, paths: Sequence[Path], options: Options, *, undo: bool, dry_run: bool, yes: bool
) -> None:
    if not undo:
        _check_switched_on(settings.desk(), options)
    verb, past = ("Remove", "Removed") if undo else ("Learn", "Learned")
    async with Store(settings.database) as store:
        # It has no name, so nothing of it is left behind.
        with tempfile.TemporaryFile() as spool:
            learner = _Learner(settings, store, spool, undo=undo)
            with progress_bar("Reading", None) as advance:
                found = await learner.read(paths, options, advance)
            if dry_run:
                print(f"Would {verb.lower()} {counted(found, 'ticket')}. Nothing was changed.")
            else:
                if found and not yes and sys.stdin.isatty():
                    typer.confirm(f"{verb} {counted(found, 'ticket')}?", abort=True, err=True)
                with progress_bar("Storing", found) as advance:
                    print(f"{past} {counted(await learner.store(advance), 'ticket')}.")
    if left_out := learner.left_out:
        lines = (f"  {label}: {left_out[key]:,}" for key, label in _LEFT_OUT.items() if left_out[key])
        print(f"Left out {counted(left_out.total(), 'row')}:", *lines, sep="\n")
    if left_out["bad"] and not undo:
        raise SaysoError("Mend what is listed above and run the command again. Nothing is learned twice.")


def _check_switched_on(queues: Queues, options: Options) -> None:
    name, on = queue_named(options, queues) or DEFAULT_QUEUE, [queue.name for queue in queues if queue.precedents]
    if name not in on and not (on and options.columns.get("queue")):
        section = "complaints" if name == DEFAULT_QUEUE else f"queues.{name}"
        other = f", or give --queue one that has them: {', '.join(on)}" if on else ""
        raise SaysoError(
            f"The queue {name} has precedents off, so nothing was learned. "
            f"Set precedents = 3 under [{section}] in the settings{other}."
        )


class _Learner:
    def __init__(self, settings: Settings, store: Store, spool: IO[bytes], *, undo: bool) -> None:
        self._store, self._spool, self._undo = store, spool, undo
        self._queues, self._team, self._retention = settings.desk(), settings.team(), settings.retention
        self._batches = 0
        self.left_out = Counter[str]()

    async def read(self, paths: Sequence[Path], options: Options, advance: Advance) -> int:
        """Count what there is to do, and keep it on disk for `store`, so that memory does not grow with the file."""
        found = 0
        for batch in batched(
            self._lessons(paths, options), lambda each: len(each.source.text), BATCH_ITEMS, BATCH_SIZE
        ):
            if wanted := await self._store.read(partial(self._wanted, batch=batch)):
                pickle.dump(wanted, self._spool)
                self._batches += 1
            found += len(wanted)
            advance(len(batch))
        return found

    async def store(self, advance: Advance) -> int:
        self._spool.seek(0)
        done = 0
        try:
            for _ in range(self._batches):
                batch, began = pickle.load(self._spool), time.monotonic()
                done += await self._store.write(partial(self._take, batch=batch))
                advance(len(batch))
                await asyncio.sleep(min(time.monotonic() - began, 1) * REST)
        except StorageError as error:
            raise StorageError(f"{error} So far {done:,} are done. Run the same command for the rest.") from error
        finally:
            if done:
                action, detail = "unlearn" if self._undo else "learn", {"tickets": done}
                await self._store.write(lambda tx: tx.audit.append(action, at=time.time(), detail=detail))
        if done and self._undo:
            await self._store.scrub()
        return done

    def _lessons(self, paths: Sequence[Path], options: Options) -> Iterator[Lesson]:
        named, met = queue_named(options, self._queues), set[int]()
        for where, entry in read_tickets(paths, options):
            item = self._lesson(entry, named) if isinstance(entry, Ticket) else entry
            if isinstance(item, Remark):
                tell(where, item.text)
            elif isinstance(item, Bad):
                self.left_out["bad"] += 1
                tell(where, item.reason)
            elif isinstance(item, LeftOut):
                self.left_out[item.why] += 1
            elif (key := hash((item.source.shelf, item.source.origin))) in met:
                self.left_out["known"] += 1
            else:
                met.add(key)
                yield item

    def _lesson(self, ticket: Ticket, named: str | None) -> Lesson | LeftOut | Bad:
        row, now = ticket.row, time.time()
        try:
            named = self._queues.named(row.queue).name if row.queue else named
        except InvalidField as error:
            return Bad(str(error))
        queue, at = (
            self._queues[route(self._queues, row.complaint, Door(named=named)).queue],
            min(ticket.at or now, now),
        )
        if not self._undo:
            if not queue.precedents:
                return LeftOut("off")
            if self._retention is not None and at < now - self._retention.total_seconds():
                return LeftOut("old")
            if needs_second_policy(queue, ticket.reply[:MAX_CHARACTERS]):
                return LeftOut("amount")
        origins = [row.origin, *row.vaguer]
        lesson = lesson_from(queue, self._team, row.complaint, ticket.name_parts, ticket.reply, at, origins)
        return lesson or LeftOut("unanswered")

    def _wanted(self, tx: Tx, batch: list[Lesson]) -> list[Lesson]:
        if self._undo:
            reasons = [None if stored_as(tx, lesson) else "unknown" for lesson in batch]
        else:
            reasons = [why_not_learn(tx, lesson) for lesson in batch]
        self.left_out.update(filter(None, reasons))
        return [lesson for lesson, reason in zip(batch, reasons, strict=True) if not reason]

    def _take(self, tx: Tx, batch: list[Lesson]) -> int:
        # Someone may have learned or erased a ticket since it was read.
        lessons = self._wanted(tx, batch)
        if self._undo:
            tx.sources.remove([id for lesson in lessons for id in stored_as(tx, lesson)])
        else:
            shelve(tx, [lesson.source for lesson in lessons])
        return len(lessons)
