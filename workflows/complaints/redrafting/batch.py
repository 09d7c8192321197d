"""Drafting many past cases, a few at a time."""

import asyncio
from collections.abc import Callable, Sequence

from sayso.workflows.agents.failures import ModelFailed, Reach
from sayso.workflows.complaints.redrafting.past import PastCase
from sayso.workflows.complaints.redrafting.redrafter import Redraft, Redrafter

# The server may be using the same model, and its customers come first.
MOST_AT_ONCE = 4
MOST_FAILURES_IN_A_ROW = 5


class Batch:
    """What is done stays here if the work is cancelled."""

    def __init__(self, cases: Sequence[PastCase]) -> None:
        self.cases = cases
        # By case, its new draft or why there is none. One that was not tried is missing.
        self.results: dict[int, Redraft | str] = {}
        # Why the rest were not tried.
        self.stopped: str | None = None
        self._failures_in_a_row = 0

    async def draft(self, redrafter: Redrafter, concurrency: int, advance: Callable[[], None]) -> None:
        waiting = iter(self.cases)

        async def work() -> None:
            while not self.stopped and (past := next(waiting, None)):
                self.results[past.number] = await self._result_for(past, redrafter)
                advance()

        try:
            async with asyncio.TaskGroup() as workers:
                for _ in range(min(concurrency, MOST_AT_ONCE)):
                    workers.create_task(work())
        except ExceptionGroup as errors:
            raise errors.exceptions[0] from None

    async def _result_for(self, past: PastCase, redrafter: Redrafter) -> Redraft | str:
        try:
            redraft = await redrafter.redraft(past)
        except ModelFailed as failure:
            self._failures_in_a_row += 1
            if failure.reach is Reach.MODEL or self._failures_in_a_row >= MOST_FAILURES_IN_A_ROW:
                self.stopped = str(failure)
            return str(failure)
        self._failures_in_a_row = 0
        return redraft
