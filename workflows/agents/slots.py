"""The model's queue: who makes the next call, once all are in use."""

import asyncio
from bisect import insort
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import count
from typing import NamedTuple

from sayso.storage.ranks import NEVER
from sayso.workflows.approvals.transactions import Transactions
from sayso.workflows.graph.node import Turn
from sayso.workflows.graph.turn_ends import Later

# How many later arrivals may pass an ordinary case for being nearer their time.
MOST_PASSING = 20


class _Waiter(NamedTuple):
    is_ordinary: bool
    reply_by: float
    arrival: int
    called: asyncio.Future[None]


class Slots:
    """Urgent cases go first, then those nearest their time. Runs without a case take turns with the cases."""

    def __init__(self, size: int, *, spare: bool) -> None:
        """With `spare`, ordinary cases leave one slot free, so that an urgent one need not wait for a slow call."""
        self._free, self._spare = size, int(spare and size > 1)
        self._cases: list[_Waiter] = []
        self._others: list[_Waiter] = []
        # Whose turn it is comes first.
        self._lines = [self._others, self._cases]
        self._arrivals = count()

    @asynccontextmanager
    async def taken_for(self, turn: Turn) -> AsyncIterator[None]:
        must_wait = self._free <= self._spare
        if must_wait:
            await self._wait(turn)
        else:
            self._free -= 1
        try:
            # A follow-up may have voided the run meanwhile. Its turn is never recorded, so a call would be wasted.
            if must_wait and await _has_ended(turn):
                turn.stop(Later(0))
            yield
        finally:
            self._give_back()

    async def _wait(self, turn: Turn) -> None:
        called = asyncio.get_running_loop().create_future()
        waiter, line = _Waiter(False, NEVER, next(self._arrivals), called), self._others
        if number := turn.run.case_number:
            case = await _transactions(turn).insist_on_reading(lambda tx: tx.cases[number])
            waiter, line = waiter._replace(is_ordinary=not case.urgent, reply_by=case.reply_by or NEVER), self._cases
        insort(line, waiter)
        self._call_next()
        try:
            await called
        except asyncio.CancelledError:
            if not called.cancelled():
                self._give_back()
            raise

    def _give_back(self) -> None:
        self._free += 1
        self._call_next()

    def _call_next(self) -> None:
        while line := next((line for line in self._lines if line and self._has_room(line[0])), None):
            if not (called := line.pop(_next_in(line)).called).cancelled():
                self._free -= 1
                called.set_result(None)
                if line is self._lines[0]:
                    self._lines.reverse()

    def _has_room(self, waiter: _Waiter) -> bool:
        return self._free > (self._spare if waiter.is_ordinary else 0)


def _next_in(line: list[_Waiter]) -> int:
    """A flood keeps bringing cases that are nearer their time than one that came after it."""
    if not line[0].is_ordinary:
        return 0
    oldest = min(range(len(line)), key=lambda place: line[place].arrival)
    return oldest if line[0].arrival - line[oldest].arrival > MOST_PASSING else 0


async def _has_ended(turn: Turn) -> bool:
    return await _transactions(turn).insist_on_reading(lambda tx: tx.runs[turn.run.id].ended_at is not None)


def _transactions(turn: Turn) -> Transactions:
    transactions: Transactions = turn.services[Transactions]
    return transactions
