"""A step's cost does not grow with its run's history.

Answers a loop of one pausing node, and times each step from the commit of its decision until the next request is
committed and read back. A step's figure is the median of the 21 steps around it. Two runs take turns, one near step
100 and one near step 1,000, so that other load on the machine slows both alike.

Exits 1 if a target is missed.
"""

import asyncio
import sqlite3
import sys
import tempfile
import time
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median

from sayso.workflows import RequestInput, Runner, Workflow

EARLY, LATE, AROUND = 100, 1000, 10
MOST_SLOWDOWN = 1.5
# Of the bytes per step, in the long run's second half against its first.
MOST_GROWTH = 1.1


def ask() -> RequestInput:
    return RequestInput(message="Once more?", payload={"text": "A line of a draft. " * 10})


class Loop:
    """One run in a database of its own."""

    def __init__(self, file: Path) -> None:
        workflow = Workflow(name="loop", edges=[("START", ask, ask)], max_steps=2 * LATE)
        self.file, self.runner = file, Runner([workflow], database=f"sqlite:///{file}")

    async def start(self) -> None:
        self.run_id = (await self.runner.start("loop")).id

    async def step(self) -> float:
        # Past `resume`, which would also read the run's whole history in order to return it.
        engine = self.runner._engine
        pending = partial(engine.store.read, lambda tx: tx.requests.pending(self.run_id))
        [request] = await pending()
        with engine.store.listen(self.run_id) as committed:
            await engine.approvals.decide(request, "ana", "approve")
            decided = time.perf_counter()
            while not await pending():
                await committed.wait()
                committed.clear()
            return time.perf_counter() - decided

    async def advance(self, steps: int) -> None:
        for _ in range(steps):
            await self.step()

    def size(self) -> int:
        with closing(sqlite3.connect(self.file)) as connection:
            query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
            return connection.execute(query).fetchone()[0]


async def measure(folder: Path) -> bool:
    short, long = Loop(folder / "short.db"), Loop(folder / "long.db")
    async with short.runner, long.runner:
        await short.start()
        await long.start()
        await short.advance(EARLY - AROUND - 1)
        # The first steps are left out, since they fill the pages that an empty database already has.
        await long.advance(EARLY)
        sizes, half = [long.size()], (LATE - EARLY - AROUND - 1) // 2
        for _ in range(2):
            await long.advance(half)
            sizes.append(long.size())
        await long.advance(LATE - AROUND - 1 - EARLY - 2 * half)
        pairs = [(await short.step(), await long.step()) for _ in range(2 * AROUND + 1)]

    early, late = (median(seconds) * 1000 for seconds in zip(*pairs, strict=True))
    first, second = (sizes[1] - sizes[0]) / half, (sizes[2] - sizes[1]) / half
    print(f"Step {EARLY}: {early:.2f} ms. Step {LATE:,}: {late:.2f} ms.")
    print(f"  Ratio {late / early:.2f}, target at most {MOST_SLOWDOWN}.")
    print(f"Database: {first:,.0f} bytes a step in the first half, {second:,.0f} in the second.")
    print(f"  Ratio {second / first:.2f}, target at most {MOST_GROWTH}.")
    return late / early <= MOST_SLOWDOWN and second / first <= MOST_GROWTH


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(0 if asyncio.run(measure(Path(folder))) else 1)
