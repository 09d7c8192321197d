"""Keeping a queue's precedents in step with its replies.

They follow the table of replies, a little behind. So sending is no slower, and older cases are taken in by themselves.
"""

import asyncio
import time
from collections.abc import Iterable
from contextlib import suppress
from functools import partial

from sayso.storage.replies import ReplyRow
from sayso.storage.sources import SourceRow
from sayso.storage.transaction import Tx
from sayso.workflows.approvals.scope import Scope
from sayso.workflows.approvals.transactions import Transactions
from sayso.workflows.complaints.endings import How, ending_of
from sayso.workflows.complaints.queues import Queue, Queues
from sayso.workflows.complaints.sources.shelves import shelf_of_queue, shelve

# Replies to a transaction.
BATCH = 20
# How long a draft waits for replies that are being sent, and how long one call of `keep_up` works.
WAIT_SECONDS, WORK_SECONDS = 1, 3

_Made = list[tuple[ReplyRow, SourceRow]]


class Precedents:
    async def ready_for(self, transactions: Transactions, queue: Queue) -> None:
        """Return once the queue's latest replies are among its precedents, if it has them switched on."""
        if not queue.precedents:
            return
        await _let_replies_leave(transactions, queue)
        made = await transactions.insist_on_reading(
            lambda tx: _made(tx, queue, tx.precedents.latest(queue.name, BATCH))
        )
        if made:
            await transactions.insist(lambda scope: _store(scope.tx, made))

    async def keep_up(self, transactions: Transactions, queues: Queues) -> None:
        """Take in some of the replies that are none yet."""
        until = time.monotonic() + WORK_SECONDS
        behind = [queue for queue in queues if queue.precedents]
        while behind and (began := time.monotonic()) < until:
            behind = [queue for queue in behind if await _take_next(transactions, queue)]
            await asyncio.sleep(min(time.monotonic() - began, 1) if behind else 0)


async def _let_replies_leave(transactions: Transactions, queue: Queue) -> None:
    """The customer may have a reply a moment before we know that it was sent."""

    def leaving(tx: Tx) -> set[str]:
        return tx.precedents.leaving(queue.name, transactions.clock.now())

    awaited = await transactions.insist_on_reading(leaving)
    with suppress(TimeoutError):
        async with asyncio.timeout(WAIT_SECONDS):
            while awaited:
                await asyncio.sleep(0.02)
                awaited &= await transactions.insist_on_reading(leaving)


async def _take_next(transactions: Transactions, queue: Queue) -> bool:
    """Returns whether more may be left. The texts are cleaned in a read, so that the write is short."""

    def read(scope: Scope) -> tuple[ReplyRow | None, _Made, bool]:
        replies = scope.tx.precedents.following(queue.name, BATCH)
        is_full = len(replies) == BATCH
        last = replies[-1] if is_full else scope.tx.precedents.last_unread(queue.name)
        return last, _made(scope.tx, queue, replies), is_full

    def write(scope: Scope) -> None:
        _store(scope.tx, made)
        if last and _is_there(scope.tx, last):
            scope.tx.precedents.read_to(queue.name, last.id, scope.now)

    last, made, is_full = await transactions.read(read)
    if last:
        await transactions.write(write)
    return is_full


def _made(tx: Tx, queue: Queue, replies: Iterable[ReplyRow]) -> _Made:
    # Its patterns take time to compile, which a server without precedents is spared.
    from sayso.workflows.complaints.precedents.replies import precedent_from

    made: _Made = []
    for reply in filter(partial(_is_wanted, tx), replies):
        if texts := precedent_from(tx, queue, reply):
            shelf, case, (complaint, text) = shelf_of_queue(queue.name), reply.case_number, texts
            row = SourceRow(shelf=shelf, origin=reply.source, text=complaint, reply=text, case_number=case, at=reply.at)
            made.append((reply, row))
    return made


def _store(tx: Tx, made: _Made) -> None:
    # A case may have been erased or moved since it was read, and another replica may have been quicker.
    if rows := [row for reply, row in made if _is_there(tx, reply) and _is_wanted(tx, reply)]:
        shelve(tx, rows)


def _is_there(tx: Tx, reply: ReplyRow) -> bool:
    """A bounce deletes it, and SQLite may give its id to the next."""
    return (stored := tx.replies.get(reply.id)) is not None and stored.source == reply.source


def _is_wanted(tx: Tx, reply: ReplyRow) -> bool:
    if (
        tx.precedents.named(shelf_of_queue(reply.queue), reply.source)
        or tx.cases[reply.case_number].queue != reply.queue
    ):
        return False
    runs = tx.runs.of_case(reply.case_number)
    ending = ending_of(tx, runs[-1])
    return not any(run.erased_at for run in runs) and not (ending and ending.how is How.SPAM)
