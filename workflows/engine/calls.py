"""Calling an effect's function, and turning to the admins if it takes too long.

A step keeps its turn while one of its calls is alive and awaited. So no replay can offer to repeat such a call,
and if the process dies, the step is taken again as after any crash.
"""

import asyncio
import inspect
from collections.abc import Callable, Coroutine
from contextlib import suppress
from datetime import timedelta
from typing import Any, Self

from sayso.storage.effects import EffectRow
from sayso.storage.requests import RequestStatus
from sayso.storage.tasks import end_tasks
from sayso.workflows.approvals.transactions import Transactions
from sayso.workflows.base.values import NotJson, to_json
from sayso.workflows.engine import outcomes
from sayso.workflows.graph.calling import call
from sayso.workflows.graph.node import Turn

# How often a call that is under way looks at the clock, and at its question.
LOOK_SECONDS = 0.5


class GivenUp(BaseException):
    """Nobody waits for the call any more: an admin marked it as done, or its step is gone."""


class _Call:
    def __init__(self, turn: Turn, effect: EffectRow, function: Callable[[str], Any]) -> None:
        self.turn, self.effect, self._function = turn, effect, function
        self.result: Any = None
        self.error: BaseException | None = None
        # A thread cannot be cancelled.
        self.is_in_thread = not inspect.iscoroutinefunction(function)
        self.task = asyncio.create_task(self._run())

    async def _run(self) -> None:
        try:
            self.result = await call(self._in_thread if self.is_in_thread else self._function, self.effect.id)
        # A task would let `SystemExit` end the whole event loop.
        except BaseException as error:
            self.error = error

    def _in_thread(self, key: str) -> Any:
        result = self._function(key)
        self.is_in_thread = not inspect.isawaitable(result)
        return result


class Calls:
    def __init__(self, transactions: Transactions, timeout: timedelta | None) -> None:
        """A bare Runner has no admins to ask, and so no timeout."""
        self._transactions, self._timeout = transactions, timeout
        self._following: set[asyncio.Task[None]] = set()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await end_tasks(*self._following)

    async def make(self, turn: Turn, effect: EffectRow, function: Callable[[str], Any]) -> Any:
        """Return or raise what the function does, unless it is `GivenUp`."""
        if self._timeout is None:
            return await call(function, effect.id)
        made = _Call(turn, effect, function)
        try:
            has_ended = await self._wait(made, self._timeout.total_seconds())
        except asyncio.CancelledError:
            if made.is_in_thread:
                turn.effects_under_way += 1
                self._follow(self._outlive_its_node(made))
            else:
                await end_tasks(made.task)
            raise
        if not has_ended:
            self._follow(self._record_late(made))
            raise GivenUp
        if made.error:
            raise made.error
        return made.result

    async def wait_for_all(self, turn: Turn) -> None:
        """A node may end before its calls do: after a timeout of its own, or when one of several has failed."""
        while self._timeout and turn.effects_under_way:
            await asyncio.sleep(LOOK_SECONDS / 10)

    async def _wait(self, made: _Call, patience: float) -> bool:
        """Ask the admins once patience is up. Returns False if their question was closed before the call ended."""
        transactions, task = self._transactions, made.task
        deadline = transactions.clock.steady() + patience
        while not task.done() and transactions.clock.steady() < deadline:
            await asyncio.wait([task], timeout=LOOK_SECONDS)
        if task.done():
            return True
        request_id = await transactions.insist(lambda scope: outcomes.ask_about_call(scope, made.turn, made.effect))
        while not task.done():
            request = await transactions.insist_on_reading(lambda tx: tx.requests.get(request_id))
            if request is None or request.status != RequestStatus.PENDING:
                return False
            await asyncio.wait([task], timeout=LOOK_SECONDS)
        if made.error and request_id:
            return await transactions.insist(lambda scope: outcomes.close_question_about_call(scope, made.effect))
        return True

    async def _outlive_its_node(self, made: _Call) -> None:
        try:
            has_ended = await self._wait(made, LOOK_SECONDS)
            # Of an error, the turn's end tells the admins.
            if has_ended and not made.error:
                await self._record_late(made)
        finally:
            made.turn.effects_under_way -= 1
        if not has_ended:
            await self._record_late(made)

    async def _record_late(self, made: _Call) -> None:
        await made.task
        turn, effect, error = made.turn, made.effect, made.error
        if error is None:
            result = None
            with suppress(NotJson):
                result = to_json(made.result)
            await self._transactions.insist(lambda scope: outcomes.record_result(scope, turn, effect, result))
        elif not isinstance(error, asyncio.CancelledError):
            await self._transactions.insist(lambda scope: outcomes.tell_late_end(scope, effect, None, error))

    def _follow(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._following.add(task)
        task.add_done_callback(self._following.discard)
