"""Sayso beside LangGraph on one cycle: start, pause, revise, pause, approve, send.

Both use SQLite in WAL with synchronous=FULL, in the same folder. Sayso's audit chain is on, and its send is an effect
with its own record. Needs `langgraph` and `langgraph-checkpoint-sqlite`, which `make bench` installs.
"""

import argparse
import asyncio
import os
import statistics
import sys
import time
import uuid
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypedDict

from sayso.workflows import Context, Event, Runner, Workflow, interrupt

os.environ["LANGSMITH_TRACING"] = "false"

COMPLAINT = "The parcel is a week late, and nobody answers my mail. " * 8
DRAFT_LENGTH = 1000
WARM_UP, CYCLES, ROUNDS = 32, 192, 9


def write_draft(feedback):
    return (f"We are sorry about the parcel, and have asked the carrier. {feedback} " * 20)[:DRAFT_LENGTH]


@asynccontextmanager
async def sayso(path, sent, database=None):
    async def draft(feedback=""):
        return Event(state={"draft": write_draft(feedback)})

    async def review(draft):
        answer = interrupt(draft)
        return Event(route="send") if answer == "approve" else Event(route="again", state={"feedback": answer})

    async def send(draft, ctx: Context):
        async def deliver(key):
            sent.append(draft)

        await ctx.once("mail", deliver)

    workflow = Workflow(name="cycle", edges=[("START", draft, review), (review, {"again": draft, "send": send})])
    async with Runner([workflow], database=database or f"sqlite:///{path}") as runner:

        async def cycle():
            run = await runner.start("cycle", COMPLAINT)
            for answer in ("shorter", "approve"):
                run = await runner.resume(run.pending[0].id, answer, by="ana")

        yield cycle


class State(TypedDict, total=False):
    complaint: str
    draft: str
    feedback: str


@asynccontextmanager
async def langgraph(path, sent):
    from langgraph import types
    from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver
    from langgraph.graph import START, StateGraph

    async def draft(state):
        return {"draft": write_draft(state.get("feedback", ""))}

    async def review(state):
        answer = types.interrupt(state["draft"])
        return (
            types.Command(goto="send")
            if answer == "approve"
            else types.Command(goto="draft", update={"feedback": answer})
        )

    async def send(state):
        sent.append(state["draft"])

    builder = StateGraph(State).add_sequence([draft, review]).add_node(send).add_edge(START, "draft")
    async with AsyncSqliteSaver.from_conn_string(str(path)) as saver:
        await saver.setup()
        await saver.conn.execute("PRAGMA synchronous = FULL")
        graph = builder.compile(checkpointer=saver)

        async def cycle():
            config = {"configurable": {"thread_id": uuid.uuid4().hex}}
            for given in ({"complaint": COMPLAINT}, types.Command(resume="shorter"), types.Command(resume="approve")):
                await graph.ainvoke(given, config, durability="sync")

        yield cycle


def size(path):
    return path.stat().st_size if path.exists() else 0


async def measure(contender, at_once):
    """Cycles a second, and bytes on disk per cycle once the database is closed."""
    sent = []
    with TemporaryDirectory(dir=".") as folder:
        path = Path(folder, "bench.db").absolute()
        async with contender(path, sent) as cycle:
            await cycle()
        empty = size(path)
        async with contender(path, sent) as cycle:

            async def work():
                for _ in range(CYCLES // at_once):
                    await cycle()

            # Until the write-ahead log has its full size, each commit also has to grow that file.
            for _ in range(WARM_UP):
                await cycle()
            began = time.perf_counter()
            await asyncio.gather(*(work() for _ in range(at_once)))
            seconds = time.perf_counter() - began
        assert sent == [write_draft("shorter")] * (1 + WARM_UP + CYCLES)
        return CYCLES / seconds, (size(path) - empty) / (WARM_UP + CYCLES)


def medians(pairs):
    """Of ours, of theirs, and of the ratios."""
    return [statistics.median(column) for column in zip(*((a, b, a / b) for a, b in pairs), strict=True)]


async def main():
    rows = []
    for at_once, must in ((1, 2), (32, 3)):
        # They alternate, and each round has its own ratio, so that a busy moment hits both.
        rounds = [(await measure(sayso, at_once), await measure(langgraph, at_once)) for _ in range(ROUNDS)]
        speeds = medians([(ours[0], theirs[0]) for ours, theirs in rounds])
        rows.append((f"Cycles a second, {at_once} at once", *speeds, speeds[2] >= must))
    sizes = medians([(ours[1], theirs[1]) for ours, theirs in rounds])
    rows.append(("Bytes on disk per cycle", *sizes, sizes[2] <= 0.5))
    print(f"{f'Median of {ROUNDS} rounds of {CYCLES} cycles':<36}{'Sayso':>9}{'LangGraph':>11}{'Ratio':>8}")
    for name, ours, theirs, ratio, met in rows:
        print(f"{name:<36}{ours:>9,.0f}{theirs:>11,.0f}{ratio:>8.2f}  {'met' if met else 'MISSED'}")
    return all(met for *_, met in rows)


async def main_on(database):
    for at_once in (1, 32):
        speeds = [(await measure(partial(sayso, database=database), at_once))[0] for _ in range(3)]
        print(f"Cycles a second, {at_once} at once: {statistics.median(speeds):,.0f}")
    return True


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", metavar="URL", help="measure Sayso alone, on an empty PostgreSQL database")
    database = parser.parse_args().database
    sys.exit(0 if asyncio.run(main_on(database) if database else main()) else 1)
