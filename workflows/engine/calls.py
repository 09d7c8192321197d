"""Calling an effect's function, and turning to the admins if it takes too long.

The step keeps its turn meanwhile. So if the process dies, the step is taken again as after any crash.
"""

import asyncio
from collections.abc import Callable
from datetime import timedelta
from typing import Any, NamedTuple, Self

from sayso.storage.effects import EffectRow
from sayso.storage.requests import RequestStatus
from sayso.storage.tasks import end_tasks
from sayso.workflows.approvals.transactions import Transactions
from sayso.workflows.engine import unknown_effects
from sayso.workflows.graph.calling import call
from sayso.workflows.graph.node import Turn

# How often a call that is under way looks at the clock.
LOOK_SECONDS = 0.5


class GivenUp(BaseException):
    """Nobody waits for the call any more: an admin marked it as done, or its run has ended."""


class _End(NamedTuple):
    result: Any = None
    error: BaseException | None = None


class Calls:
    def __init__(self, transactions: Transactions, timeout: timedelta | None) -> None:
        """A bare Runner has no admins to ask, and so no timeout."""
        self._transactions, self._timeout = transactions, timeout
        self._given_up: set[asyncio.Task[None]] = set()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await end_tasks(*self._given_up)

    async def make(self, turn: Turn, effect: EffectRow, function: Callable[[str], Any]) -> Any:
        """Return or raise what the function does, unless it is `GivenUp`."""
        if self._timeout is None:
            return await call(function, effect.id)
        clock = self._transactions.clock
        deadline = clock.steady() + self._timeout.total_seconds()
        calling = asyncio.create_task(_to_its_end(function, effect.id))
        try:
            while not calling.done() and clock.steady() < deadline:
                await asyncio.wait([calling], timeout=LOOK_SECONDS)
            if not calling.done() and not await self._is_awaited_to_its_end(turn, effect, calling):
                task = asyncio.create_task(self._report(effect, calling))
                self._given_up.add(task)
                task.add_done_callback(self._given_up.discard)
                raise GivenUp
        except asyncio.CancelledError:
            await end_tasks(calling)
            raise
        result, error = calling.result()
        if error:
            raise error
        return result

    async def _is_awaited_to_its_end(self, turn: Turn, effect: EffectRow, calling: asyncio.Task[_End]) -> bool:
        """Ask the admins, and wait until either the call has ended or the question is closed."""
        transactions = self._transactions
        request_id = await transactions.insist(lambda scope: unknown_effects.ask_about_call(scope, turn, effect))
        # Whoever has the step now may be asking, and the result would settle that.
        if request_id is None:
            await asyncio.wait([calling])
            return True
        while not calling.done():
            request = await transactions.insist_on_reading(lambda tx: tx.requests[request_id])
            if request.status != RequestStatus.PENDING:
                return False
            await asyncio.wait([calling], timeout=LOOK_SECONDS)
        if calling.result().error:
            return await transactions.insist(lambda scope: unknown_effects.close_question_about_call(scope, effect))
        return True

    async def _report(self, effect: EffectRow, calling: asyncio.Task[_End]) -> None:
        result, error = await calling
        if not isinstance(error, asyncio.CancelledError):
            await self._transactions.insist(lambda scope: unknown_effects.tell_late_end(scope, effect, result, error))


async def _to_its_end(function: Callable[[str], Any], key: str) -> _End:
    try:
        return _End(await call(function, key))
    # A task would let `SystemExit` end the whole event loop.
    except BaseException as error:
        return _End(error=error)
